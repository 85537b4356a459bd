package poker

import (
	"slices"

	"undercup/rules"
)

// feats judges a round's last raise. It was a bluff if a seat that had to
// answer it held a better hand, and it held if all folded. A call of it was
// right if it won a pot.
func feats(round *rules.Round, cups []rules.Dice) []rules.Feat {
	showdown := round.Detail.(Showdown)
	strength := func(seat rules.Seat) int { return showdown.Hand(cups[seat]).Strength() }
	var found []rules.Feat
	var answered []rules.Seat
	for _, play := range slices.Backward(round.Moves) {
		switch seat := play.Seat; play.Move.Verb {
		case Raise:
			if slices.ContainsFunc(answered, func(other rules.Seat) bool { return strength(other) > strength(seat) }) {
				found = append(found, rules.Feat{Seat: seat, Kind: rules.Bluff, CameOff: !showdown.Shown()})
			}
			return found
		case Call:
			found = append(found, rules.Feat{Seat: seat, Kind: rules.Call, CameOff: !slices.Contains(round.Losers, seat)})
			fallthrough
		case Fold:
			answered = append(answered, seat)
		}
	}
	return nil
}
