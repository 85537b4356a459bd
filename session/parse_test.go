package session

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/lobby"
	"undercup/player"
	"undercup/rules/games"
	"undercup/rules/liars"
)

func TestQuotesCountOnlyAroundWholeWords(t *testing.T) {
	for typed, want := range map[string][]string{
		"  name   O'Neil\r\n":       {"name", "O'Neil"},
		`name "Mary Ann" --JSON`:    {"name", "Mary Ann", "--json"},
		"announce it's Kim's round": {"announce", "it's", "Kim's", "round"},
		`--Preset=Open 'a b' "c`:    {"--preset=Open", "a b", `"c`},
	} {
		assert.Equal(t, want, split(typed))
	}
}

func TestFlagsAreReadAsPeopleTypeThem(t *testing.T) {
	for typed, want := range map[string][]string{
		"new —Bots 2 -dice=3 –wait -help": {"new", "--bots", "2", "--dice=3", "--wait", "--help"},
		"new --penalty 31, 32, --wait":    {"new", "--penalty", "31, 32,", "--wait"},
		"admin announce back soon —Ana":   {"admin", "announce", "back", "soon", "—Ana"},
		"admin announce -- -Bots, --JSON": {"admin", "announce", "--", "-Bots,", "--JSON"},
	} {
		assert.Equal(t, want, split(typed))
	}
}

func TestAllAfterTwoDashesIsText(t *testing.T) {
	run, _, err := parse("admin announce -- try new --help")
	require.NoError(t, err)
	assert.Equal(t, &announceCommand{Text: []string{"try", "new", "--help"}}, run.(adminOnly).runner)
}

func TestARefusedCommandSaysWhatToType(t *testing.T) {
	h := openHouse(t)
	for typed, want := range map[string]string{
		"join":                 "CODE is missing (the command is join CODE",
		"name":                 "NAME is missing",
		"Poker":                "start one with play poker or new poker",
		"tournament new poker": "type tournament new --games poker",
	} {
		_, refusal, status := serveLines(t, h, player.Origin{}, typed, "")
		assert.Contains(t, refusal, want)
		assert.Equal(t, 1, status)
	}
}

func TestEveryHouseRuleIsAFlag(t *testing.T) {
	for _, game := range games.All {
		for _, option := range game.Options {
			run, _, err := parse("new " + game.Name + " --" + option.Name + " " + option.Default)
			require.NoError(t, err)
			assert.Equal(t, option.Default, run.(*newCommand).typed[option.Name])
		}
	}
}

func TestASeriesGivesEachGameItsOwnRules(t *testing.T) {
	run, _, err := parse("tournament new points --ante 2 --sips on --turn 20")
	require.NoError(t, err)
	plan, err := run.(*tournamentCommand).plan()
	require.NoError(t, err)
	var rules []string
	for _, setup := range plan.Series {
		rules = append(rules, strings.Join(setup.Game.Changes(nil, setup.Options), ", "))
		assert.Equal(t, 20*time.Second, setup.Turn)
	}
	assert.Equal(t, []string{"dice 3, sips on", "ante 2, sips on", "sips on"}, rules[:3])
}

func TestSetKeepsWhatStillApplies(t *testing.T) {
	setup := lobby.NewSetup(liars.Game)
	for _, step := range []struct{ typed, want string }{
		{"preset perudo", "aces perudo, spot regain, palifico on"},
		{"--DICE 1", "dice 1, aces perudo, spot regain"},
		{"wild off", "dice 1, wild off, spot regain"},
		{"turn off", "dice 1, wild off, spot regain"},
		{"game poker rounds 3", "rounds 3"},
		{"game=mexico penalty 31, 32 lives=2", "lives 2, penalty 31,32"},
	} {
		var err error
		setup, err = amend(setup, step.typed)
		require.NoError(t, err)
		assert.Equal(t, step.want, strings.Join(setup.Game.Changes(nil, setup.Options), ", "), step.typed)
	}
	assert.Zero(t, setup.Turn)
}

func BenchmarkParse(b *testing.B) {
	for _, command := range []string{"", "play", "new poker --bots 3 --open 3 --json"} {
		b.Run(command, func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				if _, _, err := parse(command); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}

func TestNothingOfOneParseReachesTheNext(t *testing.T) {
	for _, before := range []string{"new poker --ante 2 --seats 3 --public --json", "new --dice 2 --guest --nonsense"} {
		first, _, _ := parse(before)
		run, flags, err := parse("new")
		require.NoError(t, err)
		assert.Equal(t, &newCommand{}, run)
		assert.Zero(t, flags)
		assert.NotEqual(t, run, first)
	}
	_, _, err := parse("join K7QF2M")
	require.NoError(t, err)
	_, _, err = parse("join")
	assert.Error(t, err)
}
