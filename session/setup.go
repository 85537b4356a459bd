package session

import (
	"cmp"
	"fmt"
	"strconv"
	"strings"
	"time"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/games"
)

// playFlags say how a game is played, at a table and in a tournament alike.
type playFlags struct {
	Level string `placeholder:"easy|normal|hard" help:"How well bots play (normal)"`
	Turn  string `placeholder:"TIME|off" help:"The clock for each move (30s)"`
	Pace  string `placeholder:"normal|fast|instant" help:"The pauses for bots and reveals (normal)"`
	houseRules
}

// over returns a setup with what was typed in place of what it had.
func (f playFlags) over(setup lobby.Setup) (_ lobby.Setup, err error) {
	if setup.Options, err = f.houseRules.over(setup.Game, setup.Options); err != nil {
		return setup, err
	}
	if setup.Level, err = bot.ParseLevel(cmp.Or(f.Level, string(setup.Level))); err != nil {
		return setup, err
	}
	if setup.Pace, err = lobby.ParsePace(cmp.Or(f.Pace, string(setup.Pace))); err != nil {
		return setup, err
	}
	if f.Turn != "" {
		setup.Turn, err = readTurn(f.Turn)
	}
	return setup, err
}

// readTurn takes a bare number as seconds.
func readTurn(typed string) (time.Duration, error) {
	typed = strings.ToLower(typed)
	if typed == rules.Off {
		return 0, nil
	}
	if seconds, err := strconv.ParseInt(typed, 10, 32); err == nil {
		return time.Duration(seconds) * time.Second, nil
	}
	turn, err := time.ParseDuration(typed)
	if err != nil {
		return 0, fmt.Errorf("--turn: %.40q is not a time such as 30s or 2m, or off", typed)
	}
	return turn, nil
}

// readSwitch sets a switch from "on" or "off", and leaves it for nothing.
func readSwitch(name, typed string, value *bool) error {
	switch strings.ToLower(typed) {
	case rules.On:
		*value = true
	case rules.Off:
		*value = false
	case "":
	default:
		return fmt.Errorf("%s is on or off, not %.40q", name, typed)
	}
	return nil
}

// amendment is what a host may set between games, in line mode.
type amendment struct {
	Game, Public, Coach string
	Seats               int
	playFlags
}

// amend reads pairs of an option and its value: "dice 3 turn=1m".
func amend(setup lobby.Setup, typed string) (lobby.Setup, error) {
	words := joinLists(strings.Fields(strings.ReplaceAll(typed, "=", " ")))
	var args []string
	for i := 0; i < len(words); i += 2 {
		if i+1 == len(words) {
			return setup, fmt.Errorf("%.40q needs a value after it, as in: set sips on turn 1m", words[i])
		}
		args = append(args, "--"+strings.ToLower(strings.TrimLeft(words[i], "-"))+"="+words[i+1])
	}
	var a amendment
	if _, err := newKong(&a).Parse(args); err != nil {
		return setup, fmt.Errorf("%.200w (set takes a house rule, or preset, game, seats, level, turn, pace, public or coach)", err)
	}
	game, err := games.Find(cmp.Or(a.Game, setup.Game.Name))
	if err != nil {
		return setup, err
	}
	if game != setup.Game {
		setup.Game, setup.Options = game, nil
	}
	setup.Seats = cmp.Or(a.Seats, setup.Seats)
	if err := cmp.Or(readSwitch("public", a.Public, &setup.Public), readSwitch("coach", a.Coach, &setup.Coach)); err != nil {
		return setup, err
	}
	return a.over(setup)
}
