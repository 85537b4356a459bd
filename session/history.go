package session

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"strings"
	"time"

	"undercup/rules/record"
	"undercup/session/invite"
	"undercup/store"
)

const (
	timeLayout = "2006-01-02 15:04"
	// nameless stands for a player who has been forgotten.
	nameless = "(nameless)"
)

type gamesCommand struct {
	Page int `default:"1" placeholder:"N" help:"Go back to an older page"`
}

func (c *gamesCommand) run(v *visit) error {
	if c.Page < 1 {
		return errors.New("--page counts from 1")
	}
	account, err := v.account()
	if err != nil && !errors.Is(err, store.ErrNoAccount) {
		return err
	}
	history, err := v.store.Games(account.ID, c.Page)
	if err != nil {
		return err
	}
	if len(history.Games) == 0 {
		history.Games = []store.Played{}
		return v.print(history, "No finished games here. Play one: "+invite.Screen(v.Host, "play"))
	}
	lines := []string{"ID\tENDED (UTC)\tGAME\tPLACE\tRATING\tWITH"}
	for _, game := range history.Games {
		lines = append(lines, playedLine(game))
	}
	lines = append(lines, "", "Go through one: "+invite.Screen(v.Host, "replay ID"))
	if history.More {
		lines = append(lines, "Older games: "+v.ssh(fmt.Sprint("games --page ", c.Page+1)))
	}
	return v.print(history, lines...)
}

func playedLine(game store.Played) string {
	rating := "-"
	if game.RatingChange != nil {
		rating = fmt.Sprintf("%+d", *game.RatingChange)
	}
	var others []string
	for i, seat := range game.Seats {
		if i != game.You {
			others = append(others, seatName(seat.Name, seat.Level != ""))
		}
	}
	line := fmt.Sprintf("%s\t%s\t%s\t%d of %d\t%s\t%s", game.ID, game.Ended.UTC().Format(timeLayout),
		gameTitle(game.Game), game.Place(), len(game.Seats), rating, strings.Join(others, ", "))
	if !game.KeptUntil.IsZero() {
		line += "; practice, kept for a day"
	}
	return line
}

func seatName(name string, isBot bool) string {
	if isBot {
		return name + " (bot)"
	}
	return cmp.Or(name, nameless)
}

type idArgument struct {
	ID string `arg:"" name:"id" help:"A finished game's id, as games lists it"`
}

type recordCommand struct{ idArgument }

func (c *recordCommand) run(v *visit) error {
	game, err := v.store.Game(c.ID)
	if err != nil {
		return err
	}
	whole, err := game.Record()
	if err != nil {
		return err
	}
	return json.NewEncoder(v.stdout).Encode(struct {
		*record.Record
		KeptUntil time.Time `json:"kept_until,omitzero"`
	}{whole, game.KeptUntil})
}
