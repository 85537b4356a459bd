package games_test

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"undercup/rules"
)

// meddler turns over the dice drawn at some places of the stream.
type meddler struct {
	rules.Roller
	drawn   int
	changes func(drawn int) bool
}

func (m *meddler) Roll() rules.Face {
	face := m.Roller.Roll()
	if m.drawn++; m.changes != nil && m.changes(m.drawn-1) {
		return rules.Faces + 1 - face
	}
	return face
}

// owners says whose each of the last dice drawn is. Cups are filled last, in
// seat order.
func owners(match *rules.Match, seats int) (owners []rules.Seat) {
	for seat := range rules.Seat(seats) {
		owners = append(owners, slices.Repeat([]rules.Seat{seat}, len(match.View(seat).Dice))...)
	}
	return owners
}

// Each trial plays a game twice, with every cup of one round but the reader's
// turned over. The reader's views must be the same until one of those is shown:
// in poker, a folded hand never is.
func TestOthersHiddenDiceChangeNothingThatASeatSees(t *testing.T) {
	eachTrial(t, 70, func(g *trial) {
		counter := &meddler{Roller: g.dice()}
		g.Match = rules.NewMatch(g.game, g.options, g.seats, counter)
		reader, round := g.anyone(), g.random.IntN(3)
		var views []rules.View
		var cups []rules.Seat
		var dealt, dealtAt int
		g.playOut(func() {
			views = append(views, g.View(reader))
			if g.Rounds() <= round && len(g.View(reader).Moves) == 0 && !g.Over() {
				cups, dealt, dealtAt = owners(g.Match, g.seats), counter.drawn, g.Seq()
			}
		})
		shown := g.View(reader).Rounds[views[dealtAt].Round-1].Dice

		// Every other trial leaves alone the cups that were shown, and so runs to the end.
		toTheEnd := g.seed%2 == 0
		hidden := func(seat rules.Seat) bool { return seat != reader && (!toTheEnd || shown[seat] == nil) }
		twin := rules.NewMatch(g.game, g.options, g.seats, &meddler{Roller: g.dice(), changes: func(drawn int) bool {
			i := drawn - dealt + len(cups)
			return 0 <= i && i < len(cups) && hidden(cups[i])
		}})
		for seq, view := range views {
			if !toTheEnd && len(view.Rounds) >= views[dealtAt].Round {
				break
			}
			if seq > 0 {
				require.NoError(g, twin.Replay(g.plays[seq-1:seq]))
			}
			require.Equal(g, dump(view), dump(twin.View(reader)))
		}
	})
}
