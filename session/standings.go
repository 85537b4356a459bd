package session

import (
	"fmt"
	"time"

	"undercup/bot"
	"undercup/lobby"
	"undercup/player"
	"undercup/rules"
	"undercup/rules/games"
	"undercup/session/invite"
	"undercup/store"
)

const topLength = 20

var ratedUnit = rules.Unit{One: "rated game", Many: "rated games"}

type topCommand struct{ gameArgument }

func (c *topCommand) run(v *visit) error {
	game, err := games.Find(c.Game)
	if err != nil {
		return err
	}
	top, err := v.store.Top(game, topLength)
	if err != nil {
		return err
	}
	var lines []string
	if len(top) > 0 {
		lines = []string{game.Title, "", "RANK\tRATING\tGAMES WON\tBLUFFS HELD\tCALLS RIGHT\tNAME"}
	} else {
		lines = []string{fmt.Sprintf("Nobody is listed for %s yet. That takes quick-play games with %d other accounts.", game.Title, store.RivalsToList)}
	}
	for _, s := range top {
		lines = append(lines, fmt.Sprintf("%d\t%d\t%v\t%v\t%v\t%s", s.Rank, s.Rating, s.Games, s.Bluffs, s.Calls, s.Name))
	}
	return v.print(struct {
		Game    string           `json:"game"`
		Players []store.Standing `json:"players"`
	}{game.Name, append([]store.Standing{}, top...)}, lines...)
}

type meCommand struct{}

type profile struct {
	Name      string           `json:"name"`
	Guest     bool             `json:"guest"`
	Key       player.Key       `json:"key,omitempty"`
	Since     time.Time        `json:"since,omitzero"`
	Keys      int              `json:"keys"`
	Seat      lobby.Code       `json:"seat,omitempty"`
	Standings []store.Standing `json:"standings"`
}

func (*meCommand) run(v *visit) error {
	return v.asVisitor(func(visitor *lobby.Visitor) error {
		account := visitor.Account()
		held, _ := visitor.Held()
		me := profile{Name: account.Name, Guest: v.Origin.Key == "", Key: v.Origin.Key, Seat: held.Code, Standings: []store.Standing{}}
		if me.Guest {
			return v.print(me, "You are a guest, with a new name on each visit. Connect with an SSH key to keep a name, ratings and games.")
		}
		if account.ID != 0 {
			kept, err := v.store.Profile(account.ID)
			if err != nil {
				return err
			}
			me.Since, me.Keys, me.Standings = kept.Since, kept.Keys, append(me.Standings, kept.Standings...)
		}
		lines := []string{fmt.Sprintf("You are %s, by the key %s.", me.Name, me.Key)}
		if me.Seat != "" {
			lines = append(lines, fmt.Sprintf("You hold a seat at %s: %s", me.Seat, invite.Resume(v.Host, "")))
		}
		if len(me.Standings) == 0 {
			lines = append(lines, "You have finished no game yet: "+invite.Screen(v.Host, "play"))
		}
		for _, standing := range me.Standings {
			lines = append(lines, standingLines(standing)...)
		}
		return v.print(me, lines...)
	})
}

func standingLines(s store.Standing) []string {
	rating := "none yet"
	if s.RatedGames > 0 {
		rating = fmt.Sprintf("%d, from %s", s.Rating, ratedUnit.Count(s.RatedGames))
	}
	if s.Rank > 0 {
		rating += fmt.Sprintf("; rank %d", s.Rank)
	} else if s.ToMeet > 0 {
		rating += fmt.Sprintf("; meet %d more in quick play to be listed", s.ToMeet)
	}
	lines := []string{"", gameTitle(s.Game), "  Rating\t" + rating}
	add := func(label string, score store.Score) {
		if score.Of > 0 {
			lines = append(lines, "  "+label+"\t"+score.String())
		}
	}
	add("Games won", s.Games)
	add("Bluffs that held", s.Bluffs)
	add("Calls that were right", s.Calls)
	for _, level := range bot.Levels {
		add("Won against "+string(level)+" bots", s.Bots[level])
	}
	return lines
}

// gameTitle leaves the name of a game that this version does not have.
func gameTitle(name string) string {
	if game, err := games.Find(name); err == nil {
		return game.Title
	}
	return name
}
