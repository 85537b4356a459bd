// Package rulestest makes random and rigged games, for the tests of any package.
package rulestest

import (
	"math/rand/v2" //nolint:depguard // only tests import this package
	"strconv"

	"undercup/rules"
)

// Options draws house rules that a table could have, under any preset.
func Options(game *rules.Game, random *rand.Rand) rules.Options {
	for {
		typed := rules.Options{}
		for _, option := range game.Options {
			if random.IntN(2) == 0 {
				typed[option.Name] = value(option, random)
			}
		}
		if options, err := game.Resolve(pick(game.Presets, random).Name, typed); err == nil {
			return options
		}
	}
}

func value(option *rules.Option, random *rand.Rand) string {
	if option.Choices != nil {
		return pick(option.Values(), random)
	}
	// Small numbers make short games, and meet the edges of the rules sooner.
	span := option.Most - option.Least + 1
	if random.IntN(4) > 0 {
		span = min(span, 6)
	}
	return strconv.Itoa(option.Least + random.IntN(span))
}

// Seats draws how many play.
func Seats(random *rand.Rand) int {
	return rules.FewestSeats + random.IntN(rules.MostSeats-rules.FewestSeats+1)
}

// Play draws a legal move, now and then one out of turn, in a game that is not over.
func Play(match *rules.Match, random *rand.Rand) rules.Play {
	seat := rules.Seat(random.IntN(len(match.View(rules.Nobody).Standings)))
	if random.IntN(8) > 0 || len(match.Legal(seat)) == 0 {
		seat = match.Turn()
	}
	return rules.Play{Seat: seat, Move: pick(match.Legal(seat), random)}
}

func pick[T any](from []T, random *rand.Rand) T { return from[random.IntN(len(from))] }

// Dice are fair dice from a seeded source.
type Dice struct{ *rand.Rand }

func (d Dice) Roll() rules.Face { return rules.Face(1 + d.IntN(rules.Faces)) }

// Rigged dice show the digits of a text in turn, then 6, 5, 4 … for ever.
type Rigged struct {
	Faces string
	drawn int
}

func (r *Rigged) Roll() rules.Face {
	for r.Faces != "" {
		digit := r.Faces[0]
		if r.Faces = r.Faces[1:]; '1' <= digit && digit <= '6' {
			return rules.Face(digit - '0')
		}
	}
	r.drawn++
	return rules.Face(rules.Faces - (r.drawn-1)%rules.Faces)
}

// Names are those of a table's seats, as told to one of them.
func Names(seats int, you rules.Seat) rules.Names {
	return rules.Names{Seats: []string{"ana", "bo", "cy", "di", "ed", "flo", "gus", "hal"}[:seats], You: you}
}
