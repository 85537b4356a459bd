package board

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"undercup/rules"
	"undercup/rules/mexico"
	"undercup/session/term"
	"undercup/session/tui/look"
)

// mexicoBoard is the board of Mexico. It has nothing to pick: each move is a key.
type mexicoBoard struct{ view rules.View }

func (b *mexicoBoard) See(view rules.View) bool {
	b.view = view
	return false
}

func (b *mexicoBoard) may(verb rules.Verb) bool {
	return slices.Contains(b.view.Legal, rules.Move{Verb: verb})
}

func (b *mexicoBoard) Keys() (keys []look.Key) {
	if b.may(mexico.Roll) {
		keys = append(keys, look.Key{Name: "enter", Does: "roll"})
	}
	if b.may(mexico.Keep) {
		keys = append(keys, look.Key{Name: "k", Does: "keep"})
	}
	if b.may(mexico.Reroll) {
		keys = append(keys, look.Key{Name: "p", Does: "pay a life"})
	}
	return keys
}

func (b *mexicoBoard) Press(key tea.KeyPressMsg) (move rules.Move, err error) {
	if b.view.You == rules.Nobody {
		return move, nil
	}
	switch key.String() {
	case "enter", "space":
		move.Verb = mexico.Roll
	case "k":
		move.Verb = mexico.Keep
	case "p":
		move.Verb = mexico.Reroll
	}
	return move, nil
}

func (b *mexicoBoard) prompt() prompt {
	rolling := b.view.Detail.(mexico.Rolling)
	text, score := "Roll the dice", rolling.Cups[b.view.You].Score()
	switch {
	case b.may(mexico.Reroll):
		text = fmt.Sprintf("Keep %d or pay to roll", score)
	case b.may(mexico.Keep):
		text = fmt.Sprintf("Keep %d? %s left", score, rules.Unit{One: "roll", Many: "rolls"}.Count(rolling.RollsLeft()))
	}
	return prompt{yourTurn: true, choices: []term.Span{look.Bold.Of(text)}}
}
