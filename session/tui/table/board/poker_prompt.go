package board

import (
	"fmt"
	"strconv"

	"undercup/rules"
	"undercup/rules/poker"
	"undercup/session/term"
	"undercup/session/tui/look"
)

func (b *pokerBoard) prompt() prompt {
	move := b.chosen()
	text := string(move.Verb)
	switch move.Verb {
	case poker.Call:
		text += " " + strconv.Itoa(b.toCall())
	case poker.Raise:
		text = b.raising() + " " + strconv.Itoa(int(move.N))
	}
	return prompt{
		yourTurn: true, width: 24,
		choices: []term.Span{look.Bold.Of(picker(text, b.typed)), look.Accent.Of(b.size(move))},
	}
}

// raising is what a raise is called now.
func (b *pokerBoard) raising() string {
	if b.betting.Highest == 0 {
		return "bet"
	}
	return "raise"
}

// size names a move's size, where it has a name.
func (b *pokerBoard) size(move rules.Move) string {
	_, most, _ := b.betting.RaiseRange(b.view.You)
	switch to := int(move.N); {
	case move.Verb == poker.Call && most <= b.betting.Highest, move.Verb == poker.Raise && to == most:
		return " all in"
	case move.Verb != poker.Raise:
	case to == b.potRaise(1):
		return " the pot"
	case to == b.potRaise(2):
		return " half pot"
	}
	return ""
}

func (b *pokerBoard) hint() term.Span {
	least, most, ok := b.betting.RaiseRange(b.view.You)
	if !ok {
		return look.Dim.Of(fmt.Sprintf("pot %d", b.betting.Pot))
	}
	return look.Dim.Of(fmt.Sprintf("pot %d · ↑↓ or type to %s %d–%d", b.betting.Pot, b.raising(), least, most))
}

// Ladder lists the hands, best first, each with an example.
func (*pokerBoard) Ladder(options rules.Options) []look.Paragraph {
	text := []look.Paragraph{{Style: look.Dim, Text: "A neighbour's dice are in brackets."}}
	for _, kind := range poker.HouseOf(options).Kinds() {
		dice := kind.Example()
		label := fmt.Sprintf("%-17v %v (%v)", kind, dice[:poker.OwnDice], dice[poker.OwnDice:])
		text = append(text, look.Paragraph{Label: look.Bold.Of(label), Indent: len(label) + 3, Text: kind.Meaning()})
	}
	return text
}
