package liars_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/rules"
	"undercup/rules/liars"
	"undercup/rules/rulestest"
)

func TestACallIsSettled(t *testing.T) {
	// Four 5s and three 1s.
	const dice = "55511 51234 23466"
	for _, c := range []struct {
		flags, bid, call string
		stock            []int
		opener           rules.Seat
		told             string
	}{
		{"", "6 5", "liar", []int{5, 4, 5}, 1, "bo loses a die: the bid was six 5s and there were seven 5s, counting 1s."},
		{"", "7 5", "liar", []int{5, 4, 5}, 1, "there were seven 5s"},
		{"", "8 5", "liar", []int{4, 5, 5}, 0, "only seven 5s"},
		{"", "4 1", "liar", []int{4, 5, 5}, 0, "only three 1s."},
		{"--preset plain", "6 5", "liar", []int{4, 5, 5}, 0, "ana loses a die: the bid was six 5s and there were only four 5s."},
		{"--spot regain", "6 5", "spot", []int{5, 4, 5}, 1, "bo loses a die"},
		{"--spot others", "8 5", "spot", []int{5, 4, 5}, 1, "bo loses a die"},
		{"--spot regain", "7 5", "spot", []int{5, 5, 5}, 1, "bo is spot on, with no die to regain"},
		{"--spot others", "7 5", "spot", []int{4, 5, 4}, 1, "all others lose a die"},
		{"--rounds 3", "8 5", "liar", []int{5, 5, 5}, 0, "ana loses the round"},
	} {
		t.Run(c.flags+" "+c.bid+" "+c.call, func(t *testing.T) {
			table := rulestest.Sit(t, liars.Game, c.flags, 3, dice)
			table.Play(c.bid, c.call)
			assert.Equal(t, c.stock, table.Stock())
			assert.Equal(t, c.opener, table.Turn())
			assert.Contains(t, table.Outcome(), c.told)
			assert.Equal(t, []rules.Dice{{1, 1, 5, 5, 5}, {1, 2, 3, 4, 5}, {2, 3, 4, 6, 6}}, table.Watch().Last().Dice)
		})
	}
}

// twos is a table at which every die shows 2, so a bid on 3s always fails.
func twos(t *testing.T, flags string, seats int) rulestest.Table {
	return rulestest.Sit(t, liars.Game, flags, seats, strings.Repeat("2", 200))
}

func palifico(table rulestest.Table) bool { return table.Watch().Detail.(liars.Bidding).Palifico }

func TestARightSpotRegainsADie(t *testing.T) {
	table := twos(t, "--dice 2 --spot regain", 2)
	table.Play("1 3", "liar", "1 2", "3 2", "spot")
	assert.Equal(t, []int{2, 2}, table.Stock())
	assert.Empty(t, table.Watch().Last().Losers)
}

func TestPerudoLeavesOnesAtDoubleAndOne(t *testing.T) {
	table := twos(t, "--aces perudo", 2)
	table.Play("3 2", "2 1")
	require.Error(t, table.Try(0, "4 6"))
	assert.NoError(t, table.Try(0, "5 2"))
}

func TestTheNextSeatOpensForOneThatIsOut(t *testing.T) {
	table := twos(t, "--dice 1", 3)
	table.Play("1 3", "liar")
	assert.Equal(t, rules.Seat(1), table.Turn())
	assert.Empty(t, table.View(0).Dice)
	require.ErrorIs(t, table.Try(0, "1 2"), rules.ErrOut)

	table.Play("1 2", "liar")
	assert.Equal(t, []int{3, 1, 2}, table.Watch().Places, "whoever went out later places higher")
}

func TestSeatsOutAtOnceShareAPlace(t *testing.T) {
	table := twos(t, "--dice 1 --spot others", 3)
	table.Play("3 2", "spot")
	assert.Equal(t, []int{2, 1, 2}, table.Watch().Places)
}

func TestAnyoneMayCallOutOfTurn(t *testing.T) {
	table := twos(t, "--challenge anyone", 3)
	table.Play("1 2")
	assert.Equal(t, []rules.Move{{Verb: liars.Liar}}, table.Legal(2))
	assert.Empty(t, table.Legal(0))
	require.NoError(t, table.Try(2, "liar"))
	assert.Equal(t, []int{5, 5, 4}, table.Stock())
	assert.Error(t, table.Try(1, "liar"), "the first call counts")
}

func TestAPalificoRound(t *testing.T) {
	table := rulestest.Sit(t, liars.Game, "--preset perudo --dice 2", 3, "22 22 22  1 11 13")
	table.Play("1 3", "liar")
	require.True(t, palifico(table))
	assert.Contains(t, table.Moves(), "bid 1 1", "any face may open")
	table.Play("2 3")
	assert.Equal(t, []string{"bid 3 3", "bid 4 3", "bid 5 3", "liar"}, table.Moves())
	table.Play("liar")
	assert.Equal(t, []int{0, 2, 2}, table.Stock(), "1s are not wild")
	assert.False(t, palifico(table))
}

func TestAPalificoRoundMayOpenOnOnesAtAnyTable(t *testing.T) {
	table := twos(t, "--palifico on --aces never --dice 2", 3)
	table.Play("1 2", "liar")
	assert.Equal(t, rules.Seat(1), table.Turn(), "the seat that fell opens")
	table.Play("1 1")
	assert.Equal(t, []string{"bid 2 1", "bid 3 1", "bid 4 1", "bid 5 1", "liar"}, table.Moves())
	assert.ErrorContains(t, table.Try(2, "3 2"), "the face cannot change")
}

func TestPalificoNeedsThreeSeats(t *testing.T) {
	table := twos(t, "--palifico on --dice 2", 2)
	table.Play("1 3", "liar")
	assert.False(t, palifico(table))
}

func TestPalificoComesOnceToASeat(t *testing.T) {
	table := twos(t, "--preset perudo --dice 3", 3)
	table.Play("1 3", "liar", "1 3", "liar")
	require.True(t, palifico(table))
	table.Play("1 2", "liar", "1 2", "6 2", "spot")
	require.Equal(t, []int{2, 2, 3}, table.Stock())
	table.Play("1 3", "liar")
	assert.Equal(t, []int{1, 2, 3}, table.Stock())
	assert.False(t, palifico(table))
}

func TestOfSeveralThatFallTheFirstAfterTheCallerOpens(t *testing.T) {
	table := twos(t, "--palifico on --spot others --dice 2", 4)
	table.Play("8 2", "spot")
	assert.True(t, palifico(table))
	assert.Equal(t, rules.Seat(2), table.Turn())
}

func TestFixedRoundsAreWonByTheFewestLosses(t *testing.T) {
	table := twos(t, "--rounds 2", 3)
	table.Play("1 3", "liar", "1 3", "liar")
	end := table.Watch()
	assert.Equal(t, []int{3, 1, 1}, end.Places)
	assert.Equal(t, rules.Standing{Stock: 5, Lost: 2}, end.Standings[0])
	assert.Equal(t, "bo and cy tie, so each wins!", rules.TellWinners(end.Places, rulestest.Names(3, 1)))
}

func TestALeaverPlaysOnAndPlacesLast(t *testing.T) {
	table := twos(t, "--dice 1", 3)
	require.NoError(t, table.Apply(2, rules.Move{Verb: rules.Leave}))
	require.Error(t, table.Apply(2, rules.Move{Verb: rules.Leave}))
	table.Play("1 3", "liar", "1 3", "liar")
	assert.Equal(t, []int{0, 0, 1}, table.Stock())
	assert.Equal(t, []int{2, 1, 3}, table.Watch().Places)
}

func TestStopVoidsTheRoundAndLetsThePlacesStand(t *testing.T) {
	table := twos(t, "", 3)
	table.Play("1 3", "liar", "1 2")
	require.NoError(t, table.Apply(0, rules.Move{Verb: rules.Stop}))
	end := table.Watch()
	assert.Equal(t, []int{3, 1, 1}, end.Places)
	assert.True(t, end.Last().Void)
	assert.Equal(t, make([]rules.Dice, 3), end.Last().Dice)
	assert.Equal(t, "ana stops the game.", table.Told())
}
