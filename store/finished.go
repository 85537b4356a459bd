package store

import (
	"database/sql"
	"time"

	"undercup/lobby"
	"undercup/player"
	"undercup/rules"
)

// PracticeLife is how long the record of a practice game is kept.
const PracticeLife = 24 * time.Hour

// finished is a game summed up, so that the one writer has the least to do.
type finished struct {
	*lobby.Finished
	moves          []byte
	ended, expires time.Time
	// places has those who forfeited last.
	places []int
	// tallies is what the game adds for each seat.
	tallies []Tally
}

func sumUp(game *lobby.Finished) *finished {
	f := &finished{Finished: game, moves: packMoves(game.Script.Moves), ended: time.Now()}
	if game.Practice {
		f.expires = f.ended.Add(PracticeLife)
	}
	forfeits := make([]bool, len(game.Sitters))
	for seat, sitter := range game.Sitters {
		forfeits[seat] = sitter.Forfeit
	}
	f.places = rules.PlaceLast(game.End.Places, forfeits)
	f.tallies = tallyGame(game, f.places)
	return f
}

func (f *finished) insert(tx *statements) error {
	var houseRules, number int64
	script := &f.Script
	// The idle update has RETURNING name a row that is already there.
	err := tx.query(`INSERT INTO house_rules (game, options) VALUES (?, ?) ON CONFLICT DO UPDATE SET game = game RETURNING id`,
		script.Game.Name, asJSON(&script.Options)).one(nil, &houseRules)
	if err != nil {
		return err
	}
	err = tx.query(`INSERT INTO games (id, house_rules, ended, expires, rounds, secret, moves) VALUES (?, ?, ?, ?, ?, ?, ?) RETURNING number`,
		script.ID, houseRules, unix{&f.ended}, unix{&f.expires}, len(f.End.Rounds), script.Secret[:], f.moves).one(nil, &number)
	if err != nil {
		return err
	}
	for seat, sitter := range f.Sitters {
		account := sql.Null[player.ID]{V: sitter.Owner.Account, Valid: sitter.Owner.Account != 0}
		name := sql.NullString{String: script.Seats[seat].Name, Valid: !account.Valid}
		err := tx.exec(`INSERT INTO seats (game, seat, account, name, level, seed, place) VALUES (?, ?, ?, ?, ?, ?, ?)`,
			number, seat, account, name, sitter.Level, script.Seeds[seat], f.End.Places[seat])
		if err != nil {
			return err
		}
	}
	return f.credit(tx, number)
}
