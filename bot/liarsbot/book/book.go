// Package book holds equilibrium play for the last round of Liar's Dice, one
// die against one, under every house rule. It is rebuilt by go generate.
package book

import (
	_ "embed"
	"slices"
	"sort"
	"strings"

	"undercup/rules"
	"undercup/rules/liars"
)

//go:generate go run undercup/tools/solver book book.bin

// file is sorted entries: a key, then a byte for a move and a byte for its share.
//
//go:embed book.bin
var file string

const (
	keySize   = 4
	entrySize = keySize + 2
)

// Choice is a move, and how often it is made.
type Choice struct {
	Move  rules.Move
	Share float64
}

// Find returns how to play a view on turn. It returns nothing if there are more
// than two dice, or if this seat's earlier bids were not by the book.
func Find(view rules.View) (mix []Choice) {
	if view.Detail.(liars.Bidding).InPlay != 2 {
		return nil
	}
	wanted := key(view)
	first := sort.Search(len(file)/entrySize, func(i int) bool { return file[i*entrySize:][:keySize] >= wanted })
	var total float64
	for rest := file[first*entrySize:]; strings.HasPrefix(rest, wanted); rest = rest[entrySize:] {
		mix = append(mix, Choice{moves[rest[keySize]], float64(rest[keySize+1])})
		total += float64(rest[keySize+1])
	}
	for i := range mix {
		mix[i].Share /= total
	}
	return mix
}

// Entry writes one choice in a view. A book is all its entries, sorted.
func Entry(view rules.View, choice Choice) string {
	return key(view) + string([]byte{byte(slices.Index(moves, choice.Move)), byte(choice.Share*255 + 0.5)})
}

// key is the house rules that matter, the bids made and the seat's die. Bids
// only ever rise, so which were made also tells their order.
func key(view rules.View) string {
	house := view.Detail.(liars.Bidding).House
	variant := 0
	if house.Wild {
		variant = 1 + slices.Index([]liars.Aces{liars.AcesHalf, liars.AcesPerudo, liars.AcesLow, liars.AcesNever}, house.Aces)
	}
	variant += 8 * slices.Index([]liars.SpotPrize{liars.SpotOff, liars.SpotRegain, liars.SpotOthers}, house.Spot)
	if house.Strict {
		variant += 32
	}
	made := 0
	for _, play := range view.Moves {
		if play.Move.Verb == liars.Claim {
			made |= 1 << slices.Index(moves, play.Move)
		}
	}
	return string([]byte{byte(variant), byte(made >> 8), byte(made), byte(view.Dice[0])})
}

// moves is every move that there is with two dice in play.
var moves = append(liars.Bidding{InPlay: 2}.Raises(), rules.Move{Verb: liars.Liar}, rules.Move{Verb: liars.Spot})
