package board

import (
	"fmt"
	"strings"

	"undercup/bot/liarsbot"
	"undercup/rules/liars"
	"undercup/session/term"
	"undercup/session/tui/look"
)

func (b *liarsBoard) prompt(narrow bool) prompt {
	p := prompt{yourTurn: b.view.Turn == b.view.You, idle: "Next bid", width: 26}
	if !b.canRaise() {
		p.idle, p.choices = "", []term.Span{look.Plain.Of("No higher bid is left")}
		return p
	}
	style, bid := look.Bold, b.chosen()
	if b.bidding.Check(bid) != nil {
		style = look.Dim
	} else if !p.yourTurn {
		style = look.Plain
	}
	p.choices = []term.Span{style.Of(picker(bid.String(), b.typed))}
	if b.may(liars.Liar) {
		tail := "  or call Liar"
		if narrow {
			tail = " or Liar"
		}
		p.choices = append(p.choices, look.Plain.Of(tail))
	}
	return p
}

// hint gives the odds or, failing that, spells out what the bid would claim.
func (b *liarsBoard) hint() (hint term.Span, optional bool) {
	bid := b.chosen()
	legal := b.canRaise() && b.bidding.Check(bid) == nil
	if b.odds {
		var odds []string
		if b.bidding.Opened() {
			odds = append(odds, b.chance(b.bidding.Standing))
		}
		if legal {
			odds = append(odds, b.chance(bid))
		}
		return look.Other.Of("True? " + strings.Join(odds, look.Dot)), false
	}
	if !legal || b.view.Turn != b.view.You {
		return term.Span{}, true
	}
	held := b.bidding.Count(b.view.Dice, bid.Face)
	if bid.Face != 1 && b.bidding.Wild() {
		return look.Dim.Of(fmt.Sprintf("you hold %d, counting 1s", held)), true
	}
	return look.Dim.Of(fmt.Sprintf("you hold %d", held)), true
}

func (b *liarsBoard) chance(bid liars.Bid) string {
	return fmt.Sprintf("%v %.0f%%", bid, 100*liarsbot.Chance(b.view, bid))
}
