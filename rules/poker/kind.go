package poker

import "undercup/rules"

// Kind is a rung of the ladder of hands. A greater kind beats a lesser.
type Kind int8

const (
	HighDie Kind = iota + 1
	Pair
	PairFlush
	TwoPair
	Triple
	TwoPairFlush
	TripleFlush
	SmallStraight
	Straight
	FourOfAKind
	FullHouse
	FullHouseFlush
	StraightFlush
	FiveOfAKind
)

var kinds = [...]struct {
	name, meaning string
	example       rules.Dice
}{
	FiveOfAKind:    {"Five of a Kind", "Five alike", rules.Dice{4, 4, 4, 4, 4}},
	StraightFlush:  {"Straight Flush", "Five in a row, colours grouped", rules.Dice{2, 3, 4, 5, 6}},
	FullHouseFlush: {"Full House Flush", "Your three alike, the other two alike", rules.Dice{5, 5, 5, 2, 2}},
	FullHouse:      {"Full House", "Three and two, any colours", rules.Dice{2, 5, 5, 2, 5}},
	FourOfAKind:    {"Four of a Kind", "Four alike", rules.Dice{3, 3, 3, 3, 6}},
	Straight:       {"Straight", "Five in a row", rules.Dice{1, 3, 5, 2, 4}},
	SmallStraight:  {"Small Straight", "Four in a row", rules.Dice{1, 2, 3, 4, 6}},
	TripleFlush:    {"Triple Flush", "Three alike in one colour", rules.Dice{4, 4, 4, 1, 6}},
	TwoPairFlush:   {"Two Pair Flush", "Two pairs, each in one colour", rules.Dice{1, 3, 3, 6, 6}},
	Triple:         {"Triple", "Three alike", rules.Dice{1, 4, 4, 4, 6}},
	TwoPair:        {"Two Pair", "Two pairs", rules.Dice{1, 3, 6, 3, 6}},
	PairFlush:      {"Pair Flush", "A pair in one colour", rules.Dice{1, 5, 5, 2, 6}},
	Pair:           {"Pair", "Two alike", rules.Dice{1, 2, 5, 5, 6}},
	HighDie:        {"High Die", "None of the above", rules.Dice{1, 2, 3, 5, 6}},
}

func (k Kind) String() string { return kinds[k].name }

// Meaning says in a few words what makes the kind.
func (k Kind) Meaning() string { return kinds[k].meaning }

// Example is a roll of the kind: three own dice, then the neighbour's two.
func (k Kind) Example() rules.Dice { return kinds[k].example }

// Ladder says which of the optional hands are played.
type Ladder struct{ SmallStraight, TwoPair, Pair bool }

// Has reports whether a kind is played.
func (l Ladder) Has(kind Kind) bool {
	switch kind {
	case SmallStraight:
		return l.SmallStraight
	case TwoPair:
		return l.TwoPair
	case Pair:
		return l.Pair
	default:
		return true
	}
}

// Kinds lists the kinds that are played, best first.
func (l Ladder) Kinds() []Kind {
	var played []Kind
	for kind := FiveOfAKind; kind >= HighDie; kind-- {
		if l.Has(kind) {
			played = append(played, kind)
		}
	}
	return played
}
