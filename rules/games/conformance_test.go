package games_test

import (
	"encoding/json"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"undercup/rules"
	"undercup/rules/games"
	"undercup/rules/rulestest"
)

// trial is one seeded random game under random house rules.
type trial struct {
	*testing.T
	*rules.Match
	game    *rules.Game
	options rules.Options
	seats   int
	seed    uint64
	random  *rand.Rand
	plays   []rules.Play
}

// eachTrial runs a check on so many games of each kind, at every number of seats.
func eachTrial(t *testing.T, trials uint64, check func(*trial)) {
	for _, game := range games.All {
		t.Run(game.Name, func(t *testing.T) {
			for seed := range trials {
				random := rand.New(rand.NewPCG(seed, 0))
				g := &trial{
					game: game, options: rulestest.Options(game, random), seed: seed, random: random,
					seats: rules.FewestSeats + int(seed)%(rules.MostSeats-rules.FewestSeats+1),
				}
				g.Match = rules.NewMatch(game, g.options, g.seats, g.dice())
				t.Run(fmt.Sprint(seed), func(t *testing.T) {
					g.T = t
					t.Logf("%d seats, %v", g.seats, g.options)
					check(g)
				})
			}
		})
	}
}

func (g *trial) dice() rules.Roller { return rulestest.Dice{Rand: rand.New(rand.NewPCG(g.seed, 1))} }

// playOut calls visit at the deal and after each move. Some seats leave, and
// some games are stopped.
func (g *trial) playOut(visit func()) {
	for visit(); !g.Over(); visit() {
		require.Less(g, g.Seq(), 50_000, "the game does not end")
		play := rulestest.Play(g.Match, g.random)
		seat := rules.Seat(g.random.IntN(g.seats))
		if luck := g.random.IntN(100); luck == 0 && g.seed%3 == 0 {
			play = rules.Play{Seat: seat, Move: rules.Move{Verb: rules.Stop}}
		} else if luck == 1 && g.In(seat) && !g.View(seat).Standings[seat].Left {
			play = rules.Play{Seat: seat, Move: rules.Move{Verb: rules.Leave}}
		}
		require.NoError(g, g.Apply(play.Seat, play.Move), "seat %d, %v", play.Seat, play.Move)
		g.plays = append(g.plays, play)
	}
}

// anyone is a random seat, or a watcher.
func (g *trial) anyone() rules.Seat { return rules.Seat(g.random.IntN(g.seats+1) - 1) }

// dump writes out all that can change in a view. Of the finished rounds it has
// only the last, since each was the last once.
func dump(view rules.View) string {
	var last rules.Round
	if view.Last() != nil {
		last = *view.Last()
	}
	return fmt.Sprint(view.Seq, view.Round, view.Turn, view.Standings, view.Sight, view.Moves, last, view.Legal, view.Places)
}

func TestEveryGameEndsWithPlacesAndAddsUp(t *testing.T) {
	eachTrial(t, 140, func(g *trial) {
		g.playOut(func() {})
		end := g.View(rules.Nobody)
		require.Equal(g, rules.Nobody, end.Turn)
		require.ErrorIs(g, g.Apply(0, rules.Move{Verb: rules.Stop}), rules.ErrOver)

		stock, lost, moves := slices.Repeat([]int{g.game.Stock(g.options)}, g.seats), make([]int, g.seats), 0
		for _, round := range end.Rounds {
			moves += len(round.Moves)
			for seat := range stock {
				stock[seat] += round.Change[seat]
				if slices.Contains(round.Losers, rules.Seat(seat)) {
					lost[seat]++
				}
			}
		}
		require.Len(g, g.plays, moves, "every move is in a round")
		for seat, standing := range end.Standings {
			require.Equal(g, stock[seat], standing.Stock)
			require.Equal(g, lost[seat], standing.Lost, "at most one sip a round")
			require.Equal(g, standing.Stock == 0, standing.Out)
			if standing.Left {
				require.Equal(g, max(2, slices.Max(end.Places)), end.Places[seat], "a leaver places last")
			}
		}
	})
}

func TestTheWinnerOfTheRollOffStartsAndPlayGoesClockwise(t *testing.T) {
	for _, game := range games.All {
		options, err := game.Resolve("", nil)
		require.NoError(t, err)
		match := rules.NewMatch(game, options, 3, &rulestest.Rigged{Faces: "255 41"})
		for _, seat := range []rules.Seat{1, 2, 0} {
			require.Equal(t, seat, match.Turn(), game.Name)
			require.NoError(t, match.Apply(seat, match.Legal(seat)[0]))
		}
	}
}

func TestAReplayOfTheMovesAsTextGivesTheSameGame(t *testing.T) {
	eachTrial(t, 35, func(g *trial) {
		g.playOut(func() {})
		text, err := json.Marshal(g.plays)
		require.NoError(g, err)
		var plays []rules.Play
		require.NoError(g, json.Unmarshal(text, &plays))
		again := rules.NewMatch(g.game, g.options, g.seats, g.dice())
		require.NoError(g, again.Replay(plays))
		require.Equal(g, g.View(0), again.View(0))
	})
}

// listed reports whether a move is legal. A move with one number is listed by
// its least and greatest alone.
func listed(legal []rules.Move, move rules.Move) bool {
	alike := func(m rules.Move) bool { return m.Verb == move.Verb && m.Face == 0 && move.Face == 0 }
	return slices.Contains(legal, move) ||
		slices.ContainsFunc(legal, func(m rules.Move) bool { return alike(m) && m.N < move.N }) &&
			slices.ContainsFunc(legal, func(m rules.Move) bool { return alike(m) && m.N > move.N })
}

// guess is a move of any game, or one a step away from a legal one.
func (g *trial) guess() rules.Move {
	actions := games.All[g.random.IntN(len(games.All))].Actions
	if g.random.IntN(4) > 0 {
		actions = g.game.Actions
	}
	move := rules.Move{Verb: actions[g.random.IntN(len(actions))].Verb}
	if legal := g.Legal(g.Turn()); g.random.IntN(2) == 0 {
		move = legal[g.random.IntN(len(legal))]
	}
	if g.random.IntN(2) == 0 {
		move.N += g.random.Int32N(3) - 1
	}
	if g.random.IntN(4) == 0 {
		move.Face += rules.Face(g.random.IntN(3) - 1)
	}
	return move
}

func TestLegalAndAcceptedAgreeAndARefusalChangesNothing(t *testing.T) {
	eachTrial(t, 21, func(g *trial) {
		// The twin is never sent a refused move, so it shows any trace of one.
		twin := rules.NewMatch(g.game, g.options, g.seats, g.dice())
		for !g.Over() {
			seat, move := g.Turn(), g.guess()
			if g.random.IntN(3) == 0 {
				seat = g.anyone()
			}
			legal := listed(g.Legal(seat), move)
			err := g.Apply(seat, move)
			require.Equal(g, legal, err == nil, "seat %d, %v: %v", seat, move, err)
			if legal {
				require.NoError(g, twin.Apply(seat, move))
				seat = g.anyone()
				require.Equal(g, dump(twin.View(seat)), dump(g.View(seat)))
			}
		}
	})
}

func TestAViewNeverChangesOnceCut(t *testing.T) {
	eachTrial(t, 14, func(g *trial) {
		var views []rules.View
		var dumps []string
		g.playOut(func() {
			view := g.View(g.anyone())
			views, dumps = append(views, view), append(dumps, dump(view))
		})
		for i, view := range views {
			require.Equal(g, dumps[i], dump(view))
		}
	})
}

func TestTheNarratorAlwaysHasASentence(t *testing.T) {
	eachTrial(t, 70, func(g *trial) {
		sentence := func(text string) {
			if !strings.HasSuffix(text, ".") && !strings.HasSuffix(text, "!") || strings.Contains(text, "%!") || strings.Contains(text, "  ") {
				g.Fatalf("%q is not a sentence", text)
			}
		}
		g.playOut(func() {
			if g.Over() {
				return
			}
			view := g.View(g.anyone())
			require.NotEmpty(g, g.game.Tell.Summary(view))
			if view.Dice != nil {
				sentence(g.game.Tell.Hand(view))
			}
			if len(view.Legal) > 0 {
				sentence(g.game.Tell.Choice(view))
			}
			sentence(g.game.Tell.Choice(g.View(g.Turn())))
		})
		end, names := g.View(rules.Nobody), rulestest.Names(g.seats, g.anyone())
		for _, round := range end.Rounds {
			for _, play := range round.Moves {
				sentence(g.game.TellPlay(play, names))
			}
			sentence(g.game.TellOutcome(round, names))
		}
		sentence(rules.TellWinners(end.Places, names))
	})
}

func TestResolvedOptionsResolveToThemselves(t *testing.T) {
	eachTrial(t, 140, func(g *trial) {
		again, err := g.game.Resolve("", g.options)
		require.NoError(g, err)
		require.Equal(g, g.options, again)
	})
}
