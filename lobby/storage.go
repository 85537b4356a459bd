package lobby

import (
	"errors"

	"undercup/player"
	"undercup/rules"
	"undercup/rules/record"
)

// Store is what the lobby needs kept. Its methods are called from many
// goroutines, and those that write return once the write is on disk.
type Store interface {
	// Commit makes all of a change, or none of it.
	Commit(Change) error
	// Load returns all that is live. What it cannot read, it sets aside and logs.
	Load() ([]LiveTable, []SavedTournament, error)
	// SetAside keeps a table that cannot be replayed, out of Load's way.
	SetAside(code Code, why error) error

	// Account returns the zero Account for a key that has none.
	Account(player.Key) (player.Account, error)
	// CreateAccount returns the key's account if it already has one.
	CreateAccount(player.Origin, player.Account) (player.Account, error)
	Rename(id player.ID, name string) error
	SaveSettings(player.ID, player.Settings) error
	NameTaken(name string) (bool, error)
}

// ErrNameTaken is a Store's refusal of a name that another account has.
var ErrNameTaken = errors.New("that name is taken")

// Change is one atomic write about one table or tournament. Its parts apply in
// the order of its fields, and any may be absent.
type Change struct {
	Code       Code
	ClearMoves bool
	Table      *SavedTable
	Tournament *SavedTournament
	Move       *SavedMove
	Finished   *Finished
	// Drop removes the table and its moves, or the tournament.
	Drop bool
	// Patient lets the change wait a moment, to share a commit with others.
	Patient bool
}

// SavedTable is all of a table that outlives the process, but for its moves.
// Its JSON is a storage format: add to it, and never rename.
type SavedTable struct {
	Code       Code     `json:"code"`
	Setup      Setup    `json:"setup"`
	Quick      bool     `json:"quick,omitempty"`
	Tournament Code     `json:"tournament,omitempty"`
	Host       Owner    `json:"host,omitzero"`
	Sitters    []Sitter `json:"sitters"`
	// Games counts the games finished here.
	Games int `json:"games,omitempty"`
	// Secret is for the next game.
	Secret rules.Secret `json:"secret"`
	// Deal is the game in play or just over, and nil while the table waits.
	Deal *Deal `json:"deal,omitempty"`
}

// Sitter is who is in one seat.
type Sitter struct {
	Member
	Seed string `json:"seed,omitempty"`
	Wins int    `json:"wins,omitempty"`
	// StandIn is set while a bot plays for an owner who stalled or dropped.
	StandIn bool `json:"stand_in,omitempty"`
	// Forfeit is set if the owner was not playing the seat when its game ended.
	Forfeit bool `json:"forfeit,omitempty"`
	// Household is shared by the seats at one address, which is itself not kept.
	Household int `json:"household,omitempty"`
}

// Deal is what fixes one game's dice, and how the game counts.
type Deal struct {
	ID     string       `json:"id"`
	Secret rules.Secret `json:"secret"`
	Seeds  []string     `json:"seeds"`
	Rated  bool         `json:"rated,omitempty"`
	// Practice is one person's game at instant pace. Its record is kept for a day.
	Practice bool `json:"practice,omitempty"`
}

// SavedMove is one move of a table's game. Seq counts the moves before it.
type SavedMove struct {
	Seq  int
	Seat rules.Seat
	Move rules.Move
}

// LiveTable is a table with the moves of its Deal, in order.
type LiveTable struct {
	SavedTable
	Moves []rules.Play
}

// Finished is a game that is over.
type Finished struct {
	Script record.Script
	// End is the watchers' last view: its rounds and places.
	End rules.View
	// Sitters are by seat. For ratings, those with Forfeit place last.
	Sitters         []Sitter
	Rated, Practice bool
}

// SavedTournament is all of a tournament that outlives the process. Its JSON is
// a storage format too.
type SavedTournament struct {
	Code     Code     `json:"code"`
	Plan     Plan     `json:"plan"`
	Host     Owner    `json:"host,omitzero"`
	Entrants []Member `json:"entrants"`
	Rounds   [][]Heat `json:"rounds,omitempty"`
	Over     bool     `json:"over,omitempty"`
}
