package poker_test

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"undercup/rules"
	"undercup/rules/poker"
	"undercup/rules/rulestest"
)

// randomGame has raises of every size, all-ins and leavers.
func randomGame(t *testing.T, seed uint64, visit func(rules.View)) rules.View {
	random := rand.New(rand.NewPCG(seed, 0))
	match := rules.NewMatch(poker.Game, rulestest.Options(poker.Game, random), rulestest.Seats(random), rulestest.Dice{Rand: random})
	for !match.Over() {
		view := match.View(rules.Nobody)
		visit(view)
		play := rulestest.Play(match, random)
		if least, most, ok := view.Detail.(poker.Betting).RaiseRange(play.Seat); ok && play.Move.Verb == poker.Raise {
			play.Move = poker.RaiseTo(least + random.IntN(1+random.IntN(most-least+1)))
		}
		if random.IntN(50) == 0 && !view.Standings[play.Seat].Left {
			play.Move = rules.Move{Verb: rules.Leave}
		}
		require.NoError(t, match.Apply(play.Seat, play.Move), "seed %d", seed)
	}
	return match.View(rules.Nobody)
}

func TestPointsOnlyChangeSeats(t *testing.T) {
	conserved := func(view rules.View) {
		betting, _ := view.Detail.(poker.Betting)
		total := betting.Pot
		for _, standing := range view.Standings {
			require.GreaterOrEqual(t, standing.Stock, 0)
			total += standing.Stock
		}
		require.Equal(t, len(view.Standings)*poker.Game.Stock(view.Options), total)
	}
	for seed := range uint64(300) {
		conserved(randomGame(t, seed, conserved))
	}
}

// Each point is followed on its own: the nth that any seat paid goes to the
// winner among the live seats that paid at least n.
func TestNoSeatWinsMoreFromAnotherThanItPutIn(t *testing.T) {
	sidePots := 0
	for seed := range uint64(300) {
		for _, round := range randomGame(t, seed, func(rules.View) {}).Rounds {
			showdown := round.Detail.(poker.Showdown)
			sidePots += len(showdown.Pots) - 1
			change := make([]int, len(round.Change))
			for payer, stake := range showdown.Stakes {
				for n := 1; n <= stake.Paid; n++ {
					rivals := showdown.Seats(func(s poker.Stake) bool { return s.Live() && s.Paid >= n })
					change[payer]--
					change[winnerAmong(t, showdown, rivals)]++
				}
			}
			require.Equal(t, change, round.Change, "seed %d, round %d", seed, round.Number)
		}
	}
	require.Greater(t, sidePots, 300)
}

// winnerAmong looks at the pots only for the luck of a roll-off.
func winnerAmong(t *testing.T, showdown poker.Showdown, seats []rules.Seat) rules.Seat {
	strength := func(seat rules.Seat) int { return showdown.Hands[seat].Strength() }
	best := slices.MaxFunc(seats, func(a, b rules.Seat) int { return strength(a) - strength(b) })
	for _, pot := range showdown.Pots {
		if slices.Equal(pot.Seats, seats) && pot.RollOff != nil {
			require.Equal(t, strength(best), strength(pot.Winner))
			return pot.Winner
		}
	}
	return best
}

func TestAFoldedHandIsNeverShown(t *testing.T) {
	folds := 0
	for seed := range uint64(100) {
		for _, round := range randomGame(t, seed, func(rules.View) {}).Rounds {
			for _, play := range round.Moves {
				if play.Move.Verb == poker.Fold {
					folds++
					require.Nil(t, round.Dice[play.Seat])
					require.Zero(t, round.Detail.(poker.Showdown).Hands[play.Seat])
				}
			}
		}
	}
	require.Greater(t, folds, 100)
}
