package liars

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"undercup/rules"
)

// Bid claims that at least Quantity dice show Face. The zero Bid is no bid.
type Bid struct {
	Quantity int
	Face     rules.Face
}

// BidOf returns the bid that a move makes.
func BidOf(move rules.Move) Bid { return Bid{int(move.N), move.Face} }

func (b Bid) Move() rules.Move { return rules.Move{Verb: Claim, N: int32(b.Quantity), Face: b.Face} }

// String writes the bid short: "4 × 5s".
func (b Bid) String() string {
	return strconv.Itoa(b.Quantity) + " × " + strconv.Itoa(int(b.Face)) + "s"
}

// Words writes the bid as it is said: "four 5s", "one 6".
func (b Bid) Words() string {
	quantity, face := strconv.Itoa(b.Quantity), strconv.Itoa(int(b.Face))
	if b.Quantity < len(numbers) {
		quantity = numbers[b.Quantity]
	}
	if b.Quantity == 1 {
		return quantity + " " + face
	}
	return quantity + " " + face + "s"
}

var numbers = strings.Fields(`no one two three four five six seven eight nine ten eleven
	twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty`)

// spokenBid matches "bid 4 5", "4 5", "4x5", "4 × 5s", "four 5's" and "four fives".
var spokenBid = regexp.MustCompile(`^(?:bid ?)?(\d+|[a-z]+)(?: ?[x×*] ?| )(\d|one|two|three|four|five|six|ace)(?:['’]?s|es)?$`)

func readBid(line string) (rules.Move, bool) {
	parts := spokenBid.FindStringSubmatch(line)
	if parts == nil {
		return rules.Move{}, false
	}
	quantity, ok := readNumber(parts[1])
	face, _ := readNumber(strings.Replace(parts[2], "ace", "one", 1))
	return Bid{quantity, rules.Face(face)}.Move(), ok
}

func readNumber(word string) (int, bool) {
	if n := slices.Index(numbers, word); n > 0 {
		return n, true
	}
	n, err := strconv.ParseInt(word, 10, 32)
	return int(n), err == nil
}
