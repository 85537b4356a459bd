package record

import (
	"fmt"
	"iter"
	"strings"

	"undercup/rules"
)

// Script is all that determines a game.
type Script struct {
	ID      string
	Game    *rules.Game
	Options rules.Options
	Seats   []Seat
	Secret  rules.Secret
	// Seeds has one for each seat.
	Seeds []string
	Moves []rules.Play
}

// Step is a game after some of its moves, with every cup lifted. The move that
// comes next, if there is one, is the script's Moves[Seq].
type Step struct {
	// View is a watcher's.
	rules.View
	// Views is each seat's own.
	Views []rules.View
}

// Step returns the game after its first n moves, from 0 to len(Moves).
func (s Script) Step(n int) (Step, error) {
	match, err := s.play(s.dice(), s.Moves[:n])
	if err != nil {
		return Step{}, err
	}
	return s.stepOf(match), nil
}

// Steps goes through the game, from the deal to after its last move. It ends
// at the first error.
func (s Script) Steps() iter.Seq2[Step, error] {
	return func(yield func(Step, error) bool) {
		match, err := s.play(s.dice(), nil)
		for n := 0; err == nil; n++ {
			if !yield(s.stepOf(match), nil) || n == len(s.Moves) {
				return
			}
			err = match.Replay(s.Moves[n : n+1])
		}
		yield(Step{}, err)
	}
}

func (s Script) stepOf(match *rules.Match) Step {
	step := Step{View: match.View(rules.Nobody), Views: make([]rules.View, len(s.Seats))}
	for seat := range step.Views {
		step.Views[seat] = match.View(rules.Seat(seat))
	}
	return step
}

func (s Script) dice() rules.Roller { return rules.NewStream(s.Secret, s.Seeds) }

func (s Script) play(dice rules.Roller, moves []rules.Play) (*rules.Match, error) {
	if err := s.checkSeats(); err != nil {
		return nil, err
	}
	match := rules.NewMatch(s.Game, s.Options, len(s.Seats), dice)
	return match, match.Replay(moves)
}

func (s Script) checkSeats() error {
	seats := len(s.Seats)
	if seats < rules.FewestSeats || seats > rules.MostSeats {
		return fmt.Errorf("a game has %d to %d seats, not %d", rules.FewestSeats, rules.MostSeats, seats)
	}
	if len(s.Seeds) != seats {
		return fmt.Errorf("%d seats need as many seeds, not %d", seats, len(s.Seeds))
	}
	for seat, seed := range s.Seeds {
		// Seeds are joined by newlines, so one could pass for part of another's.
		if strings.Contains(seed, "\n") {
			return fmt.Errorf("the seed of seat %d has a line break in it", seat)
		}
	}
	return nil
}
