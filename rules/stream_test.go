package rules_test

import (
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/rules"
	"undercup/rules/rulestest"
)

// The dice are four blocks as Python's hashlib and hmac compute them. Each has
// bytes that are skipped.
func TestTheStreamMatchesAnIndependentComputation(t *testing.T) {
	var secret rules.Secret
	require.NoError(t, secret.UnmarshalText([]byte("000102030405060708090a0b0c0d0e0f101112131415161718191a1b1c1d1e1f")))
	assert.Equal(t, "630dcd2966c4336691125448bbb25b4ff412a49c732db2c8abc1b8581bd710dd", secret.Commitment())

	for want, seeds := range map[string][]string{
		"1563646333264425633161263213611421516145534144366466125362161542152556423223135253531346164661221263562222154155642122354161424": {"", ""},
		"6313512622215164544144321536246311342666666121566231561141435526263346526332334636141614564264524226662553524613555466222151":    {"ana", "", "größe 🎲"},
	} {
		dice := rules.NewSheet(nil, rules.NewStream(secret, seeds)).Roll(len(want))
		assert.Equal(t, want, strings.ReplaceAll(dice.String(), " ", ""))
	}
}

func TestTiedSeatsRollOffAgain(t *testing.T) {
	winner, passes := rules.RollOff(&rulestest.Rigged{Faces: "525 33 14"}, []rules.Seat{0, 1, 2})
	assert.Equal(t, rules.Seat(2), winner)
	assert.Equal(t, [][]rules.Lot{{{0, 5}, {1, 2}, {2, 5}}, {{0, 3}, {2, 3}}, {{0, 1}, {2, 4}}}, passes)
}

func TestMarkedSeatsPlaceLast(t *testing.T) {
	assert.Equal(t, []int{3, 1, 1, 3}, rules.PlaceLast([]int{1, 2, 2, 4}, []bool{true, false, false, true}))
	assert.Empty(t, rules.Winners(rules.PlaceLast([]int{1, 2}, []bool{true, true})))
}
