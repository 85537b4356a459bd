package store

import (
	"errors"
	"strings"
	"time"

	"undercup/rules/games"
	"undercup/rules/record"
)

// ErrNoGame is also the answer for a game that is still in play.
var ErrNoGame = errors.New("no finished game has that id: games lists yours, and practice games are kept for a day")

// Game is a finished game. Its Script gives its record and the steps of its
// replay. A forgotten player's seat has an empty name.
type Game struct {
	record.Script
	Ended time.Time
	// KeptUntil is set for a practice game. Others are kept for good.
	KeptUntil time.Time
}

// Game returns the finished game with a typed id.
func (s *Store) Game(typedID string) (Game, error) {
	var (
		game          Game
		name          string
		secret, moves []byte
		seats         []struct {
			Seat
			Seed string
		}
	)
	err := s.reads.query(`
		SELECT g.id, r.game, options, ended, expires, secret, moves, `+seatsOfGame+`
		FROM games g JOIN house_rules r ON r.id = g.house_rules WHERE g.id = ? AND (expires IS NULL OR expires > ?)`,
		strings.ToLower(strings.TrimSpace(typedID)), now(),
	).one(ErrNoGame, &game.ID, &name, asJSON(&game.Options), unix{&game.Ended}, unix{&game.KeptUntil}, &secret, &moves, asJSON(&seats))
	if err != nil {
		return Game{}, err
	}
	copy(game.Secret[:], secret)
	for _, seat := range seats {
		game.Seats = append(game.Seats, record.Seat{Name: seat.Name, Bot: seat.Level != ""})
		game.Seeds = append(game.Seeds, seat.Seed)
	}
	if game.Game, err = games.Find(name); err != nil {
		return Game{}, err
	}
	game.Moves, err = unpackMoves(moves)
	return game, err
}
