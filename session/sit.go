package session

import (
	"cmp"
	"strings"

	"undercup/lobby"
	"undercup/rules/games"
	"undercup/session/line"
	"undercup/session/tui"
	"undercup/suggest"
)

// gameArgument is the GAME of a command.
type gameArgument struct {
	Game string `arg:"" optional:"" help:"${games}; the first is the default"`
}

// gameNames is "liars, poker or mexico".
func gameNames() string {
	var names []string
	for _, game := range games.All {
		names = append(names, game.Name)
	}
	return suggest.List(names, "or")
}

func isGame(word string) bool {
	game, err := games.Find(word)
	return err == nil && strings.EqualFold(game.Name, word)
}

type lobbyCommand struct{}

func (*lobbyCommand) run(v *visit) error {
	if !v.fullScreen() {
		return new(helpCommand).run(v)
	}
	return v.asVisitor(func(visitor *lobby.Visitor) error { return v.openScreen(tui.Config{Visitor: visitor}) })
}

type playCommand struct{ gameArgument }

func (c *playCommand) run(v *visit) error {
	game, err := games.Find(c.Game)
	if err != nil {
		return err
	}
	return v.sit(func(visitor *lobby.Visitor) error { return visitor.Play(game) })
}

type newCommand struct {
	gameArgument
	Seats  *int `placeholder:"N" help:"Seat 2 to 8, and start when they are full"`
	Bots   int  `placeholder:"N" help:"Seat this many bots; alone, you and they are the table"`
	Wait   bool `help:"Wait for your start, even when full"`
	Public bool `help:"List the table in the lobby"`
	Coach  bool `help:"Let every seat ask for the odds of a bid"`
	playFlags
}

func (c *newCommand) run(v *visit) error {
	game, err := games.Find(c.Game)
	if err != nil {
		return err
	}
	setup, err := c.over(lobby.NewSetup(game))
	if err != nil {
		return err
	}
	if c.Seats != nil {
		setup.Seats = cmp.Or(*c.Seats, -1) // the lobby takes 0 for "not given"
	}
	setup.Bots, setup.Wait, setup.Public, setup.Coach = c.Bots, c.Wait, c.Public, c.Coach
	return v.sit(func(visitor *lobby.Visitor) error { return visitor.New(setup) })
}

type codeArgument struct {
	Code string `arg:"" help:"The six characters of an invitation"`
}

type joinCommand struct{ codeArgument }

func (c *joinCommand) run(v *visit) error {
	return v.sit(func(visitor *lobby.Visitor) error { return visitor.Join(c.Code) })
}

type watchCommand struct{ codeArgument }

func (c *watchCommand) run(v *visit) error {
	return v.sit(func(visitor *lobby.Visitor) error { return visitor.Watch(c.Code) })
}

type resumeCommand struct {
	Token string `arg:"" optional:"" help:"What a guest was given on sitting down; a key needs none"`
}

func (c *resumeCommand) run(v *visit) error {
	v.returning = true
	return v.sit(func(visitor *lobby.Visitor) error { return visitor.Resume(c.Token) })
}

// sit takes the visitor somewhere by open, and stays in the full screen or in line mode.
func (v *visit) sit(open func(*lobby.Visitor) error) error {
	return v.asVisitor(func(visitor *lobby.Visitor) error {
		if v.fullScreen() {
			return v.openScreen(tui.Config{Visitor: visitor, Open: func() error { return open(visitor) }})
		}
		was, _ := visitor.Held()
		if err := open(visitor); err != nil {
			return err
		}
		now, _ := visitor.Held()
		v.stayed = true
		return line.Run(v.ctx, line.Config{
			Visitor: visitor, Returning: v.returning || was.Code != "" && was.Code == now.Code,
			Input: v.Stream, Output: v.stdout, Host: v.Host, JSON: v.json, Amend: amend,
		})
	})
}

func (v *visit) openScreen(config tui.Config) error {
	v.stayed = true
	config.Store, config.Stream, config.Terminal, config.Host, config.User = v.store, v.Stream, v.Terminal, v.Host, v.User
	return tui.Run(v.ctx, config)
}
