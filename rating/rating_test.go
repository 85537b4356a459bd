package rating

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
)

// These are the figures to which the OpenSkill libraries hold this algorithm:
// newcomers who finish in order.
func TestPublishedFigures(t *testing.T) {
	for sigma, mus := range map[float64][]float64{
		8.065506316323548:  {27.63523138347365, 22.36476861652635},
		7.788474807872566:  {30.2704627669473, 25, 19.7295372330527},
		7.5012190693964005: {32.90569415042095, 27.63523138347365, 22.36476861652635, 17.09430584957905},
		7.202515895247076:  {35.5409255338946, 30.2704627669473, 25, 19.729537233052703, 14.4590744661054},
	} {
		var field []Result
		for place := range mus {
			field = append(field, Result{Newcomer, place + 1})
		}
		for i, mu := range mus {
			after := field[i].Against(slices.Concat(field[:i], field[i+1:]))
			assert.InDelta(t, mu, after.Mu, 1e-12)
			assert.InDelta(t, sigma, after.Sigma, 1e-12)
		}
	}
}

// A team counts as one player with its members' means and variances summed, so
// OpenSkill's game of three, one and two newcomers checks unequal skills.
func TestPublishedFiguresForUnequalSkills(t *testing.T) {
	three, two := Skill{3 * firstMu, firstSigma * 1.7320508075688772}, Skill{2 * firstMu, firstSigma * 1.4142135623730951}
	after := Result{Newcomer, 2}.Against([]Result{{three, 1}, {two, 3}})
	assert.InDelta(t, 28.48909130001799, after.Mu, 1e-12)
	assert.InDelta(t, 8.220848339985736, after.Sigma, 1e-12)
}

func TestATieBetweenEqualsOnlyAddsCertainty(t *testing.T) {
	after := Result{Newcomer, 1}.Against([]Result{{Newcomer, 1}})
	assert.InDelta(t, Newcomer.Mu, after.Mu, 1e-12)
	assert.Less(t, after.Sigma, Newcomer.Sigma)
	assert.Equal(t, 1000, Newcomer.Points())
}
