package session

import (
	"cmp"
	"fmt"

	"undercup/lobby"
	"undercup/session/invite"
)

type tablesCommand struct{}

type listing struct {
	Table  lobby.Code  `json:"table"`
	Game   string      `json:"game"`
	Phase  lobby.Phase `json:"phase"`
	Open   bool        `json:"open"`
	Quick  bool        `json:"quick"`
	Host   string      `json:"host"`
	People int         `json:"people"`
	Bots   int         `json:"bots"`
	Seats  int         `json:"seats"`
	Rules  string      `json:"rules"`
}

func (*tablesCommand) run(v *visit) error {
	hall := v.lobby.Hall()
	result := struct {
		Online int       `json:"online"`
		Public int       `json:"public"`
		Tables []listing `json:"tables"`
	}{hall.Online, hall.Public, []listing{}}
	if len(hall.Tables) == 0 {
		return v.print(result, fmt.Sprintf("%d online, and no public table. Start a game: %s", hall.Online, invite.Screen(v.Host, "play")))
	}
	lines := []string{"CODE\tGAME\tSEATS\tPHASE\tRULES\tHOST"}
	for _, t := range hall.Tables {
		result.Tables = append(result.Tables, listing{t.Code, t.Game.Name, t.Phase, t.Open(), t.Quick, t.Host, t.People, t.Bots, t.Capacity, t.Rules})
		lines = append(lines, fmt.Sprintf("%s\t%s\t%d of %d\t%s\t%s\t%s",
			t.Code, t.Game.Title, t.People+t.Bots, t.Capacity, t.Phase, cmp.Or(t.Rules, "standard"), cmp.Or(t.Host, "-")))
	}
	return v.print(result, append(lines, "",
		fmt.Sprintf("%d of %d public tables; %d online. Sit down: %s", len(hall.Tables), hall.Public, hall.Online, invite.Join(v.Host, "CODE")))...)
}
