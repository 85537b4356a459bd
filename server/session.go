package server

import (
	"context"
	"errors"
	"fmt"
	"io"
	"log/slog"
	"runtime/debug"
	"time"

	gossh "golang.org/x/crypto/ssh"

	"undercup/session"
)

// run serves a session and closes its channel.
func (ch *channel) run(ctx context.Context) {
	c, wire := ch.connection, ch.input.channel
	defer c.hangUpOnPanic()
	status := ch.serve(ctx, session.Client{
		Origin:  ch.origin,
		User:    ch.user,
		Command: ch.command,
		Host:    c.host(),
		Stream: struct {
			io.Reader
			io.Writer
		}{&ch.input, &output{to: wire, connection: c}},
		Stderr:   &output{to: wire.Stderr(), connection: c},
		Terminal: ch.terminal,
		Hangup:   c.hangUp,
	})

	// A reader that the session left behind ends only when the client closes too.
	defer time.AfterFunc(c.server.patience.stall, c.dropStalled).Stop()
	_, _ = wire.SendRequest("exit-status", false, gossh.Marshal(struct{ Status uint32 }{uint32(status)}))
	_ = wire.Close()
	discard(&ch.input)
	<-ctx.Done()
}

// hangUpOnPanic must be deferred.
func (c *connection) hangUpOnPanic() {
	if cause := recover(); cause != nil {
		slog.Error("session panicked", "cause", cause, "stack", string(debug.Stack()))
		c.hangUp()
	}
}

func (ch *channel) serve(ctx context.Context, client session.Client) int {
	s := ch.connection.server
	end, err := s.admit(ch.connection, client)
	if err != nil {
		slog.Debug("session refused", "address", client.Origin.Address, "key", client.Origin.Key, "reason", err)
		newline := "\n"
		if client.Terminal != nil {
			newline = "\r\n"
		}
		fmt.Fprint(client.Stderr, "undercup: ", err, newline)
		return 1
	}
	defer end()
	ch.connection.lookAgainIn(ch.connection.untilKeepalive())
	return s.house.Serve(ctx, client)
}

// admit comes after the handshake, because only the key and the command tell
// who is an admin or holds a seat.
func (s *Server) admit(c *connection, client session.Client) (end func(), err error) {
	who := client.Origin
	switch {
	case len(client.Command) > mostCommandBytes:
		return nil, commandLimit.Refuse(fmt.Sprintf("a command is at most %d bytes long", mostCommandBytes))
	case who.Admin:
		return s.gate.startSession(c, who, adminPass)
	case !s.config.Access.allows(who.Key):
		return nil, errors.New("your key is no longer a member's: ask the host of this server")
	}
	if err := s.house.Banned(who); err != nil {
		return nil, err
	}
	pass := noPass
	if s.gate.openSessions() >= s.config.MaxSessions && (who.Key != "" && s.house.HoldsSeat(who.Key) || s.house.Resumes(client.Command)) {
		pass = seatPass
	}
	return s.gate.startSession(c, who, pass)
}
