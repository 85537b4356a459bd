package board

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"undercup/rules"
	"undercup/rules/poker"
	"undercup/session/tui/look"
)

// pokerBoard is the board of Dice Poker. Its picker is one scale, from folding
// through matching the bid up to all in.
type pokerBoard struct {
	view    rules.View
	betting poker.Betting
	// pick is the bid to make: the highest so far to match it, one less to fold.
	pick  int
	typed string
}

func (b *pokerBoard) See(view rules.View) bool {
	betting := view.Detail.(poker.Betting)
	changed := betting.Highest != b.betting.Highest
	if view.Turn != b.view.Turn || view.Round != b.view.Round || changed {
		b.pick, b.typed = betting.Highest, ""
	}
	b.view, b.betting = view, betting
	return changed
}

func (b *pokerBoard) onTurn() bool { return b.view.Legal != nil }

func (b *pokerBoard) toCall() int { return b.betting.ToCall(b.view.You) }

// stay is the move that stays in without raising.
func (b *pokerBoard) stay() rules.Move {
	if b.toCall() > 0 {
		return rules.Move{Verb: poker.Call}
	}
	return rules.Move{Verb: poker.Check}
}

// potRaise is a raise by a part of the pot, as that will be after calling.
func (b *pokerBoard) potRaise(part int) int {
	return b.betting.Highest + (b.betting.Pot+b.toCall())/part
}

// stops are the picks that one key jumps between, in rising order.
func (b *pokerBoard) stops() []int {
	stops := []int{b.betting.Highest}
	if b.toCall() > 0 {
		stops = append(stops, b.betting.Highest-1)
	}
	if least, most, ok := b.betting.RaiseRange(b.view.You); ok {
		stops = append(stops, least, min(b.potRaise(2), most), min(b.potRaise(1), most), most)
	}
	slices.Sort(stops)
	return slices.Compact(stops)
}

func (b *pokerBoard) chosen() rules.Move {
	switch typed, err := strconv.Atoi(b.typed); {
	case err == nil:
		return poker.RaiseTo(typed)
	case b.pick < b.betting.Highest:
		return rules.Move{Verb: poker.Fold}
	case b.pick == b.betting.Highest:
		return b.stay()
	}
	return poker.RaiseTo(b.pick)
}

func (b *pokerBoard) Keys() []look.Key {
	if !b.onTurn() {
		return nil
	}
	keys := []look.Key{{Name: "←→", Does: "choose", Minor: 1}, {Name: "enter", Does: "play"}, {Name: "c", Does: string(b.stay().Verb), Minor: 2}}
	if b.toCall() > 0 {
		keys = append(keys, look.Key{Name: "f", Does: "fold"})
	}
	return keys
}

func (b *pokerBoard) Press(key tea.KeyPressMsg) (rules.Move, error) {
	name := key.String()
	if !b.onTurn() {
		if b.view.Dice != nil && slices.Contains([]string{"enter", "c", "f"}, name) {
			return rules.Move{}, rules.ErrNotTurn
		}
		return rules.Move{}, nil
	}
	stops := b.stops()
	at, onStop := slices.BinarySearch(stops, b.pick)
	switch name {
	case "enter":
		move := b.chosen()
		b.typed = ""
		return move, nil
	case "c":
		return b.stay(), nil
	case "f":
		return rules.Move{Verb: poker.Fold}, nil
	case "up", "r":
		b.pick++
	case "down":
		b.pick--
	case "left":
		b.pick = stops[max(at-1, 0)]
	case "right":
		if onStop {
			at = min(at+1, len(stops)-1)
		}
		b.pick = stops[at]
	case "a":
		b.pick = stops[len(stops)-1]
	default:
		b.typed = typeDigit(b.typed, key, 4)
		return rules.Move{}, nil
	}
	b.pick, b.typed = min(max(b.pick, stops[0]), stops[len(stops)-1]), ""
	return rules.Move{}, nil
}
