package session

import (
	"io"

	"undercup/player"
	"undercup/session/term"
)

// Client is one SSH session, as the server hands it over.
type Client struct {
	// Origin is the key that signed in, the address and the rights.
	Origin player.Origin
	// User is the SSH user name: untrusted, and shown only to its owner.
	User string
	// Command is what followed the host on the ssh command line, unsplit.
	Command string
	// Host is the host or host:port to print in invitations.
	Host string

	// Stream and Stderr are raw: with a Terminal, a new line needs "\r\n".
	// A write to a client that has stopped reading fails after a deadline.
	Stream io.ReadWriter
	Stderr io.Writer
	// Terminal is nil without a PTY.
	Terminal *term.Terminal
	// Hangup closes the socket, even if the client has stalled.
	Hangup func()
}
