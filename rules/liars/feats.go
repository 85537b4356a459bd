package liars

import (
	"slices"

	"undercup/rules"
)

// feats takes a bid of more than there was for a bluff, which held unless it
// was called a lie.
func feats(round *rules.Round, cups []rules.Dice) []rules.Feat {
	reveal, dice := round.Detail.(Reveal), slices.Concat(cups...)
	var found []rules.Feat
	for _, play := range round.Moves {
		if bid := BidOf(play.Move); play.Move.Verb == Claim && reveal.Count(dice, bid.Face) < bid.Quantity {
			caught := bid == reveal.Standing && reveal.Call == Liar
			found = append(found, rules.Feat{Seat: play.Seat, Kind: rules.Bluff, CameOff: !caught})
		}
	}
	return append(found, rules.Feat{Seat: reveal.Caller, Kind: rules.Call, CameOff: reveal.Right()})
}
