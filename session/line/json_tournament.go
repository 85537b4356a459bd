package line

import (
	"time"

	"undercup/bot"
	"undercup/lobby"
)

// tournament is a tournament as scripts read it. Add to it, and never rename.
type tournament struct {
	Type     string         `json:"type"`
	Code     lobby.Code     `json:"tournament"`
	Format   lobby.Format   `json:"format"`
	Games    []string       `json:"games"`
	Phase    lobby.Phase    `json:"phase"`
	You      *int           `json:"you"`
	Host     *int           `json:"host"`
	Token    lobby.Token    `json:"token,omitempty"`
	Next     *time.Time     `json:"next"`
	Entrants []entrant      `json:"entrants"`
	Rounds   [][]lobby.Heat `json:"rounds"`
	Winners  []int          `json:"winners"`
}

type entrant struct {
	Name   string    `json:"name"`
	Bot    bool      `json:"bot"`
	Away   bool      `json:"away"`
	Gone   bool      `json:"gone"`
	Out    bool      `json:"out"`
	Points int       `json:"points"`
	Place  int       `json:"place"`
	Level  bot.Level `json:"level,omitempty"`
}

func tournamentOf(v *lobby.TournamentView, token lobby.Token) tournament {
	t := tournament{
		Type: "tournament", Code: v.Code, Format: v.Plan.Format, Phase: v.Phase, Token: token,
		You: unless(lobby.NoEntrant, v.You), Host: unless(lobby.NoEntrant, v.Host),
		Next:     unless(time.Time{}, v.NextAt.UTC().Truncate(time.Millisecond)),
		Entrants: make([]entrant, len(v.Entrants)), Rounds: list(v.Rounds), Winners: list(champions(v)),
	}
	for _, setup := range v.Plan.Series {
		t.Games = append(t.Games, setup.Game.Name)
	}
	for i, e := range v.Entrants {
		t.Entrants[i] = entrant{e.Name, e.Level != "", e.Away, e.Gone, e.Out, e.Points, e.Place, e.Level}
	}
	return t
}

// champions are the entrants in first place at the end.
func champions(v *lobby.TournamentView) []int {
	var first []int
	for i, e := range v.Entrants {
		if v.Phase == lobby.Over && e.Place == 1 {
			first = append(first, i)
		}
	}
	return first
}
