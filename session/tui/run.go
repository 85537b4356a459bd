// Package tui is the full screen: the lobby, and every screen that it leads to.
package tui

import (
	"cmp"
	"context"
	"errors"
	"io"

	"undercup/lobby"
	"undercup/session/term"
	"undercup/session/tui/table"
	"undercup/store"
)

// Config is one person's full screen.
type Config struct {
	Visitor  *lobby.Visitor
	Store    *store.Store
	Stream   io.ReadWriter
	Terminal *term.Terminal
	// Host is printed in invitations. User is the SSH user name, which the
	// rename box offers.
	Host, User string
	// Open, if set, sits the visitor down. Replay, if set, is the id of a game
	// to replay. With neither, the screen opens on the lobby.
	Open   func() error
	Replay string
}

// Run shows the full screen until the person quits or the lobby ends their
// visit. If Open or Replay is refused, it returns why and shows nothing.
func Run(ctx context.Context, config Config) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	m, err := newModel(ctx, config)
	if err != nil {
		return err
	}
	m.printWayBack()
	err = term.Run(ctx, config.Stream, *config.Terminal, m)
	m.printWayBack()
	return cmp.Or(m.news.Ended, err)
}

func newModel(ctx context.Context, config Config) (*model, error) {
	m := &model{Config: config, ctx: ctx, talk: table.NewTalk(config.Visitor)}
	if err := m.arrive(); err != nil {
		return nil, err
	}
	m.token = m.Visitor.Token()
	m.readMail()
	return m, nil
}

func (m *model) arrive() error {
	if m.Replay != "" {
		return m.openReplay(m.Replay)
	}
	if m.Open != nil {
		return m.sit(m.Open)
	}
	switch held, holds := m.Visitor.Held(); {
	case holds && held.Connected:
		m.open(newHeldChoice(m, held, nil))
	case holds:
		// The table may have closed this instant, and then the lobby will do.
		m.refuse(m.Visitor.Resume(""))
	}
	return nil
}

// sit makes a call that takes a seat. If the account has one already, the
// person chooses what to do about it.
func (m *model) sit(call func() error) error {
	err := call()
	if held, ok := errors.AsType[*lobby.HeldError](err); ok {
		m.open(newHeldChoice(m, held.Held, call))
		return nil
	}
	if err == nil {
		m.stack = nil
	}
	return err
}

func (m *model) printWayBack() {
	if m.token != "" {
		_, _ = io.WriteString(m.Stream, m.wayBack()+"\r\n") // The client may well have gone.
	}
}
