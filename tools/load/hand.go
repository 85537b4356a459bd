package main

import (
	"math/rand/v2"

	"undercup/bot/liarsbot"
	"undercup/rules"
	"undercup/rules/liars"
)

// hand is what a client knows on its turn at Liar's Dice.
type hand struct {
	dice   rules.Dice
	inPlay int
	// bids are the other seats', oldest first.
	bids []liars.Bid
}

var standard = func() liars.House {
	options, _ := liars.Game.Resolve("", nil) // The defaults cannot clash.
	return liars.HouseOf(options)
}()

// choose plays as the normal bot does, so that rounds are as long as real ones.
func (h hand) choose() rules.Move {
	const another = 1
	view := rules.View{Game: liars.Game}
	bidding := liars.Bidding{House: standard, InPlay: h.inPlay, Bidder: another}
	for _, bid := range h.bids {
		bidding.Standing = bid
		view.Moves = append(view.Moves, rules.Play{Seat: another, Move: bid.Move()})
	}
	view.Dice, view.Detail = h.dice, bidding
	move, _ := liarsbot.Normal(view, rand.New(rand.NewPCG(rand.Uint64(), 0)))
	return move
}
