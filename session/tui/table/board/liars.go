package board

import (
	"slices"
	"strconv"
	"strings"

	"undercup/rules"
	"undercup/rules/liars"
	"undercup/session/term"
	"undercup/session/tui/look"
)

const (
	// fullCup is room for a seat's dice that takes no allocation.
	fullCup = 6
	// bidWidth is that of "12 × 5s".
	bidWidth = 7
	bidGap   = 3
)

// liarsScene is a scene, with the bidding of the round on show.
type liarsScene struct {
	Scene
	liars.Bidding
	reveal liars.Reveal
}

func (b *liarsBoard) Draw(c term.Canvas, scene Scene) {
	s := liarsScene{Scene: scene}
	if round := scene.revealed(); round != nil {
		s.reveal, _ = round.Detail.(liars.Reveal) // A stopped round has none.
		s.Bidding = s.reveal.Bidding
	} else {
		s.Bidding = scene.View.Detail.(liars.Bidding)
	}
	s.House = liars.HouseOf(scene.View.Options)

	stage := stage{story: s.story(), caption: s.caption()}
	if scene.revealed() == nil && b.playing() {
		stage.prompt = b.prompt(look.Narrow(c))
		stage.hint, stage.optionalHint = b.hint()
	}
	compose(c, &s.Scene, seatList{detail: s.drawSeat, detailWidth: 3*s.House.Dice + 1 + bidGap + bidWidth, byLosses: s.House.Rounds > 0}, &stage, s.drawTray)
}

// dice appends a seat's dice as the viewer sees them: lit once they are counted.
func (s *liarsScene) dice(dice []look.Die, seat rules.Seat) []look.Die {
	cup := s.cup(seat)
	if cup == nil {
		return append(dice, make([]look.Die, s.standing(seat).Stock)...)
	}
	for _, face := range cup {
		dice = append(dice, look.Die{Face: face, Lit: s.reached(Lifted) && s.Counts(face, s.Standing.Face)})
	}
	return dice
}

func (s *liarsScene) drawSeat(c term.Canvas, seat rules.Seat) {
	pitch, noteX := 2, 2*s.House.Dice
	if c.Width() >= 3*s.House.Dice+bidWidth+1 {
		pitch, noteX = 3, 3*s.House.Dice+1
	}
	// A bid stands apart, or its quantity reads as one more die.
	noteX = min(noteX+bidGap, c.Width()-bidWidth)
	dice := s.dice(make([]look.Die, 0, fullCup), seat)
	look.Row(c, 0, 0, pitch, dice...)
	for slot := len(dice); slot < s.House.Dice; slot++ {
		c.Text(slot*pitch+pitch-2, 0, look.Dim, "·")
	}
	c.Spans(noteX, 0, s.note(seat))
}

func (s *liarsScene) note(seat rules.Seat) term.Span {
	play, moved := s.lastPlay(seat)
	switch {
	case s.standing(seat).Out:
		return look.Dim.Of("out")
	case !moved:
		return term.Span{}
	case play.Move.Verb == liars.Liar:
		return look.Accent.Of("Liar!")
	case play.Move.Verb == liars.Spot:
		return look.Accent.Of("Spot!")
	}
	return look.Plain.Of(liars.BidOf(play.Move).String())
}

// drawTray draws your own dice or, for those who have none, the bid.
func (s *liarsScene) drawTray(c term.Canvas) {
	if s.cup(s.View.You) != nil {
		look.Tray(c, s.dice(make([]look.Die, 0, fullCup), s.View.You)...)
		return
	}
	look.Tray(c, look.Die{Face: s.Standing.Face})
	if s.Opened() {
		c.Sub(0, 0, c.Width()/2-6, c.Height()).Right((c.Height()-1)/2, look.Bold.Of(strconv.Itoa(s.Standing.Quantity)+" ×"))
	}
}

func (s *liarsScene) caption() []term.Span {
	switch {
	case s.reached(Lifted) && s.Opened():
		return s.count()
	case s.Palifico:
		return []term.Span{look.Accent.Of("Palifico: "), look.Plain.Of("no wild 1s, one face only")}
	case s.revealed() == nil && !s.Opened() && s.cup(s.View.You) == nil:
		return []term.Span{look.Dim.Of("no bid yet")}
	}
	return nil
}

// count sets the dice that were found against the bid, with a mark for each.
func (s *liarsScene) count() []term.Span {
	const mostMarks = 16
	found, bid := s.reveal.Found, s.Standing.Quantity
	spans := []term.Span{look.Plain.Of(strconv.Itoa(found) + " found, " + strconv.Itoa(bid) + " bid")}
	if max(found, bid) > mostMarks {
		return spans
	}
	return slices.Insert(spans, 0, look.Accent.Of(strings.Repeat("●", found)+strings.Repeat("○", max(bid-found, 0))+"  "))
}
