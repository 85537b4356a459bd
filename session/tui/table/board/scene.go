package board

import (
	"slices"
	"strconv"

	"undercup/rules"
	"undercup/session/term"
	"undercup/session/tui/look"
)

// Sitter is who is in a seat.
type Sitter struct {
	Name      string
	Bot, Away bool
}

// Beat is how far a reveal has come. Each beat only adds to the one before, so
// that little has to be sent for it.
type Beat int

const (
	// Judged is the whole reveal: who lost, and why.
	Judged Beat = iota
	// Lifted shows the dice.
	Lifted
	// Called shows only the move that ended the round.
	Called
)

// Scene is all that a board draws. Boards pass it by pointer: copies of it would
// double the stack of every session.
type Scene struct {
	View    rules.View
	Sitters []Sitter
	// Reveal shows View's last round, as far as Beat, instead of the one in
	// hand. A game that is over always shows its last round.
	Reveal bool
	Beat   Beat
	// Cups, in a replay, are every seat's dice in the round in hand.
	Cups []rules.Dice
	// Held are your own dice in the round of a reveal, which may not show them.
	Held rules.Dice
	// Clock is the time left for your move, and Hurry is set when it is short.
	Clock string
	Hurry bool
	// Commitment, if set, is shown in short where there is room for it.
	Commitment string
	// Chat, if set, draws table talk where there is room for it.
	Chat func(term.Canvas)
}

// Names are the seats' names, as told to the viewer.
func (s *Scene) Names() rules.Names {
	names := rules.Names{Seats: make([]string, len(s.Sitters)), You: s.View.You}
	for i, sitter := range s.Sitters {
		names.Seats[i] = sitter.Name
	}
	return names
}

// Status is a few words for the header: "round 4 · 17 dice · 1s wild".
func (s Scene) Status() string {
	if round := s.revealed(); round != nil {
		return "round " + strconv.Itoa(round.Number)
	}
	return "round " + strconv.Itoa(s.View.Round) + look.Dot + s.View.Game.Tell.Summary(s.View)
}

// revealed returns the finished round that is on show, or nil.
func (s *Scene) revealed() *rules.Round {
	if s.Reveal || s.View.Over() {
		return s.View.Last()
	}
	return nil
}

func (s *Scene) reached(beat Beat) bool { return s.revealed() != nil && s.Beat <= beat }

func (s *Scene) moves() []rules.Play {
	if round := s.revealed(); round != nil {
		return round.Moves
	}
	return s.View.Moves
}

// lastPlay returns a seat's latest move in the round on show, but for leaving.
func (s *Scene) lastPlay(seat rules.Seat) (rules.Play, bool) {
	for _, play := range slices.Backward(s.moves()) {
		if play.Seat == seat && play.Move.Verb != rules.Leave && play.Move.Verb != rules.Stop {
			return play, true
		}
	}
	return rules.Play{}, false
}

// cup returns a seat's dice if the viewer may see them now.
func (s *Scene) cup(seat rules.Seat) rules.Dice {
	switch round := s.revealed(); {
	case seat == rules.Nobody:
		return nil
	case round != nil && round.Dice[seat] != nil && (s.reached(Lifted) || seat == s.View.You):
		return round.Dice[seat]
	case s.Cups != nil:
		return s.Cups[seat]
	case round == nil && seat == s.View.You:
		return s.View.Dice
	case seat == s.View.You:
		return s.Held
	}
	return nil
}

func (s *Scene) lost(seat rules.Seat) bool {
	return s.revealed() != nil && slices.Contains(s.revealed().Losers, seat)
}

// standing is how a seat stands, without giving away a reveal's verdict early.
func (s *Scene) standing(seat rules.Seat) rules.Standing {
	standing := s.View.Standings[seat]
	if round := s.revealed(); round != nil && !s.reached(Judged) {
		standing.Stock -= round.Change[seat]
		standing.Out = standing.Out && standing.Stock == 0
		if s.lost(seat) {
			standing.Lost--
		}
	}
	return standing
}

// story is the sentence about what has just happened.
func (s *Scene) story() term.Span {
	game, names, moves := s.View.Game, s.Names(), s.moves()
	switch {
	case s.reached(Judged):
		return look.Bold.Of(game.TellOutcome(s.revealed(), names))
	case len(moves) == 0 && s.View.Round == 1:
		return look.Plain.Of(names.Do("open", s.View.First) + ", by the highest roll.")
	case len(moves) == 0:
		return look.Plain.Of(names.Do("open", s.View.Turn) + " the round.")
	case s.revealed() != nil:
		return look.Accent.Of(game.TellPlay(moves[len(moves)-1], names))
	}
	return look.Plain.Of(game.TellPlay(moves[len(moves)-1], names))
}

// sips says whose sip it is, at a table that keeps a tally.
func (s *Scene) sips() string {
	if !s.View.Options.On(rules.Sips) || !s.reached(Judged) {
		return ""
	}
	switch losers := s.revealed().Losers; len(losers) {
	case 0:
		return ""
	case 1:
		return " One sip for " + s.Names().Of(losers[0]) + " "
	}
	return " One sip for each marked × "
}
