package poker

import (
	"slices"

	"undercup/rules"
)

// feats finds the seats that called the last raise and showed, and were right
// if they won a pot. A bluff that holds is never shown, so none is counted.
func feats(round *rules.Round) []rules.Feat {
	var found []rules.Feat
	for _, play := range round.Moves {
		switch {
		case play.Move.Verb == Raise:
			found = nil
		case play.Move.Verb == Call && round.Dice[play.Seat] != nil:
			found = append(found, rules.Feat{Seat: play.Seat, Kind: rules.Call, CameOff: !slices.Contains(round.Losers, play.Seat)})
		}
	}
	return found
}
