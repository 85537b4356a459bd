package tui

import (
	"fmt"
	"slices"
	"strconv"

	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/games"
)

var (
	formatMeanings = map[lobby.Format]string{
		lobby.Knockout: "Each table's winner goes on, round after round, to a final",
		lobby.Points:   "Everyone plays every game of a series, and scores by place",
	}
	fillSizes = []int{0, lobby.FewestEntrants, 8, 12, 16, 24, 32, 48, lobby.MostEntrants}
)

// planner is a tournament that is being planned.
type planner struct {
	lobby.Plan
	// every holds the level, the clock and the pace of every round.
	every lobby.Setup
}

func newPlanForm(m *model) screen {
	p := &planner{Plan: lobby.NewPlan(lobby.Formats[0]), every: lobby.NewSetup(games.All[0])}
	return &form{title: "New tournament", heading: "Tournament", fields: p.fields, submit: key("enter", "open", func() error {
		for i := range p.Series {
			round := &p.Series[i]
			round.Level, round.Turn, round.Pace = p.every.Level, p.every.Turn, p.every.Pace
		}
		return m.sit(func() error { return m.Visitor.NewTournament(p.Plan) })
	})}
}

func (p *planner) fields() []field {
	format := choice("Format", &p.Format, lobby.Formats, func(format lobby.Format) rules.Choice {
		return rules.Choice{Value: string(format), Meaning: formatMeanings[format]}
	}).then(func() error {
		p.Series = lobby.NewPlan(p.Format).Series
		return nil
	})
	size := choice("Table size", &p.TableSize, span(rules.FewestSeats, rules.MostSeats), func(size int) rules.Choice {
		return rules.Choice{Value: strconv.Itoa(size), Meaning: "How many sit at each table, as near as the numbers allow"}
	})
	fill := choice("Fill with bots", &p.Fill, fillSizes, func(fill int) rules.Choice {
		if fill == 0 {
			return rules.Choice{Value: rules.Off, Meaning: fmt.Sprintf("Only those who join, and bots that you add. It takes at least %d", lobby.FewestEntrants)}
		}
		return rules.Choice{Value: fmt.Sprint("up to ", fill), Meaning: "At the start, bots take the places that are still free"}
	})
	tables := []field{size, fill, levelField(&p.every), turnField(&p.every, turnTimes), paceField(&p.every)}
	if p.Format == lobby.Points {
		return slices.Concat([]field{format}, tables, p.seriesFields())
	}
	only := &p.Series[0]
	return slices.Concat([]field{format, gameField("Game", only, lobby.HeatSetup), presetField("Preset", only)}, tables, houseFields(only))
}

func (p *planner) seriesFields() []field {
	length := len(p.Series)
	fields := []field{choice("Games", &length, span(1, lobby.LongestSeries), func(length int) rules.Choice {
		return rules.Choice{Value: strconv.Itoa(length), Meaning: "How many games the series has"}
	}).then(func() error {
		for len(p.Series) < length {
			p.Series = append(p.Series, lobby.HeatSetup(games.All[len(p.Series)%len(games.All)]))
		}
		p.Series = p.Series[:length]
		return nil
	})}
	fields[0].heads = "Series"
	for i := range p.Series {
		fields = append(fields, gameField(fmt.Sprint("Game ", i+1), &p.Series[i], lobby.HeatSetup), presetField("  Preset", &p.Series[i]))
	}
	return fields
}
