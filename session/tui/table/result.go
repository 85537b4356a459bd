package table

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"

	"undercup/lobby"
	"undercup/rules"
	"undercup/session/term"
	"undercup/session/tui/look"
)

func (m *Model) drawResult(c term.Canvas) {
	view, game := m.view, m.view.Game
	winners := rules.TellWinners(game.Places, view.Names())
	headline := look.SolidAccent.Of("  ★  " + winners + "  ★  ")
	if term.Width(headline.Text) > look.Margins(c).Width() {
		headline = look.Accent.Of(winners)
	}
	record := "record " + view.GameID
	if view.Practice {
		record += ", kept for a day"
	}
	r := room{
		above: []term.Span{headline}, title: "Game " + strconv.Itoa(view.Games),
		rows: len(view.Seats) + 1, list: m.drawPlaces,
		notes: []term.Span{look.Bold.Of(m.whatNext()), look.Accent.Of(sipsSummary(game)), look.Dim.Of(record)},
	}
	if last := game.Last(); last != nil {
		r.detail = look.Plain.Of("Last round" + look.Dot + game.Game.TellOutcome(last, view.Names()))
	}
	if view.Tournament != "" {
		r.title = "Tournament heat"
	} else {
		r.notes = append(r.notes, look.Dim.Of("next commitment "+view.Commitment[:min(len(view.Commitment), 12)]+"…"))
	}
	m.drawRoom(c, r)
}

func (m *Model) whatNext() string {
	awaited := 0
	for _, seat := range m.view.Seats {
		if !seat.Ready && !seat.Bot() && !seat.Gone && !seat.Away {
			awaited++
		}
	}
	switch view := m.view; {
	case view.Tournament != "":
		return "Press b for the bracket"
	case !m.seated():
		return ""
	case view.Seats[view.You].Ready:
		return fmt.Sprintf("Waiting for %d more to press r", awaited)
	}
	return m.yourPlace() + " Press r for a rematch"
}

func (m *Model) yourPlace() string {
	if place := m.view.Game.Places[m.view.You]; place > 1 {
		return "You came " + look.Ordinal(place) + "."
	}
	return "You won!"
}

func sipsSummary(game rules.View) string {
	if !game.Options.On(rules.Sips) {
		return ""
	}
	sips := 0
	for _, standing := range game.Standings {
		sips += standing.Lost
	}
	return rules.Unit{One: "sip", Many: "sips"}.Count(sips) + " in all, of any drink"
}

// column is a column of figures in the table of places.
type column struct {
	name  string
	value func(lobby.SeatView, rules.Standing) int
}

func (m *Model) drawPlaces(c term.Canvas) {
	view, game := m.view, m.view.Game
	lost := column{"lost", func(_ lobby.SeatView, s rules.Standing) int { return s.Lost }}
	if game.Options.On(rules.Sips) {
		lost.name = "sips"
	}
	columns := []column{
		{game.Game.Unit.Many, func(_ lobby.SeatView, s rules.Standing) int { return s.Stock }},
		lost,
	}
	if view.Games > 1 {
		columns = append(columns, column{"wins", func(s lobby.SeatView, _ rules.Standing) int { return s.Wins }})
	}
	seats := make([]rules.Seat, len(view.Seats))
	for i := range seats {
		seats[i] = rules.Seat(i)
	}
	slices.SortStableFunc(seats, func(a, b rules.Seat) int { return cmp.Compare(game.Places[a], game.Places[b]) })

	right := c.Width()
	for _, column := range slices.Backward(columns) {
		cells := c.Sub(0, 0, right, c.Height())
		right = cells.Right(0, look.Dim.Of(column.name)) - 2
		for i, seat := range seats {
			cells.Right(i+1, look.Plain.Of(strconv.Itoa(column.value(view.Seats[seat], game.Standings[seat]))))
		}
	}
	for i, seat := range seats {
		place := look.Dim.Of(look.Ordinal(game.Places[seat]))
		if game.Places[seat] == 1 {
			place.Style = look.Accent
		}
		x := m.drawName(c, c.Spans(0, i+1, place)+1, i+1, seat) + 1
		tag := look.Dim.Of(m.tag(seat))
		if view.Seats[seat].Ready {
			tag = look.Good.Of("ready")
		}
		if x+len(tag.Text) <= right+2 {
			c.Spans(x, i+1, tag)
		}
	}
}
