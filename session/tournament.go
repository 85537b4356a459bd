package session

import (
	"fmt"
	"maps"
	"slices"

	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/games"
)

type tournamentCommand struct {
	Format    string   `arg:"" optional:"" help:"knockout (the default): winners go on; or points: a series, scored by place"`
	Games     []string `placeholder:"GAME,..." help:"The game of a knockout, or of each round for points (all, once each)"`
	Fill      int      `placeholder:"N" help:"Add bots at the start, up to N entrants (4 to 64)"`
	TableSize int      `placeholder:"N" help:"Seat this many at a table (4)"`
	playFlags
}

func (c *tournamentCommand) run(v *visit) error {
	plan, err := c.plan()
	if err != nil {
		return err
	}
	return v.sit(func(visitor *lobby.Visitor) error { return visitor.NewTournament(plan) })
}

func (c *tournamentCommand) plan() (lobby.Plan, error) {
	if isGame(c.Format) {
		return lobby.Plan{}, fmt.Errorf("%s is a game: type tournament new --games %[1]s", c.Format)
	}
	format, err := lobby.ParseFormat(c.Format)
	if err != nil {
		return lobby.Plan{}, err
	}
	plan := lobby.NewPlan(format)
	plan.Fill, plan.TableSize = c.Fill, c.TableSize
	if c.Games != nil {
		plan.Series = nil
	}
	for _, name := range c.Games {
		game, err := games.Find(name)
		if err != nil {
			return plan, err
		}
		plan.Series = append(plan.Series, lobby.HeatSetup(game))
	}
	for i, setup := range plan.Series {
		if plan.Series[i], err = c.share(setup.Game, plan.Series).over(setup); err != nil {
			return plan, err
		}
	}
	return plan, nil
}

// share leaves out the house rules that are meant for another game of the
// series. One that no game has stays, to be refused by name.
func (c *tournamentCommand) share(game *rules.Game, series []lobby.Setup) playFlags {
	forOthers := func(has func(*rules.Game) bool) bool {
		return !has(game) && slices.ContainsFunc(series, func(s lobby.Setup) bool { return has(s.Game) })
	}
	flags := c.playFlags
	flags.typed = maps.Clone(c.typed)
	maps.DeleteFunc(flags.typed, func(name, _ string) bool {
		return forOthers(func(g *rules.Game) bool {
			return slices.ContainsFunc(g.Options, func(o *rules.Option) bool { return o.Name == name })
		})
	})
	if forOthers(func(g *rules.Game) bool { _, err := g.Resolve(c.Preset, nil); return err == nil }) {
		flags.Preset = ""
	}
	return flags
}
