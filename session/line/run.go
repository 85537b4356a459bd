// Package line is line mode: a table or a tournament told as plain text or as
// JSON, and played by typing lines. It is for screen readers, scripts and
// people's own bots, and writes no escape codes.
package line

import (
	"bytes"
	"context"
	"io"

	"undercup/lobby"
)

// Config is one session in line mode.
type Config struct {
	// Visitor already sits, watches or is in a tournament.
	Visitor *lobby.Visitor
	// Returning is set if the seat was held before this session.
	Returning bool
	Input     io.Reader
	Output    io.Writer
	// Host is printed in invitations.
	Host string
	JSON bool
	// Amend reads what follows "set": the options of a new table.
	Amend func(lobby.Setup, string) (lobby.Setup, error)
}

type session struct {
	Config
	follower
	unsent bytes.Buffer
	done   bool
}

// Run lasts until the input ends or the visitor is no longer anywhere. It
// returns an error if the lobby ended the session.
func Run(ctx context.Context, config Config) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	s := &session{Config: config}
	s.follower = follower{voice: newVoice(&s.unsent, config), returning: config.Returning}
	defer func() {
		s.voice.farewell(s.Visitor.Token())
		_ = s.flush()
	}()

	lines := readLines(ctx, config.Input)
	for {
		if err := s.catchUp(); err != nil || s.done {
			return err
		}
		if err := s.flush(); err != nil {
			return err
		}
		select {
		case <-ctx.Done():
			return s.catchUp()
		case <-s.Visitor.Changed():
		case line, ok := <-lines:
			s.done = !ok
			if ok {
				s.answer(line)
			}
		}
	}
}

func newVoice(out *bytes.Buffer, config Config) voice {
	if config.JSON {
		return &jsonVoice{out: out}
	}
	return newTextVoice(out, config.Host)
}

func (s *session) catchUp() error {
	update := s.Visitor.Take()
	s.follow(update, s.Visitor.Token())
	if update.Table == nil && update.Tournament == nil {
		s.done = true
	}
	return update.Ended
}

// flush sends all that one update had to say in one write.
func (s *session) flush() error {
	_, err := s.unsent.WriteTo(s.Output)
	return err
}
