package line

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"undercup/lobby"
	"undercup/rules"
)

var errNoTable = errors.New("you are not at a table just now: standings tells how the tournament stands")

// answer acts on a typed line. What it changes is told by the next update.
func (s *session) answer(line input) {
	if t := s.table; t != nil && t.You != rules.Nobody && t.Seats[t.You].StandIn {
		s.Visitor.Back()
	}
	if err := s.obey(line); err != nil {
		s.voice.refusal(err)
	}
}

// obey takes a line without a seq as the answer to the last state sent.
func (s *session) obey(line input) error {
	if line.err != nil {
		return line.err
	}
	o, err := parse(line.text, s.setup().Game)
	switch {
	case err != nil:
		return err
	case s.table == nil && (o.word == nil || o.seq != anySeq):
		return errNoTable
	case o.seq != anySeq && o.seq != s.table.Game.Seq:
		return fmt.Errorf("%w: you answered #%d, and it is at #%d", lobby.ErrLate, o.seq, s.table.Game.Seq)
	case o.word != nil:
		if err := s.checkScope(*o.word); err != nil {
			return err
		}
		return o.word.do(s, o.text)
	}
	return s.Visitor.Move(s.table.GameID, s.table.Game.Seq, o.move)
}

func (s *session) checkScope(w word) error {
	switch {
	case w.scope == inTournament && s.tournament == nil:
		return errors.New("you are not in a tournament")
	case w.scope == outsideTournament && s.tournament != nil:
		return fmt.Errorf("there is no %s in a tournament: help lists what you can type", w.name)
	}
	return nil
}

// setup is that of the table, or else of the tournament's next round.
func (s *session) setup() lobby.Setup {
	if s.table != nil {
		return s.table.Setup
	}
	return s.tournament.Plan.Round(len(s.tournament.Rounds))
}

func (s *session) set(text string) error {
	setup, err := s.Amend(s.setup(), text)
	if err != nil {
		return err
	}
	return s.Visitor.ChangeSetup(setup)
}

func (s *session) mute(name string) error {
	if s.Visitor.Mute(name) {
		s.voice.notice(fmt.Sprintf("You no longer hear %s. Type the same again to undo that.", name))
	} else {
		s.voice.notice(fmt.Sprintf("You hear %s again.", name))
	}
	return nil
}

func (s *session) look(string) error {
	if s.table == nil {
		return s.standings("")
	}
	s.voice.table(nil, s.table, s.Visitor.Token())
	return nil
}

func (s *session) standings(string) error {
	s.voice.tournament(nil, s.tournament, s.Visitor.Token())
	return nil
}

// watch keeps to the tournament's own tables, since any other would leave it.
func (s *session) watch(code string) error {
	for _, heat := range slices.Concat(s.tournament.Rounds...) {
		if strings.EqualFold(code, string(heat.Table)) {
			return s.Visitor.Watch(code)
		}
	}
	return fmt.Errorf("%.20q is not a table of this tournament: standings lists them", code)
}

func (s *session) quit(string) error {
	s.done = true
	return nil
}
