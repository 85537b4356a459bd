package server

import (
	"cmp"

	gossh "golang.org/x/crypto/ssh"

	"undercup/session/term"
)

// answer deals with one request of RFC 4254, section 6.
func (ch *channel) answer(request *gossh.Request) {
	ch.connection.countRequest()
	var command struct{ Text string }
	ok, start := false, false
	switch {
	case request.Type == "window-change":
		ok = ch.resize(request.Payload)
	case ch.started:
	case request.Type == "pty-req":
		ok = ch.openTerminal(request.Payload)
	case request.Type == "env":
		ok = ch.takeVariable() == nil
	case request.Type == "shell":
		start = true
	case request.Type == "exec":
		start = gossh.Unmarshal(request.Payload, &command) == nil
	}
	_ = request.Reply(ok || start, nil)
	if start {
		ch.started, ch.command = true, command.Text
	}
}

// takeVariable throws the variable away, so that none reaches a library.
func (ch *channel) takeVariable() error {
	if ch.variables++; ch.variables > mostVariables {
		return variablesLimit.Refuse("too many environment variables")
	}
	return nil
}

func (ch *channel) openTerminal(payload []byte) bool {
	var pty struct {
		Name   string
		Window []byte `ssh:"rest"`
	}
	if ch.terminal != nil || gossh.Unmarshal(payload, &pty) != nil {
		return false
	}
	ok := ch.readSize(pty.Window)
	if ok {
		ch.resized = make(chan term.Size, 1)
		ch.terminal = &term.Terminal{Name: clip(pty.Name), Size: ch.size, Resized: ch.resized}
	}
	return ok
}

// resize never blocks: a newer size replaces one that nobody has taken.
func (ch *channel) resize(payload []byte) bool {
	if ch.terminal == nil || !ch.readSize(payload) {
		return false
	}
	if !ch.started {
		ch.terminal.Size = ch.size
		return true
	}
	select {
	case <-ch.resized:
	default:
	}
	ch.resized <- ch.size
	return true
}

// readSize ignores a side that is zero, as section 6.2 asks.
func (ch *channel) readSize(payload []byte) bool {
	var window struct {
		Columns, Rows uint32
		Rest          []byte `ssh:"rest"`
	}
	if gossh.Unmarshal(payload, &window) != nil {
		return false
	}
	ch.size = term.Size{Width: cmp.Or(int(window.Columns), ch.size.Width), Height: cmp.Or(int(window.Rows), ch.size.Height)}
	return true
}
