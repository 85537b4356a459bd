package main

import (
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"

	"undercup/bot"
	"undercup/rules"
)

// row is one line of the table: a hero against its rivals, one to a seat.
type row struct {
	name    string
	game    *rules.Game
	options rules.Options // as typed; the rest are the defaults
	hero    bot.Strategy
	rivals  []bot.Strategy
	target  float64 // the share of games to win, if there is one
}

// level is one of the product's own bots.
func level(level bot.Level) bot.Strategy {
	return func(view rules.View, random *rand.Rand) (rules.Move, bool) { return bot.Choose(level, view, random) }
}

// play moves the hero one seat on with each game. Only the seat on turn is asked to move.
func (r row) play(games int, seed uint64) (score, error) {
	options, err := r.game.Resolve("", r.options)
	if err != nil {
		return score{}, err
	}
	runtime.LockOSThread() // for the clock
	defer runtime.UnlockOSThread()
	total := score{games: games}
	for game := range games {
		hero := rules.Seat(game % (len(r.rivals) + 1))
		seats := slices.Insert(slices.Clone(r.rivals), int(hero), r.hero)
		random := rand.New(rand.NewPCG(seed, uint64(game)))
		match := rules.NewMatch(r.game, options, len(seats), roller{rand.New(rand.NewPCG(random.Uint64(), 0))})
		for !match.Over() {
			seat := match.Turn()
			view := match.View(seat)
			start := clock()
			move, _ := seats[seat](view, random)
			if seat == hero {
				total.times = append(total.times, clock()-start)
			}
			if err := match.Apply(seat, move); err != nil {
				return score{}, fmt.Errorf("%s, game %d: seat %d played %q: %w", r.name, game, seat, move, err)
			}
		}
		if winners := rules.Winners(match.View(rules.Nobody).Places); slices.Contains(winners, hero) {
			total.wins += 1 / float64(len(winners))
		}
	}
	return total, nil
}

type roller struct{ *rand.Rand }

func (r roller) Roll() rules.Face { return rules.Face(1 + r.IntN(rules.Faces)) }
