// Package invite writes the ssh commands that people paste, for the full
// screen, line mode and the printed commands alike.
package invite

import (
	"net"

	"undercup/lobby"
)

// Join is the invitation to a table or a tournament. A host is "HOST" or "HOST:PORT".
func Join(host string, code lobby.Code) string { return Screen(host, "join "+string(code)) }

// Resume takes a guest back to their seat. With no token it is a key's way back.
func Resume(host string, token lobby.Token) string {
	if token == "" {
		return Screen(host, "resume")
	}
	return Screen(host, "resume "+string(token))
}

// Screen is a command that opens the full screen.
func Screen(host, command string) string { return "ssh -t " + destination(host) + " " + command }

// Command is a command that prints and exits.
func Command(host, command string) string { return "ssh " + destination(host) + " " + command }

func destination(host string) string {
	name, port, err := net.SplitHostPort(host)
	switch {
	case err != nil:
		return host
	case port == "22":
		return name
	}
	return "-p " + port + " " + name
}
