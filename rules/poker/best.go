package poker

import "undercup/rules"

// Best finds the best hand in a seat's five dice, its own three first, and the
// open dice.
func (l Ladder) Best(held, open rules.Dice) Hand {
	var all picker
	for colour, dice := range [...]rules.Dice{Own: held[:OwnDice], Neighbours: held[OwnDice:], Colourless: open} {
		for _, face := range dice {
			all.left[colour][face]++
			all.left[anyColour][face]++
		}
	}
	for kind := FiveOfAKind; ; kind-- {
		if p := all; l.Has(kind) && p.combine(kind) {
			p.hand.Kind, p.hand.Combined = kind, p.taken
			for p.taken < HandDice {
				p.alike(1, anyColour)
			}
			return p.hand
		}
	}
}

// combine takes the highest combination of a kind, if the dice hold one. It
// relies on their holding no better kind.
func (p *picker) combine(kind Kind) bool {
	switch kind {
	case FiveOfAKind:
		return p.alike(5, anyColour)
	case StraightFlush:
		return p.grouped(rules.Faces) || p.grouped(rules.Faces-1)
	case FullHouseFlush:
		return p.alike(3, Own) && p.alike(2, Neighbours)
	case FullHouse:
		return p.alike(3, anyColour) && p.alike(2, anyColour)
	case FourOfAKind:
		return p.alike(4, anyColour)
	case Straight:
		return p.row(5)
	case SmallStraight:
		return p.row(4)
	case TripleFlush:
		return p.alike(3, Own)
	case TwoPairFlush:
		return p.pairs(Own, Neighbours)
	case Triple:
		return p.alike(3, anyColour)
	case TwoPair:
		return p.pairs(anyColour)
	case PairFlush:
		return p.alike(2, Own, Neighbours)
	case Pair:
		return p.alike(2, anyColour)
	default:
		return p.alike(1, anyColour)
	}
}

const anyColour = Colourless + 1

// picker moves dice into a hand.
type picker struct {
	left  [anyColour + 1][rules.Faces + 1]int8 // how many, by colour and face
	hand  Hand
	taken int
}

// alike takes n of the highest face that has so many in one of the colours.
func (p *picker) alike(n int8, colours ...Colour) bool {
	for face := rules.Face(rules.Faces); face >= 1; face-- {
		for _, colour := range colours {
			if p.left[colour][face] >= n {
				for range n {
					p.take(face, colour)
				}
				return true
			}
		}
	}
	return false
}

// pairs takes the two highest pairs, each in one of the colours.
func (p *picker) pairs(colours ...Colour) bool {
	higher := p.alike(2, colours...)
	return higher && p.alike(2, colours...)
}

// row takes the highest n in a row.
func (p *picker) row(n rules.Face) bool {
	for top := rules.Face(rules.Faces); top >= n; top-- {
		if p.has(top, n, anyColour) {
			for i := range n {
				p.take(top-i, anyColour)
			}
			return true
		}
	}
	return false
}

// grouped takes five in a row down from top, with the neighbour's two at one end.
func (p *picker) grouped(top rules.Face) bool {
	if !p.has(top, 3, Own) || !p.has(top-3, 2, Neighbours) {
		if !p.has(top, 2, Neighbours) || !p.has(top-2, 3, Own) {
			return false
		}
	}
	for i := range rules.Face(HandDice) {
		p.take(top-i, anyColour)
	}
	return true
}

// has reports whether a colour holds n in a row down from top.
func (p *picker) has(top, n rules.Face, colour Colour) bool {
	for i := range n {
		if p.left[colour][top-i] == 0 {
			return false
		}
	}
	return true
}

// take prefers a held die to an open one, when any colour will do.
func (p *picker) take(face rules.Face, colour Colour) {
	if colour == anyColour {
		for colour = Own; p.left[colour][face] == 0; {
			colour++
		}
	}
	p.left[colour][face]--
	p.left[anyColour][face]--
	p.hand.Dice[p.taken] = Die{face, colour}
	p.taken++
}
