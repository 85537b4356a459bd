package store

import (
	"time"

	"undercup/bot"
	"undercup/player"
)

// PageSize is how many games a page of history has.
const PageSize = 20

// History is one page of a player's finished games, the latest first.
type History struct {
	Games []Played `json:"games"`
	Page  int      `json:"page"`
	More  bool     `json:"more"`
}

// Played is a finished game, from one player's seat.
type Played struct {
	ID    string    `json:"id"`
	Game  string    `json:"game"`
	Ended time.Time `json:"ended"`
	// KeptUntil is set for a practice game. Others are kept for good.
	KeptUntil time.Time `json:"kept_until,omitzero"`
	Rounds    int       `json:"rounds"`
	// You is the player's seat, among Seats.
	You   int    `json:"you"`
	Seats []Seat `json:"seats"`
	// RatingChange is nil for a game that was not rated.
	RatingChange *int `json:"rating_change"`
}

// Place is where the player finished, from 1.
func (p Played) Place() int { return p.Seats[p.You].Place }

// Seat is who sat in one seat of a finished game.
type Seat struct {
	// Name is an account's name today, and empty if it has been forgotten.
	Name string `json:"name"`
	// Level is set for a bot alone.
	Level bot.Level `json:"level,omitempty"`
	Place int       `json:"place"`
}

// seatsOfGame reads the seats of the game g as JSON.
const seatsOfGame = `(
	SELECT json_group_array(json_object('name', coalesce(a.name, s.name, ''), 'level', level, 'place', place, 'seed', seed) ORDER BY seat)
	FROM seats s LEFT JOIN accounts a ON a.id = s.account WHERE s.game = g.number)`

// Games returns a page, from 1, of an account's history.
func (s *Store) Games(id player.ID, page int) (History, error) {
	const lastPage = 1 << 24 // keeps the offset from overflowing
	history := History{Games: []Played{}, Page: max(page, 1)}
	var p Played
	err := s.reads.query(`
		SELECT g.id, r.game, ended, expires, rounds, h.seat, change, `+seatsOfGame+`
		FROM history h JOIN games g ON g.number = h.game JOIN house_rules r ON r.id = g.house_rules
		WHERE h.account = ? AND (expires IS NULL OR expires > ?) ORDER BY h.game DESC LIMIT ? OFFSET ?`,
		id, now(), PageSize+1, (min(history.Page, lastPage)-1)*PageSize,
	).each(func() { history.Games = append(history.Games, p) },
		&p.ID, &p.Game, unix{&p.Ended}, unix{&p.KeptUntil}, &p.Rounds, &p.You, &p.RatingChange, asJSON(&p.Seats))
	if history.More = len(history.Games) > PageSize; history.More {
		history.Games = history.Games[:PageSize]
	}
	return history, err
}
