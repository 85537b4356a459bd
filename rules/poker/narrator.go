package poker

import (
	"fmt"
	"strings"

	"undercup/rules"
	"undercup/suggest"
)

type narrator struct{}

var roundUnit = rules.Unit{One: "round", Many: "rounds"}

func (narrator) Summary(view rules.View) string {
	b := view.Detail.(Betting)
	summary := fmt.Sprintf("pot %d", b.Pot)
	switch left := b.House.Rounds - view.Round; {
	case left == 0:
		return summary + " · last round"
	case left > 0:
		return summary + " · " + roundUnit.Count(left) + " to go"
	}
	return summary
}

func (narrator) Hand(view rules.View) string {
	if view.Dice == nil {
		return ""
	}
	return fmt.Sprintf("Your dice: %v, and your neighbour's %v. You have %v.",
		view.Dice[:OwnDice], view.Dice[OwnDice:], view.Detail.(Betting).Hand(view.Dice))
}

func (narrator) Choice(view rules.View) string {
	b := view.Detail.(Betting)
	choices := []string{string(Check)}
	if toCall := b.ToCall(view.You); toCall == b.Stakes[view.You].Points {
		choices = []string{fmt.Sprintf("call (%d, all in)", toCall), string(Fold)}
	} else if toCall > 0 {
		choices = []string{fmt.Sprintf("call (%d more)", toCall), string(Fold)}
	}
	if least, most, ok := b.RaiseRange(view.You); ok && least == most {
		choices = append(choices, fmt.Sprintf("raise %d (all in)", most))
	} else if ok {
		choices = append(choices, fmt.Sprintf("raise %d (up to %d)", least, most))
	}
	choice := fmt.Sprintf("The pot is %d. Type %s.", b.Pot, suggest.List(choices, "or"))
	if len(b.Open) > 0 {
		return fmt.Sprintf("You now have %v. %s", b.Hand(view.Dice), choice)
	}
	return choice
}

func (narrator) Play(play rules.Play, names rules.Names) string {
	wager := play.Detail.(Wager)
	text := names.Do(string(play.Move.Verb), play.Seat)
	switch {
	case wager.Sets:
		text = fmt.Sprintf("%s %d", names.Do("bet", play.Seat), play.Move.N)
	case play.Move.Verb == Raise:
		text += fmt.Sprintf(" to %d", play.Move.N)
	case play.Move.Verb == Call:
		text += fmt.Sprintf(" for %d", wager.Paid)
	}
	if wager.AllIn {
		text += ", all in"
	}
	if wager.Opened != nil {
		text += fmt.Sprintf(". The open dice are %v", wager.Opened)
	}
	return text + "."
}

func (narrator) Outcome(round *rules.Round, names rules.Names) string {
	showdown := round.Detail.(Showdown)
	var sentences []string
	for i := range showdown.Pots {
		sentences = append(sentences, showdown.TellPot(i, names))
	}
	var out []rules.Seat
	for seat, stake := range showdown.Stakes {
		if back := showdown.Returned[seat]; back > 0 && showdown.Shown() {
			sentences = append(sentences, fmt.Sprintf("%s back %d that nobody matched.", names.Do("get", rules.Seat(seat)), back))
		}
		if stake.Dealt && stake.Points+stake.Paid+round.Change[seat] == 0 {
			out = append(out, rules.Seat(seat))
		}
	}
	if out != nil {
		sentences = append(sentences, names.Do("are", out...)+" out of points.")
	}
	return strings.Join(sentences, " ")
}

// TellPot says who took one of the Pots, and why.
func (s Showdown) TellPot(i int, names rules.Names) string {
	pot, which := s.Pots[i], "the pot"
	if i > 0 {
		which = "a side pot"
	} else if len(s.Pots) > 1 {
		which = "the main pot"
	}
	return fmt.Sprintf("%s %s of %d: %s.", names.Do("take", pot.Winner), which, pot.Points, s.reason(pot, names))
}

func (s Showdown) reason(pot Pot, names rules.Names) string {
	switch {
	case !s.Shown():
		return "all others folded"
	case pot.RunnerUp == rules.Nobody:
		return "the others in it folded"
	}
	won, lost := s.Hands[pot.Winner], s.Hands[pot.RunnerUp]
	if won.Kind != lost.Kind {
		return fmt.Sprintf("%v beats %v", won.Kind, lost.Kind)
	}
	for i, die := range won.Dice {
		switch other := lost.Dice[i].Face; {
		case die.Face == other:
		case i < won.Combined:
			return fmt.Sprintf("%v beats %v", won, lost)
		default:
			return fmt.Sprintf("both have %v, and a spare %d beats a %d", won, die.Face, other)
		}
	}
	return fmt.Sprintf("%v ties, and the roll-off went %s", won, tellRollOff(pot.RollOff, names))
}

func tellRollOff(passes [][]rules.Lot, names rules.Names) string {
	var told []string
	for _, pass := range passes {
		var lots []string
		for _, lot := range pass {
			lots = append(lots, fmt.Sprintf("%s %d", names.Of(lot.Seat), lot.Face))
		}
		told = append(told, strings.Join(lots, ", "))
	}
	return strings.Join(told, "; then ")
}
