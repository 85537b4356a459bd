package board

import (
	"slices"
	"strconv"
	"strings"

	"undercup/rules"
	"undercup/rules/mexico"
	"undercup/session/term"
	"undercup/session/tui/look"
)

// mexicoScene is a scene, with the rolling of the round on show.
type mexicoScene struct {
	Scene
	mexico.Rolling
	loser  rules.Seat
	danger []rules.Seat
	// landed is the latest roll of the round.
	landed rules.Play
}

func (b *mexicoBoard) Draw(c term.Canvas, scene Scene) {
	s := mexicoScene{Scene: scene, loser: rules.Nobody}
	if round := scene.revealed(); round == nil {
		s.Rolling = scene.View.Detail.(mexico.Rolling)
	} else if result, ok := round.Detail.(mexico.Result); ok {
		s.Rolling, s.loser = result.Rolling, result.Loser
	} else { // The round was stopped.
		s.Rolling = mexico.Rolling{House: mexico.HouseOf(scene.View.Options), Cups: make([]mexico.Cup, len(scene.Sitters))}
	}
	s.danger, _ = s.Danger()
	for _, play := range s.moves() {
		if play.Dice != nil {
			s.landed = play
		}
	}

	stage := stage{story: s.story(), caption: s.caption()}
	if scene.revealed() == nil && b.view.Legal != nil {
		stage.prompt = b.prompt()
	}
	compose(c, &s.Scene, seatList{detail: s.drawSeat, detailWidth: min(2*s.House.Lives, 12) + len(" 100  in danger")}, &stage, s.drawTray)
}

func (s *mexicoScene) drawSeat(c term.Canvas, seat rules.Seat) {
	lives := s.View.Standings[seat].Stock
	if seat == s.loser && !s.reached(Judged) {
		lives++
	}
	gap := ""
	if s.House.Lives <= 6 {
		gap = " "
	}
	x := c.Spans(0, 0, look.Bad.Of(strings.Repeat("♥"+gap, lives)), look.Dim.Of(strings.Repeat("·"+gap, s.House.Lives-lives)))
	c = c.Sub(x+1, 0, c.Width(), 1)

	cup := s.Rolling.Cups[seat]
	switch {
	case cup.Mexico:
		c.Text(0, 0, look.Accent, "Mexico")
	case cup.Score() != mexico.NoScore:
		c.Sub(0, 0, 3, 1).Right(0, look.Plain.Of(strconv.Itoa(int(cup.Score()))))
		if note, mark := s.note(seat); 5+len(note.Text) <= c.Width() {
			c.Spans(5, 0, note)
		} else {
			c.Text(4, 0, note.Style, mark)
		}
	case lives == 0:
		c.Text(0, 0, look.Dim, "out")
	}
}

// note says who is in danger: in words, and as a mark for where those do not fit.
func (s *mexicoScene) note(seat rules.Seat) (words term.Span, mark string) {
	switch {
	case seat == s.loser && s.reached(Judged):
		return look.Bad.Of(s.House.Losing()), "!"
	case slices.Contains(s.danger, seat):
		return look.Bad.Of("in danger"), "!"
	case slices.Contains(s.Tied, seat) && slices.Contains(s.Queue, seat):
		return look.Accent.Of("tied"), "="
	}
	return term.Span{}, ""
}

func (s *mexicoScene) isMexico() bool {
	throw, _ := s.landed.Detail.(mexico.Throw)
	return throw.Score == mexico.Mexico
}

func (s *mexicoScene) drawTray(c term.Canvas) {
	dice := make([]look.Die, 2)
	for i, face := range s.landed.Dice {
		dice[i] = look.Die{Face: face, Lit: s.isMexico()}
	}
	look.Tray(c, dice...)
	if s.isMexico() {
		for y := range c.Height() {
			stars := look.Accent.Of(strings.Repeat("★   ", 2-y%2))
			c.Sub(0, 0, c.Width()/2-10-2*(y%2), c.Height()).Right(y, stars)
			c.Spans(c.Width()/2+12+2*(y%2), y, stars)
		}
	}
}

func (s *mexicoScene) caption() []term.Span {
	_, toBeat := s.Danger()
	switch {
	case s.isMexico():
		return []term.Span{look.SolidAccent.Of("  M E X I C O !  ")}
	case s.revealed() != nil && s.landed.Dice != nil:
		score := s.landed.Detail.(mexico.Throw).Score
		return []term.Span{look.Dim.Of(s.Names().Of(s.landed.Seat) + " rolled " + strconv.Itoa(int(score)))}
	case toBeat == mexico.NoScore:
		return nil
	case s.House.HighestLoses:
		return []term.Span{look.Plain.Of("Stay under "), look.Bold.Of(strconv.Itoa(int(toBeat)))}
	}
	return []term.Span{look.Plain.Of("Score to beat "), look.Bold.Of(strconv.Itoa(int(toBeat)))}
}
