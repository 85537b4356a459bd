package mexico

import "undercup/rules"

// Score is what two dice are worth: 22, 31, 32, 33, 41 … 66, 100.
type Score int

const (
	// NoScore is that of a seat that has yet to roll, rolled a Mexico or went out.
	NoScore Score = 0
	Mexico  Score = 21
	// Hundred is two 1s.
	Hundred Score = 100
)

// ScoreOf reads the higher die as the tens.
func ScoreOf(a, b rules.Face) Score {
	if a == 1 && b == 1 {
		return Hundred
	}
	return Score(10*max(a, b) + min(a, b))
}

// rollable reports whether two dice can show the score.
func (s Score) rollable() bool {
	tens, ones := s/10, s%10
	return s == Hundred || 2 <= tens && tens <= rules.Faces && 1 <= ones && ones <= tens
}
