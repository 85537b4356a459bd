package mexicobot

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"undercup/rules"
	"undercup/rules/mexico"
	"undercup/rules/rulestest"
)

// search tries every move and every roll through the rules themselves.
type search struct {
	t       *testing.T
	options rules.Options
	seats   int
	// payoff returns what each seat gets, once the search need go no further.
	payoff func(rules.View) []float64
	// visit is shown each choice, and what the chooser gets from either move.
	visit func(view rules.View, kept, rolled float64)
	known map[string][]float64
}

// line is a game so far.
type line struct {
	faces string
	plays []rules.Play
}

func (s *search) view(l line) rules.View {
	match := rules.NewMatch(mexico.Game, s.options, s.seats, &rulestest.Rigged{Faces: "6" + strings.Repeat("1", s.seats-1) + l.faces})
	require.NoError(s.t, match.Replay(l.plays))
	return match.View(match.Turn())
}

func (s *search) value(l line, view rules.View) []float64 {
	if payoff := s.payoff(view); payoff != nil {
		return payoff
	}
	r := view.Detail.(mexico.Rolling)
	key := fmt.Sprint(view.Standings[0].Stock, view.Standings[1].Stock, view.Standings[s.seats-1].Stock, r.Lead, r.Allowed, r.Used, r.MustRoll, r.Queue)
	for seat, cup := range r.Cups {
		key += fmt.Sprint(cup.Score(), cup.Rerolled && rules.Seat(seat) == view.Turn)
	}
	if known, ok := s.known[key]; ok {
		return known
	}
	again, choice := alternative(view)
	best := s.roll(l, rules.Play{Seat: view.You, Move: again})
	if choice {
		l.plays = append(slices.Clip(l.plays), rules.Play{Seat: view.You, Move: keep})
		kept := s.value(l, s.view(l))
		s.visit(view, kept[view.You], best[view.You])
		if kept[view.You] >= best[view.You] {
			best = kept
		}
	}
	s.known[key] = best
	return best
}

func (s *search) roll(l line, play rules.Play) []float64 {
	sum, ways := make([]float64, s.seats), 0.0
	for high := 1; high <= rules.Faces; high++ {
		for low := 1; low <= high; low++ {
			next := line{fmt.Sprint(l.faces, high, low), append(slices.Clip(l.plays), play)}
			view := s.view(next)
			if n := len(view.Moves); n > 0 && view.Moves[n-1].Detail.(mexico.Throw).Again > 0 {
				continue
			}
			weight := float64(1 + min(high-low, 1))
			ways += weight
			for seat, value := range s.value(next, view) {
				sum[seat] += weight * value
			}
		}
	}
	for seat := range sum {
		sum[seat] /= ways
	}
	return sum
}

// agrees checks each choice that can come up: a solver's two values, and that
// Hard takes the better.
func agrees(t *testing.T, flags string, seats int, from line, payoff func(rules.View) []float64, solver func(rules.View) (kept, rolled float64), tolerance float64) {
	options, err := rulestest.Resolve(mexico.Game, flags)
	require.NoError(t, err)
	choices := 0
	s := &search{t: t, options: options, seats: seats, payoff: payoff, known: map[string][]float64{}}
	s.visit = func(view rules.View, kept, rolled float64) {
		choices++
		solvedKept, solvedRolled := solver(view)
		require.InDelta(t, kept-rolled, solvedKept-solvedRolled, tolerance, "%+v", view.Detail)
		if move, _ := Hard(view, nil); move == keep {
			require.Greater(t, kept, rolled-tolerance)
		} else {
			require.Greater(t, rolled, kept-tolerance)
		}
	}
	s.value(from, s.view(from))
	require.Greater(t, choices, 100)
}

func TestADuelIsSolvedExactly(t *testing.T) {
	wins := func(view rules.View) []float64 {
		if !view.Over() {
			return nil
		}
		return []float64{float64(2 - view.Places[0]), float64(2 - view.Places[1])}
	}
	for _, flags := range []string{
		"--lives 1 --rolls 3",
		"--lives 2 --reroll on --penalty 31,66",
		"--lives 2 --rolls 2 --reroll on --mexico end --loser highest",
	} {
		t.Run(flags, func(t *testing.T) { agrees(t, flags, 2, line{}, wins, duelWorth, 1e-9) })
	}
}

func TestARoundOfThreeIsSolvedExactlyUpToATieBreak(t *testing.T) {
	lead := func(view rules.View) []float64 {
		r := view.Detail.(mexico.Rolling)
		if view.Round == 1 && r.Tied == nil {
			return nil
		}
		lives, total := make([]float64, 3), 0.0
		for seat, standing := range view.Standings {
			if lives[seat] = float64(standing.Stock); slices.Contains(r.Tied, rules.Seat(seat)) {
				lives[seat] -= 1 / float64(len(r.Tied))
			}
			total += lives[seat]
		}
		for seat := range lives {
			lives[seat] -= (total - lives[seat]) / 2
		}
		return lives
	}
	agrees(t, "--rolls 2 --mexico end", 3, line{}, lead, crowdWorth, 1e-9)

	// With more rules the whole round is too slow to search, so the leader has kept 43.
	kept := line{"43", []rules.Play{{Move: rules.Move{Verb: mexico.Roll}}, {Move: keep}}}
	agrees(t, "--reroll on --mexico end --loser highest --penalty 31", 3, kept, lead, crowdWorth, 1e-9)
	// The solver overlooks that two Mexicos leave a lone score, which cannot lose.
	agrees(t, "--reroll on", 3, kept, lead, crowdWorth, 0.1)
}

func TestEveryLevelPlaysLegallyUnderEveryRule(t *testing.T) {
	levels := []func(rules.View, *rand.Rand) (rules.Move, bool){Easy, Normal, Hard}
	for seed := range uint64(60) {
		random := rand.New(rand.NewPCG(seed, 0))
		match := rules.NewMatch(mexico.Game, rulestest.Options(mexico.Game, random), rulestest.Seats(random), rulestest.Dice{Rand: random})
		for !match.Over() {
			move, ok := levels[random.IntN(len(levels))](match.View(match.Turn()), random)
			require.True(t, ok)
			require.NoError(t, match.Apply(match.Turn(), move), "seed %d", seed)
		}
	}
}

func TestJudgePricesKeepingASureLoss(t *testing.T) {
	table := rulestest.Sit(t, mexico.Game, "--rolls 2", 2, "22 32 31")
	table.Play("roll", "roll", "roll")
	best, cost := Judge(table.View(1), keep)
	require.Equal(t, mexico.Roll, best.Verb)
	require.Greater(t, cost, 1.0)
}

// The leader of eight seats with three rolls has the most to work out.
func BenchmarkHardAtItsSlowest(b *testing.B) {
	table := rulestest.Sit(b, mexico.Game, "--rolls 3 --reroll on", 8, "43")
	table.Play("roll")
	for view := table.View(0); b.Loop(); {
		Hard(view, nil)
	}
}
