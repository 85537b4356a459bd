package poker_test

import (
	"encoding/json"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/rules"
	"undercup/rules/poker"
	"undercup/rules/rulestest"
)

// Cups, best first.
const (
	five   = "66666 "
	triple = "14446 "
	high   = "12356 "
)

func TestARoundOfBetting(t *testing.T) {
	table := rulestest.Sit(t, poker.Game, "", 3, high+five+triple)
	assert.Equal(t, "Your dice: 1 4 4, and your neighbour's 4 6. You have Triple (4s).", poker.Game.Tell.Hand(table.View(2)))
	assert.Equal(t, []string{"check", "raise 1", "raise 99"}, table.Moves())
	table.Play("check", "bet 5")
	assert.Equal(t, "bo bets 5.", table.Told())
	assert.Equal(t, []string{"call", "fold", "raise 6", "raise 99"}, table.Moves())
	table.Play("raise to 12", "fold")
	assert.Equal(t, []string{"call", "fold"}, table.Moves(), "a seat raises once")
	assert.Equal(t, "The pot is 20. Type call (7 more) or fold.", poker.Game.Tell.Choice(table.View(1)))
	assert.Equal(t, []int{0, 5, 12}, table.Watch().Bets)
	state, err := json.Marshal(table.Watch().Detail)
	require.NoError(t, err)
	assert.JSONEq(t, `{"open":[],"pot":20}`, string(state))

	table.Play("call")
	last := table.Watch().Last()
	assert.Equal(t, []int{-1, 14, -13}, last.Change)
	assert.Equal(t, []rules.Dice{nil, dice("66666"), dice("14446")}, last.Dice)
	assert.Equal(t, []rules.Seat{2}, last.Losers, "folding costs no sip")
	assert.Equal(t, "bo takes the pot of 27: Five of a Kind beats Triple.", table.Outcome())
	assert.Equal(t, rules.Seat(1), table.Turn(), "the lead passes")
}

func TestABadMoveIsRefusedWithWhatIsAllowed(t *testing.T) {
	table := rulestest.Sit(t, poker.Game, "", 2, "")
	require.ErrorContains(t, table.Try(0, "fold"), "nothing to match")
	require.ErrorContains(t, table.Try(0, "call"), "nothing to match")
	table.Play("raise 5")
	for _, line := range []string{"raise 5", "raise 100", "raise", "raise lots", "raise 6.5", "raise -7", "raise 99999999999", "all in"} {
		require.ErrorContains(t, table.Try(1, line), "from 6 to 99", line)
	}
	require.ErrorContains(t, table.Try(1, "check"), "call for 5, or fold")
	table.Play("raise 9")
	require.ErrorContains(t, table.Try(0, "raise 20"), "only once")

	table = rulestest.Sit(t, poker.Game, "", 2, "")
	table.Play("raise 98")
	require.ErrorContains(t, table.Try(1, "raise 100"), "only to 99 (all in)")
}

func TestALoneHandIsNotShown(t *testing.T) {
	table := rulestest.Sit(t, poker.Game, "--open 3", 2, high+five)
	table.Play("raise 40", "fold")
	last := table.Watch().Last()
	assert.Equal(t, make([]rules.Dice, 2), last.Dice)
	assert.Empty(t, last.Open)
	assert.Equal(t, "ana takes the pot of 2: all others folded.", table.Outcome())
}

func TestSidePotsAndPointsThatNobodyMatched(t *testing.T) {
	// The first round leaves 150, 100 and 50 points.
	table := rulestest.Sit(t, poker.Game, "--ante 0", 3, five+high+triple+high+triple+five)
	table.Play("raise 50", "fold", "call")
	table.Play("raise 60")
	require.ErrorContains(t, table.Try(2, "raise 61"), "a raise takes at least 61 and you have 50")
	table.Play("call")
	assert.Equal(t, "cy calls for 50, all in.", table.Told())
	table.Play("raise 150", "call")
	assert.Equal(t, []int{50, 100, 150}, table.Stock())
	assert.Equal(t, "cy takes the main pot of 150: Five of a Kind beats Triple. "+
		"bo takes a side pot of 100: Triple beats High Die. ana gets back 50 that nobody matched.", table.Outcome())
}

func TestWhyAHandWon(t *testing.T) {
	for cups, why := range map[string]string{
		"14446 13336":       "ana takes the pot of 2: Triple (4s) beats Triple (3s).",
		"14446 24446":       "bo takes the pot of 2: both have Triple (4s), and a spare 2 beats a 1.",
		"14446 44641 33 25": "bo takes the pot of 2: Triple (4s) ties, and the roll-off went ana 3, bo 3; then ana 2, bo 5.",
	} {
		table := rulestest.Sit(t, poker.Game, "", 2, cups)
		table.Play("check", "check")
		assert.Equal(t, why, table.Outcome())
	}
}

func TestOpenDiceBringASecondBettingRound(t *testing.T) {
	table := rulestest.Sit(t, poker.Game, "--preset open", 2, high+triple+"252")
	table.Play("raise 2", "raise 4", "call")
	assert.Equal(t, "ana calls for 2. The open dice are 2 2 5.", table.Told())
	assert.Equal(t, rules.Seat(0), table.Turn())
	assert.Equal(t, []string{"check", "raise 1", "raise 95"}, table.Moves())
	table.Play("raise 1", "call")
	assert.Equal(t, "bo takes the pot of 12: Full House (4s over 2s) beats Full House (2s over 5s).", table.Outcome())
}

func TestSeatsThatAreAllInSeeTheOpenDiceWithNoMoreBetting(t *testing.T) {
	table := rulestest.Sit(t, poker.Game, "--open 2", 2, five+high+"12")
	table.Play("raise 99", "call")
	assert.Equal(t, dice("12"), table.Watch().Last().Open)
	assert.Equal(t, []int{1, 2}, table.Watch().Places)
	assert.Contains(t, table.Outcome(), "bo is out of points.")
}

func TestAnAnteThatTakesAllNeedsNoMove(t *testing.T) {
	table := rulestest.Sit(t, poker.Game, "--ante 5", 2, five+high+high+five)
	table.Play("raise 93", "call")
	rounds := table.Watch().Rounds
	require.Greater(t, len(rounds), 1)
	assert.Empty(t, rounds[1].Moves)
	assert.Equal(t, []int{-2, 2}, rounds[1].Change)
}

func TestTheMostPointsWinAfterTheLastRound(t *testing.T) {
	table := rulestest.Sit(t, poker.Game, "--rounds 1", 3, high+five+triple)
	table.Play("check", "check", "check")
	assert.Equal(t, []int{2, 1, 2}, table.Watch().Places)
}

func TestWithNoLastRoundPlayGoesOnUntilOneSeatHoldsAll(t *testing.T) {
	table := rulestest.Sit(t, poker.Game, "--rounds 0 --points 10", 2, strings.Repeat(five+high, 10))
	for range 9 {
		require.False(t, table.Over())
		table.Play("check", "check")
	}
	assert.Equal(t, []int{20, 0}, table.Stock())
	assert.Equal(t, []int{1, 2}, table.Watch().Places)
}

func TestTheLeadAndTheDicePassOverASeatThatIsOut(t *testing.T) {
	table := rulestest.Sit(t, poker.Game, "", 3, five+high+triple)
	neighbour := func(seat rules.Seat) rules.Seat { return table.Watch().Detail.(poker.Betting).Stakes[seat].Neighbour }
	assert.Equal(t, []rules.Seat{1, 2, 0}, []rules.Seat{neighbour(0), neighbour(1), neighbour(2)})
	table.Play("raise 99", "call", "fold")
	assert.Equal(t, rules.Seat(2), table.Turn())
	assert.Equal(t, []rules.Seat{2, 0}, []rules.Seat{neighbour(0), neighbour(2)})
}

func TestStopGivesTheBetsBack(t *testing.T) {
	table := rulestest.Sit(t, poker.Game, "", 2, "")
	table.Play("raise 99")
	require.NoError(t, table.Apply(0, rules.Move{Verb: rules.Stop}))
	assert.Equal(t, []int{100, 100}, table.Stock())
	assert.Equal(t, []int{1, 1}, table.Watch().Places)
}
