package lobby

import (
	"cmp"
	"encoding/json"
	"fmt"
	"strings"
	"time"

	"undercup/bot"
	"undercup/rules"
	"undercup/rules/games"
)

// Setup is what a host chooses for a table. Start from [NewSetup].
type Setup struct {
	Game    *rules.Game   `json:"-"`
	Options rules.Options `json:"options"`
	// Seats is zero for a table of eight that only its host starts. With Bots
	// alone, the seats are the host's and the bots'.
	Seats int       `json:"seats,omitempty"`
	Bots  int       `json:"bots,omitempty"`
	Level bot.Level `json:"level"`
	// Turn is zero for no clock.
	Turn   time.Duration `json:"turn"`
	Pace   Pace          `json:"pace"`
	Public bool          `json:"public,omitempty"`
	// Wait keeps a full table from starting by itself.
	Wait bool `json:"wait,omitempty"`
	// Coach lets every seat see the odds of its own dice.
	Coach bool `json:"coach,omitempty"`
}

// The bounds of a turn clock.
const (
	DefaultTurn  = 30 * time.Second
	ShortestTurn = time.Second
	LongestTurn  = time.Hour
)

// NewSetup returns a game's standard table.
func NewSetup(game *rules.Game) Setup {
	options, _ := game.Resolve("", nil) // the defaults never clash
	return Setup{Game: game, Options: options, Level: bot.Normal, Turn: DefaultTurn, Pace: NormalPace}
}

// Capacity is how many the table seats.
func (s Setup) Capacity() int { return cmp.Or(s.Seats, rules.MostSeats) }

// StartsWhenFull reports whether the first game needs no word from the host.
func (s Setup) StartsWhenFull() bool { return s.Seats > 0 && !s.Wait }

// checked returns the setup with its blanks filled in, or what is wrong with it.
func (s Setup) checked() (Setup, error) {
	if s.Bots < 0 || s.Bots >= rules.MostSeats {
		return s, fmt.Errorf("--bots is from 0 to %d", rules.MostSeats-1)
	}
	if s.Seats == 0 && s.Bots > 0 {
		s.Seats = s.Bots + 1
	}
	switch {
	case s.Capacity() < rules.FewestSeats || s.Capacity() > rules.MostSeats:
		return s, fmt.Errorf("--seats is from %d to %d", rules.FewestSeats, rules.MostSeats)
	case s.Bots >= s.Capacity():
		return s, fmt.Errorf("--bots %d leaves you no seat among --seats %d", s.Bots, s.Seats)
	case s.Turn != 0 && (s.Turn < ShortestTurn || s.Turn > LongestTurn):
		return s, fmt.Errorf("--turn is from %s to %s, or off", Brief(ShortestTurn), Brief(LongestTurn))
	}
	var err error
	if s.Level, err = bot.ParseLevel(string(s.Level)); err != nil {
		return s, err
	}
	if s.Pace, err = ParsePace(string(s.Pace)); err != nil {
		return s, err
	}
	s.Options, err = s.Game.Resolve("", s.Options)
	return s, err
}

// changesFrom lists what differs from an earlier setup, as it would be typed.
func (s Setup) changesFrom(was Setup) []string {
	var changes []string
	note := func(changed bool, text string) {
		if changed {
			changes = append(changes, text)
		}
	}
	note(s.Game != was.Game, s.Game.Title)
	if s.Game != was.Game {
		was.Options = nil
	}
	changes = append(changes, s.Game.Changes(was.Options, s.Options)...)
	note(s.Capacity() != was.Capacity(), fmt.Sprint("seats ", s.Capacity()))
	note(s.Level != was.Level, "level "+string(s.Level))
	note(s.Turn != was.Turn, "turn "+Brief(s.Turn))
	note(s.Pace != was.Pace, "pace "+string(s.Pace))
	note(s.Public && !was.Public, "public")
	note(!s.Public && was.Public, "private")
	note(s.Coach && !was.Coach, "coach on")
	note(!s.Coach && was.Coach, "coach off")
	return changes
}

// Brief writes a turn clock as it is typed: "30s", "2m", "off".
func Brief(d time.Duration) string {
	if d == 0 {
		return rules.Off
	}
	return strings.NewReplacer("h0m0s", "h", "m0s", "m").Replace(d.String())
}

// savedSetup is a Setup as JSON, with its game by name.
type savedSetup struct {
	Name string `json:"game"`
	setupFields
}

type setupFields Setup

func (s Setup) MarshalJSON() ([]byte, error) {
	return json.Marshal(savedSetup{s.Game.Name, setupFields(s)})
}

func (s *Setup) UnmarshalJSON(data []byte) error {
	var saved savedSetup
	err := json.Unmarshal(data, &saved)
	if err == nil {
		*s = Setup(saved.setupFields)
		s.Game, err = games.Find(saved.Name)
	}
	return err
}
