package line

import (
	"time"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules"
)

// state is a table as scripts read it. Add to it, and never rename.
type state struct {
	Type       string        `json:"type"`
	Table      lobby.Code    `json:"table"`
	Game       string        `json:"game"`
	ID         string        `json:"id"`
	Phase      lobby.Phase   `json:"phase"`
	Seq        int           `json:"seq"`
	Round      int           `json:"round"`
	You        *rules.Seat   `json:"you"`
	Turn       *rules.Seat   `json:"turn"`
	Host       *rules.Seat   `json:"host"`
	Commitment string        `json:"commitment"`
	Played     string        `json:"played,omitempty"`
	Token      lobby.Token   `json:"token,omitempty"`
	Tournament lobby.Code    `json:"tournament,omitempty"`
	Rated      bool          `json:"rated,omitempty"`
	Practice   bool          `json:"practice,omitempty"`
	Watchers   int           `json:"watchers,omitempty"`
	Options    rules.Options `json:"options"`
	Deadline   *time.Time    `json:"deadline"`
	Seats      []seat        `json:"seats"`
	Dice       rules.Dice    `json:"dice"`
	Moves      []rules.Play  `json:"moves"`
	Legal      []rules.Move  `json:"legal"`
	Last       *rules.Round  `json:"last"`
	Places     []int         `json:"places,omitempty"`
	Winners    []rules.Seat  `json:"winners"`
}

type seat struct {
	Name    string    `json:"name"`
	Bot     bool      `json:"bot"`
	Away    bool      `json:"away"`
	Stock   int       `json:"stock"`
	Bet     *int      `json:"bet,omitempty"`
	Sips    *int      `json:"sips,omitempty"`
	Lost    *int      `json:"lost,omitempty"`
	Level   bot.Level `json:"level,omitempty"`
	StandIn bool      `json:"stand_in,omitempty"`
	Gone    bool      `json:"gone,omitempty"`
	Ready   bool      `json:"ready,omitempty"`
	Seed    string    `json:"seed,omitempty"`
	Wins    int       `json:"wins,omitempty"`
}

// stateLine is the state with the fields of the game's own detail joined on.
func stateLine(v *lobby.TableView, token lobby.Token) []byte {
	object := encode(stateOf(v, token))
	if v.Game.Detail == nil {
		return object
	}
	if detail := encode(v.Game.Detail); len(detail) > len("{}") {
		object[len(object)-1] = ','
		object = append(object, detail[1:]...)
	}
	return object
}

func stateOf(v *lobby.TableView, token lobby.Token) state {
	game := v.Game
	s := state{
		Type: "state", Table: v.Code, Game: v.Setup.Game.Name, ID: v.GameID, Phase: v.Phase,
		Seq: game.Seq, Round: game.Round, You: unless(rules.Nobody, v.You), Host: unless(rules.Nobody, v.Host),
		Commitment: v.Commitment, Played: v.Played, Token: token, Tournament: v.Tournament,
		Rated: v.Rated, Practice: v.Practice, Watchers: v.Watchers, Options: v.Setup.Options,
		Deadline: unless(time.Time{}, v.Deadline.UTC().Truncate(time.Millisecond)),
		Seats:    make([]seat, len(v.Seats)), Dice: list(game.Dice), Moves: list(game.Moves), Legal: list(game.Legal),
		Last: game.Last(), Places: game.Places, Winners: list(rules.Winners(game.Places)),
	}
	if v.Phase == lobby.Playing {
		s.Turn = unless(rules.Nobody, game.Turn)
	}
	for i := range v.Seats {
		s.Seats[i] = seatOf(v, i)
	}
	return s
}

func seatOf(v *lobby.TableView, i int) seat {
	who := v.Seats[i]
	s := seat{
		Name: who.Name, Bot: who.Bot(), Away: who.Away, Level: who.Level, StandIn: who.StandIn,
		Gone: who.Gone, Ready: who.Ready, Seed: who.Seed, Wins: who.Wins,
	}
	if v.Phase == lobby.Waiting {
		s.Stock = v.Setup.Game.Stock(v.Setup.Options)
		return s
	}
	s.Stock = v.Game.Standings[i].Stock
	if v.Game.Options.On(rules.Sips) {
		s.Sips = &v.Game.Standings[i].Lost
	}
	if fixedRounds(v) > 0 {
		s.Lost = &v.Game.Standings[i].Lost
	}
	if v.Game.Bets != nil {
		s.Bet = &v.Game.Bets[i]
	}
	return s
}
