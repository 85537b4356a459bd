package games_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/rules"
	"undercup/rules/games"
	"undercup/rules/rulestest"
)

// resolve reads a game and its flags: "poker --open 3".
func resolve(t *testing.T, typed string) (*rules.Game, rules.Options, error) {
	name, flags, _ := strings.Cut(typed, " ")
	game, err := games.Find(name)
	require.NoError(t, err)
	options, err := rulestest.Resolve(game, flags)
	return game, options, err
}

func TestDefaults(t *testing.T) {
	for name, want := range map[string]rules.Options{
		"liars": {
			"dice": "5", "wild": "on", "aces": "half", "raise": "free", "spot": "off",
			"palifico": "off", "challenge": "next", "rounds": "0", "sips": "off",
		},
		"poker": {
			"points": "100", "ante": "1", "rounds": "12", "open": "0",
			"small-straight": "on", "two-pair": "on", "pair": "on", "sips": "off",
		},
		"mexico": {
			"lives": "6", "mexico": "continue", "loser": "lowest", "rolls": "1", "reroll": "off", "penalty": "none", "sips": "off",
		},
	} {
		_, options, err := resolve(t, name)
		require.NoError(t, err)
		assert.Equal(t, want, options)
	}
}

func TestRanges(t *testing.T) {
	for flag, ends := range map[string][2]int{
		"liars --dice": {1, 6}, "liars --rounds": {0, 100}, "mexico --lives": {1, 12}, "mexico --rolls": {1, 3},
		"poker --points": {10, 1000}, "poker --ante": {0, 10}, "poker --rounds": {0, 100}, "poker --open": {2, 5},
	} {
		for n, allowed := range map[int]bool{ends[0] - 1: false, ends[0]: true, ends[1]: true, ends[1] + 1: false} {
			_, _, err := resolve(t, fmt.Sprint(flag, " ", n))
			assert.Equal(t, allowed, err == nil, "%s %d", flag, n)
		}
	}
}

func TestPresetsAndWhatIsTypedBesideThem(t *testing.T) {
	for typed, want := range map[string]string{
		"liars --preset standard":              "",
		"liars --preset classic":               "aces low, raise strict",
		"liars --preset party":                 "sips on",
		"LIARS --preset Perudo":                "aces perudo, spot regain, palifico on",
		"liars --preset short":                 "dice 3",
		"liars --preset plain":                 "wild off",
		"liars --preset short --dice 04":       "dice 4",
		"liars --preset perudo --rounds 5":     "aces perudo, rounds 5",
		"liars --preset perudo --dice 1":       "dice 1, aces perudo, spot regain",
		"liars --preset classic --wild OFF":    "wild off, raise strict",
		"liars --preset plain --aces low":      "aces low",
		"liars --rounds 5 --spot off":          "rounds 5",
		"poker --preset open":                  "open 3",
		"poker --preset purist":                "small-straight off, two-pair off, pair off",
		"poker --preset purist --pair on":      "small-straight off, two-pair off",
		"poker --points 1000 --ante 100":       "points 1000, ante 100",
		"poker --ante 0":                       "ante 0",
		"mexico --preset tavern":               "mexico end, rolls 3",
		"mexico --preset risky":                "reroll on, penalty 31",
		"mexico --preset risky --penalty none": "reroll on",
		"mexico --penalty 100,32,31,32":        "penalty 31,32,100",
	} {
		game, options, err := resolve(t, typed)
		require.NoError(t, err, typed)
		assert.Equal(t, want, strings.Join(game.Changes(nil, options), ", "), typed)
	}
}

func TestRulesAreNamedByThePresetThatTheyAmountTo(t *testing.T) {
	game, options, err := resolve(t, "liars --raise strict --aces low")
	require.NoError(t, err)
	assert.Equal(t, "classic", game.PresetOf(options).Name)
	options["dice"] = "4"
	assert.Nil(t, game.PresetOf(options))
}

func TestBadOptionsAreRefusedByName(t *testing.T) {
	for typed, want := range map[string]string{
		"liars --wild off --aces half":   "--wild off clashes with --aces half",
		"liars --rounds 5 --spot regain": "--rounds 5 clashes with --spot regain",
		"liars --rounds 5 --palifico on": "--rounds 5 clashes with --palifico on",
		"liars --dice 1 --palifico on":   "--dice 1 clashes with --palifico on",
		"liars --dice 7":                 `--dice: "7" is not a whole number from 1 to 6`,
		"liars --aces perdo":             "did you mean perudo?",
		"liars --preset tavern":          "tavern is a preset of Mexico. Liar's Dice has standard",
		"liars --preset pub":             "unknown Liar's Dice preset",
		"liars --ante 5":                 `"--ante" is not a house rule of Liar's Dice`,
		"poker --lives 5":                "--sips. It belongs to Mexico",
		"poker --ante 0 --rounds 0":      "--ante 0 clashes with --rounds 0",
		"poker --ante 11":                "--ante 11 clashes with --points 100",
		"poker --points 19 --ante 2":     "--ante 2 clashes with --points 19",
		"poker --points 9":               "from 10 to 1000",
		"poker --open 1":                 "choose 0, 2, 3, 4 or 5",
		"mexico --penalty 31,21":         "21 is Mexico",
		"mexico --penalty 13":            `"13" is not a score`,
		"mexico --penalty 11":            "write two 1s as 100",
		"mexico --rolls 4":               "choose 1, 2 or 3",
		"mexico --rounds 4":              `"--rounds" is not a house rule of Mexico`,
	} {
		_, _, err := resolve(t, typed)
		assert.ErrorContains(t, err, want, typed)
	}
}

func TestFindOffersTheNearestGame(t *testing.T) {
	_, err := games.Find("pokr")
	assert.ErrorContains(t, err, "did you mean poker?")
}

func FuzzReadMove(f *testing.F) {
	for _, line := range []string{"bid 4 5", "four 5s", "0 5", "raise to 10", "raise -3", "all in", "ROLL\r\n", "liar 1", "\x1b[2J"} {
		f.Add(line)
	}
	f.Fuzz(func(t *testing.T, line string) {
		for _, game := range games.All {
			table := rulestest.Sit(t, game, "", 2, "")
			if err := table.Try(0, line); err != nil {
				require.NotContains(t, err.Error(), "\x1b")
				require.Less(t, len(err.Error()), 600)
				continue
			}
			move := table.Watch().Moves[0].Move
			again, err := game.ReadMove(move.String())
			require.NoError(t, err)
			require.Equal(t, move, again)
		}
	})
}
