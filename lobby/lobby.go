// Package lobby is where people meet: tables, seats, clocks, quick play, talk
// and tournaments.
//
// One goroutine owns each table and each tournament, and is reached only
// through its inbox. It never waits for a client: it leaves the latest view in
// each [Visitor]'s mailbox. Calls go one way, from a visitor to a tournament to
// a table, so they cannot deadlock.
package lobby

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"runtime"

	"undercup/limit"
	"undercup/rules"
)

// Config is what a lobby is made from. Only tests need more than a Store.
type Config struct {
	Store Store
	// Random is the source of codes, tokens and secrets.
	Random io.Reader
	// Dice makes a game's dice. They are the fair stream by default.
	Dice func(secret rules.Secret, seeds []string) rules.Roller
}

// ErrStopping ends every visit when the lobby closes.
var ErrStopping = errors.New("the server is stopping. Your seat and your game are saved: come back in a moment")

// Lobby is all the tables, and everyone online. It is safe for concurrent use.
type Lobby struct {
	store  Store
	dice   func(rules.Secret, []string) rules.Roller
	random *random

	crew   *crew
	rooms  *directory
	people *register
	hall   *hall
	quick  quickQueue
	// thinking has a slot for each bot that may think at once.
	thinking chan struct{}

	newAccounts, guesses, keptGames, practiceGames *limit.Budget
}

// Open starts a lobby, with every table and tournament that the store holds.
func Open(config Config) (*Lobby, error) {
	if config.Random == nil {
		config.Random = rand.Reader
	}
	if config.Dice == nil {
		config.Dice = func(secret rules.Secret, seeds []string) rules.Roller { return rules.NewStream(secret, seeds) }
	}
	l := &Lobby{
		store: config.Store, dice: config.Dice, random: &random{source: config.Random},
		crew: &crew{stopping: make(chan struct{})}, rooms: newDirectory(), people: newRegister(),
		// Half the cores are always left to people.
		thinking:    make(chan struct{}, max(1, runtime.GOMAXPROCS(0)/2)),
		newAccounts: limit.NewBudget(newAccountRate), guesses: limit.NewBudget(guessRate),
		keptGames: limit.NewBudget(keptGameRate), practiceGames: limit.NewBudget(practiceGameRate),
	}
	l.hall = newHall(l.crew, l.people)
	if err := l.restore(); err != nil {
		l.Close()
		return nil, fmt.Errorf("restoring the tables: %w", err)
	}
	return l, nil
}

// Close stops every table where it stands, and ends every visit.
func (l *Lobby) Close() {
	l.crew.stop()
	for _, v := range l.people.all() {
		v.end(ErrStopping)
	}
}
