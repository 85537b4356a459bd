package record

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"

	"undercup/rules"
	"undercup/rules/games"
)

// Verify reads a record, recomputes its dice and replays its moves through the
// rules. The error names the first thing that is wrong. A commitment that is
// not empty is the one that a player saw, and must be the record's.
func Verify(r io.Reader, commitment string) (*Record, error) {
	claimed, err := read(r)
	if err != nil {
		return nil, err
	}
	script, err := claimed.script()
	if err != nil {
		return nil, err
	}
	if err := cmp.Or(claimed.checkCommitment(commitment), claimed.checkRolls(script.dice())); err != nil {
		return nil, err
	}
	replayed, err := script.Record()
	if err != nil {
		return nil, err
	}
	if err := compare(claimed, replayed); err != nil {
		return nil, err
	}
	return replayed, nil
}

func (r *Record) script() (Script, error) {
	game, err := games.Find(r.Game)
	if err != nil {
		return Script{}, err
	}
	if r.Game == "" {
		return Script{}, errors.New("the record names no game")
	}
	options, err := game.Resolve("", r.Options)
	if err != nil {
		return Script{}, fmt.Errorf("the record's options: %w", err)
	}
	script := Script{ID: r.ID, Game: game, Options: options, Seats: r.Seats, Secret: r.Secret, Seeds: r.Seeds}
	for i, round := range r.Rounds {
		if round == nil {
			return Script{}, fmt.Errorf("round %d is missing", i+1)
		}
		script.Moves = append(script.Moves, round.Moves...)
	}
	return script, script.checkSeats()
}

func (r *Record) checkCommitment(seen string) error {
	if !strings.EqualFold(r.Commitment, r.Secret.Commitment()) {
		return errors.New("the secret does not match the record's commitment")
	}
	if seen = strings.TrimSpace(seen); seen != "" && !strings.EqualFold(seen, r.Commitment) {
		return fmt.Errorf("the record's commitment is %s, not the one given, %.80q", r.Commitment, seen)
	}
	return nil
}

func (r *Record) checkRolls(dice rules.Roller) error {
	for i, roll := range r.Rolls {
		if drawn := dice.Roll(); roll != drawn {
			return fmt.Errorf("roll %d is %d in the record, but the secret and seeds give %d", i+1, roll, drawn)
		}
	}
	return nil
}

func compare(claimed, replayed *Record) error {
	for i := range min(len(claimed.Rounds), len(replayed.Rounds)) {
		if err := compareRound(claimed.Rounds[i], replayed.Rounds[i]); err != nil {
			return fmt.Errorf("round %d: %w", i+1, err)
		}
	}
	return cmp.Or(
		same("the number of rounds", len(claimed.Rounds), len(replayed.Rounds)),
		same("the number of rolls", len(claimed.Rolls), len(replayed.Rolls)),
		sameList("the places", claimed.Places, replayed.Places),
		sameList("the winners", claimed.Winners, replayed.Winners),
	)
}

func compareRound(claimed, replayed *rules.Round) error {
	if err := cmp.Or(
		same("its number", claimed.Number, replayed.Number),
		same("the number of moves", len(claimed.Moves), len(replayed.Moves)),
		same("the number of seats", len(claimed.Dice), len(replayed.Dice)),
	); err != nil {
		return err
	}
	for i, play := range claimed.Moves {
		if err := sameList("its dice", play.Dice, replayed.Moves[i].Dice); err != nil {
			return fmt.Errorf("move %d: %w", i+1, err)
		}
	}
	for seat, dice := range claimed.Dice {
		if err := sameList("the dice shown", dice, replayed.Dice[seat]); err != nil {
			return fmt.Errorf("seat %d: %w", seat, err)
		}
	}
	return cmp.Or(
		sameList("the open dice", claimed.Open, replayed.Open),
		sameList("the change", claimed.Change, replayed.Change),
		sameList("the losers", claimed.Losers, replayed.Losers),
		same("void", claimed.Void, replayed.Void),
	)
}

const differs = "%s: the record has %.80s, but the replay gives %s"

func same[T comparable](what string, claimed, replayed T) error {
	if claimed == replayed {
		return nil
	}
	return fmt.Errorf(differs, what, fmt.Sprint(claimed), fmt.Sprint(replayed))
}

func sameList[T comparable](what string, claimed, replayed []T) error {
	if slices.Equal(claimed, replayed) {
		return nil
	}
	return fmt.Errorf(differs, what, fmt.Sprint(claimed), fmt.Sprint(replayed))
}
