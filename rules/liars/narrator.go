package liars

import (
	"fmt"
	"slices"

	"undercup/rules"
	"undercup/suggest"
)

type narrator struct{}

func (narrator) Summary(view rules.View) string {
	b := view.Detail.(Bidding)
	summary := dieUnit.Count(b.InPlay)
	switch {
	case b.Palifico:
		return summary + " · palifico"
	case b.Wild():
		return summary + " · 1s wild"
	}
	return summary
}

func (narrator) Hand(view rules.View) string {
	if view.Dice == nil {
		return ""
	}
	return fmt.Sprintf("Your dice: %v.", view.Dice)
}

func (narrator) Choice(view rules.View) string {
	var choices []string
	if least, ok := view.Detail.(Bidding).LeastRaise(); ok && view.Turn == view.You {
		choices = append(choices, least.Move().String()+" (or higher)")
	}
	for _, call := range []rules.Verb{Liar, Spot} {
		if slices.Contains(view.Legal, rules.Move{Verb: call}) {
			choices = append(choices, string(call))
		}
	}
	return "Type " + suggest.List(choices, "or") + "."
}

func (narrator) Play(play rules.Play, names rules.Names) string {
	switch play.Move.Verb {
	case Liar:
		return names.Do("call", play.Seat) + " Liar!"
	case Spot:
		return names.Do("call", play.Seat) + " it spot on!"
	}
	return names.Do("bid", play.Seat) + " " + BidOf(play.Move).Words() + "."
}

func (narrator) Outcome(round *rules.Round, names rules.Names) string {
	reveal := round.Detail.(Reveal)
	return consequence(round, reveal, names) + ": " + finding(round, reveal) + "."
}

func consequence(round *rules.Round, reveal Reveal, names rules.Names) string {
	switch {
	case len(round.Losers) > 1:
		return names.Do("are", reveal.Caller) + " spot on, and all others lose a die"
	case len(round.Losers) == 0 && round.Change[reveal.Caller] > 0:
		return names.Do("regain", reveal.Caller) + " a die"
	case len(round.Losers) == 0:
		return names.Do("are", reveal.Caller) + " spot on, with no die to regain"
	case reveal.House.Rounds > 0:
		return names.Do("lose", round.Losers...) + " the round"
	case len(round.Dice[round.Losers[0]]) == 1:
		return names.Do("are", round.Losers...) + " out of dice"
	}
	return names.Do("lose", round.Losers...) + " a die"
}

func finding(round *rules.Round, reveal Reveal) string {
	bid, found := reveal.Standing, Bid{reveal.Found, reveal.Standing.Face}.Words()
	switch {
	case reveal.Call == Spot && reveal.Right():
		found = "exactly " + found
	case reveal.Found > 0 && reveal.Found < bid.Quantity:
		found = "only " + found
	}
	if bid.Face != 1 && reveal.Wild() && slices.Contains(slices.Concat(round.Dice...), 1) {
		found += ", counting 1s"
	}
	if reveal.Found == 1 {
		return "the bid was " + bid.Words() + " and there was " + found
	}
	return "the bid was " + bid.Words() + " and there were " + found
}
