package board

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"undercup/rules"
	"undercup/rules/poker"
	"undercup/session/term"
	"undercup/session/tui/look"
)

// pokerScene is a scene, with the betting of the round on show.
type pokerScene struct {
	Scene
	poker.Betting
}

const (
	pointsWidth = numberWidth + 2
	cupWidth    = len("1 2 3 (4 5) ")
	handWidth   = len("Full House Flush")
)

func (b *pokerBoard) Draw(c term.Canvas, scene Scene) {
	s := pokerScene{Scene: scene}
	stage := stage{story: s.story()}
	if round := scene.revealed(); round == nil {
		s.Betting = scene.View.Detail.(poker.Betting)
	} else if showdown, ok := round.Detail.(poker.Showdown); ok {
		s.Betting = showdown.Betting
		stage.shortStory = showdown.TellPot(0, s.Names())
	} else {
		s.Stakes = make([]poker.Stake, len(scene.Sitters)) // The round was stopped.
	}
	stage.caption = s.caption()
	if scene.revealed() == nil && b.onTurn() {
		stage.prompt, stage.hint, stage.optionalHint = b.prompt(), b.hint(), true
	}
	seats := seatList{detail: s.drawSeat, detailWidth: pointsWidth + cupWidth + handWidth, heading: poker.Game.Unit.Many}
	compose(c, &s.Scene, seats, &stage, s.drawTray)
}

func (s *pokerScene) drawSeat(c term.Canvas, seat rules.Seat) {
	stake, cup := s.Stakes[seat], s.cup(seat)
	if s.reached(Judged) {
		stake.Points = s.closingPoints(seat)
	}
	c.Sub(0, 0, numberWidth, 1).Right(0, look.Plain.Of(strconv.Itoa(stake.Points)))
	c = c.Sub(pointsWidth, 0, c.Width(), 1)

	note, shown := s.note(seat), s.reached(Lifted) && s.revealed().Dice[seat] != nil
	if shown {
		note = s.result(seat, cup, c.Width()-cupWidth)
	}
	// On a phone the cups make way for the betting, until they are shown.
	if shown || cup != nil && s.Cups != nil || c.Width() >= cupWidth+len("in for 1000") {
		if cup != nil {
			c.Spans(0, 0, look.Plain.Of(cup[:poker.OwnDice].String()), look.Other.Of(" ("+cup[poker.OwnDice:].String()+")"))
		} else if stake.Live() {
			c.Spans(0, 0, look.Plain.Of("■ ■ ■"), look.Other.Of(" (■ ■)"))
		}
		c = c.Sub(cupWidth, 0, c.Width(), 1)
	}
	if term.Width(note.Text) <= c.Width() {
		c.Spans(0, 0, note)
	}
}

// closingPoints are a seat's at the end of the round on show. While the game
// goes on, its standing is already short of the next ante.
func (s *pokerScene) closingPoints(seat rules.Seat) int {
	if s.View.Over() {
		return s.View.Standings[seat].Stock
	}
	stake := s.Stakes[seat]
	return stake.Points + stake.Paid + s.revealed().Change[seat]
}

// shortHands shortens a hand's name for a crowded row.
var shortHands = strings.NewReplacer(" of a Kind", " alike", "Straight F", "Str. F", "l Straight", "l Str.", "Full House F", "House F", "Two Pair F", "2 Pair F")

// result is what stands after a shown cup: its hand if there is room, and a star
// if it took a pot.
func (s *pokerScene) result(seat rules.Seat, cup rules.Dice, room int) term.Span {
	result := look.Plain.Of(s.Hand(cup).Kind.String())
	if len(result.Text) > room {
		result.Text = shortHands.Replace(result.Text)
	}
	if len(result.Text) > room {
		result.Text = ""
	}
	if s.reached(Judged) && !s.lost(seat) {
		if result.Style = look.Good; len(result.Text)+2 <= room || result.Text == "" {
			result.Text = strings.TrimSpace(result.Text + " ★")
		}
	}
	return result
}

func (s *pokerScene) note(seat rules.Seat) term.Span {
	switch stake := s.Stakes[seat]; {
	case s.reached(Judged) && s.revealed().Change[seat] > 0:
		return look.Good.Of(fmt.Sprintf("★ %+d", s.revealed().Change[seat]))
	case !stake.Dealt && s.View.Standings[seat].Out:
		return look.Dim.Of("out")
	case stake.Folded:
		return look.Dim.Of("folded")
	case stake.AllIn() && stake.Bet > 0:
		return look.Accent.Of("all in " + strconv.Itoa(stake.Bet))
	case stake.AllIn():
		return look.Accent.Of("all in")
	case stake.Raised && stake.Bet == s.Highest:
		return look.Bold.Of("bets " + strconv.Itoa(stake.Bet))
	case stake.Bet > 0:
		return look.Plain.Of("in for " + strconv.Itoa(stake.Bet))
	case stake.Acted:
		return look.Plain.Of("checks")
	}
	return term.Span{}
}

// starring is the seat whose hand the tray shows: yours or, at a showdown that
// you are not in, the winner's.
func (s *pokerScene) starring() rules.Seat {
	you := s.View.You
	if !s.reached(Judged) || you != rules.Nobody && s.revealed().Dice[you] != nil {
		return you
	}
	if showdown, ok := s.revealed().Detail.(poker.Showdown); ok && (showdown.Shown() || s.cup(you) == nil) {
		return showdown.Pots[0].Winner
	}
	return you
}

func (s *pokerScene) drawTray(c term.Canvas) {
	held, open := look.Dice(s.cup(s.starring())), look.Dice(s.Open)
	if len(held) == 0 && s.reached(Judged) && !s.revealed().Void {
		held = make([]look.Die, poker.HandDice) // The winner did not have to show.
	}
	for i := poker.OwnDice; i < len(held); i++ {
		held[i].Borrowed = true
	}
	if !s.reached(Judged) || len(open) > 0 {
		open = append(open, make([]look.Die, s.House.Open-len(open))...)
	}
	if len(held) == 0 || len(open) == 0 {
		look.Tray(c, slices.Concat(held, open)...)
		return
	}
	if look.Narrow(c) && c.Height() > look.MediumDice+1 {
		look.Tray(c.Rows(0, 1), open...)
		look.Tray(c.Rows(c.Height()-look.MediumDice, look.MediumDice), held...)
		return
	}
	// The open dice stand beside the hand, smaller and solid to tell them apart.
	const bigHand, smallHand, gap = 49, 19, 2
	width := bigHand
	if c.Width() < width+gap+smallHand || c.Height() < look.MediumDice {
		c, width = c.Middle(c.Width(), 1), smallHand
	}
	openWidth := min(width*len(open)/len(held), c.Width()-width-gap)
	c = c.Middle(width+gap+openWidth, c.Height())
	look.Tray(c.Sub(0, 0, width, c.Height()), held...)
	look.Tray(c.Sub(width+gap, 0, openWidth, c.Height()).Middle(openWidth, look.MediumDice), open...)
}

func (s *pokerScene) caption() []term.Span {
	seat := s.starring()
	switch cup := s.cup(seat); {
	case cup == nil && s.revealed() == nil:
		return []term.Span{look.Plain.Of("Pot "), look.Bold.Of(strconv.Itoa(s.Pot))}
	case cup == nil:
		return nil
	case s.Stakes[seat].Folded:
		return []term.Span{look.Dim.Of("You folded " + s.Hand(cup).String())}
	default:
		return []term.Span{look.Bold.Of(s.Hand(cup).String())}
	}
}
