package rulestest

import (
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/require"

	"undercup/rules"
)

// Resolve reads house rules as they are typed: "--preset perudo --dice 2".
func Resolve(game *rules.Game, flags string) (rules.Options, error) {
	typed := rules.Options{}
	for pair := range slices.Chunk(strings.Fields(flags), 2) {
		typed[strings.TrimPrefix(pair[0], "--")] = pair[1]
	}
	preset := typed["preset"]
	delete(typed, "preset")
	return game.Resolve(preset, typed)
}

// Table is a match with rigged dice, played by typing moves.
type Table struct {
	*rules.Match
	t    testing.TB
	game *rules.Game
}

// Sit starts a game that seat 0 leads. The digits of faces are the dice that
// follow the roll-off.
func Sit(t testing.TB, game *rules.Game, flags string, seats int, faces string) Table {
	t.Helper()
	options, err := Resolve(game, flags)
	require.NoError(t, err)
	dice := &Rigged{Faces: "6" + strings.Repeat("1", seats-1) + faces}
	return Table{rules.NewMatch(game, options, seats, dice), t, game}
}

// Try types one move for a seat.
func (t Table) Try(seat rules.Seat, line string) error {
	move, err := t.game.ReadMove(line)
	if err != nil {
		return err
	}
	return t.Apply(seat, move)
}

// Play types each move for the seat on turn.
func (t Table) Play(lines ...string) {
	t.t.Helper()
	for _, line := range lines {
		require.NoError(t.t, t.Try(t.Turn(), line), "move %d, %s", t.Seq()+1, line)
	}
}

// Watch is a watcher's view.
func (t Table) Watch() rules.View { return t.View(rules.Nobody) }

// Stock is each seat's dice, points or lives.
func (t Table) Stock() (stock []int) {
	for _, standing := range t.Watch().Standings {
		stock = append(stock, standing.Stock)
	}
	return stock
}

// Moves are those that the seat on turn may make, as text.
func (t Table) Moves() (moves []string) {
	for _, move := range t.Legal(t.Turn()) {
		moves = append(moves, move.String())
	}
	return moves
}

// Told is the last move, as a watcher is told it.
func (t Table) Told() string {
	view := t.Watch()
	plays := view.Moves
	if len(plays) == 0 {
		plays = view.Last().Moves
	}
	return t.game.TellPlay(plays[len(plays)-1], Names(len(view.Standings), rules.Nobody))
}

// Outcome is the last round, as a watcher is told it.
func (t Table) Outcome() string {
	view := t.Watch()
	return t.game.TellOutcome(view.Last(), Names(len(view.Standings), rules.Nobody))
}
