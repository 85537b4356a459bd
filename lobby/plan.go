package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"undercup/rules"
	"undercup/rules/games"
	"undercup/suggest"
)

// Format is how a tournament finds its winner.
type Format string

const (
	// Knockout sends each table's winner on, until a final.
	Knockout Format = "knockout"
	// Points plays a series, scored by place.
	Points Format = "points"
)

// Formats lists the formats, the default first.
var Formats = []Format{Knockout, Points}

// ParseFormat reads a typed format. Nothing is the default.
func ParseFormat(typed string) (Format, error) {
	return suggest.OneOf("format", typed, Formats, Formats[0])
}

// The bounds of a tournament.
const (
	FewestEntrants   = 4
	MostEntrants     = 64
	LongestSeries    = 12
	DefaultTableSize = 4
)

// Plan is what a host chooses for a tournament.
type Plan struct {
	Format Format `json:"format"`
	// Series is the game of each round of Points, or the one game of a Knockout.
	// Of each, the game, options, level, turn and pace count.
	Series []Setup `json:"series"`
	// Fill adds bots at the start, up to this many entrants.
	Fill int `json:"fill,omitempty"`
	// TableSize is how many sit at a table. Zero is the default.
	TableSize int `json:"table_size"`
}

// HeatSetup returns a game's usual table in a tournament: its "short" preset,
// if it has one.
func HeatSetup(game *rules.Game) Setup {
	setup := NewSetup(game)
	if short, err := game.Resolve("short", nil); err == nil {
		setup.Options = short
	}
	return setup
}

// NewPlan returns a format's usual plan: the default game for a knockout, and
// each game once for points.
func NewPlan(format Format) Plan {
	plan := Plan{Format: format, TableSize: DefaultTableSize}
	for _, game := range games.All {
		plan.Series = append(plan.Series, HeatSetup(game))
	}
	if format == Knockout {
		plan.Series = plan.Series[:1]
	}
	return plan
}

// Round returns the table for a round, counted from 0.
func (p Plan) Round(n int) Setup { return p.Series[min(n, len(p.Series)-1)] }

// checked returns the plan with its blanks filled in, or what is wrong with it.
func (p Plan) checked() (Plan, error) {
	var err error
	if p.Format, err = ParseFormat(string(p.Format)); err != nil {
		return p, err
	}
	p.TableSize = cmp.Or(p.TableSize, DefaultTableSize)
	switch {
	case p.Format == Knockout && len(p.Series) != 1:
		return p, errors.New("a knockout plays one game: name one, or choose points")
	case len(p.Series) < 1 || len(p.Series) > LongestSeries:
		return p, fmt.Errorf("a series has from 1 to %d games", LongestSeries)
	case p.Fill != 0 && (p.Fill < FewestEntrants || p.Fill > MostEntrants):
		return p, fmt.Errorf("bots fill a tournament up to between %d and %d entrants", FewestEntrants, MostEntrants)
	case p.TableSize < rules.FewestSeats || p.TableSize > rules.MostSeats:
		return p, fmt.Errorf("a table seats from %d to %d", rules.FewestSeats, rules.MostSeats)
	}
	p.Series = slices.Clone(p.Series)
	for i, s := range p.Series {
		if s.Turn == 0 {
			return p, errors.New("a tournament needs a turn clock, so that nobody holds it up")
		}
		heat := Setup{Game: s.Game, Options: s.Options, Level: s.Level, Turn: s.Turn, Pace: s.Pace}
		if p.Series[i], err = heat.checked(); err != nil {
			return p, err
		}
	}
	return p, nil
}

// NoEntrant stands for an entrant where there is none.
const NoEntrant = -1

// Heat is one table of one round of a tournament.
type Heat struct {
	Table Code `json:"table"`
	// Entrants are by seat, as indexes into the tournament's entrants.
	Entrants []int `json:"entrants"`
	// Result is nil until the game is over.
	Result *Result `json:"result,omitempty"`
}

// Result is how a heat ended. Its slices are by seat.
type Result struct {
	// Places has those who forfeited last.
	Places []int `json:"places"`
	// Forfeits marks no-shows and leavers, who neither go on nor score.
	Forfeits []bool `json:"forfeits"`
	// RollOff is the dice that settled a shared win in a knockout.
	RollOff [][]rules.Lot `json:"roll_off,omitempty"`
}
