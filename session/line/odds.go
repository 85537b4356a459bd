package line

import (
	"errors"

	"undercup/bot/liarsbot"
	"undercup/rules"
	"undercup/rules/liars"
)

// chance is how likely a bid is to be true, from the seat's own dice alone.
type chance struct {
	Bid    rules.Move `json:"bid"`
	Chance float64    `json:"chance"`
}

// tellOdds prices the standing bid, and the typed one or else the least raise.
func (s *session) tellOdds(typed string) error {
	if s.table == nil {
		return errNoTable
	}
	view := s.table.Game
	bidding, bids := view.Detail.(liars.Bidding)
	switch {
	case !s.table.Setup.Coach || s.table.Rated:
		return errors.New("the coach is off here: between games the host of an unrated table can type set coach on")
	case !bids || view.Dice == nil:
		return errors.New("the coach gives the odds of bids, while you hold dice in " + liars.Game.Title)
	}

	var chances []chance
	price := func(bid liars.Bid) { chances = append(chances, chance{bid.Move(), liarsbot.Chance(view, bid)}) }
	if bidding.Opened() {
		price(bidding.Standing)
	}
	if typed != "" {
		move, err := view.Game.ReadMove(typed)
		if err != nil || move.Verb != liars.Claim {
			return errors.New("type it as: odds QUANTITY FACE")
		}
		if err := bidding.Check(liars.BidOf(move)); err != nil {
			return err
		}
		price(liars.BidOf(move))
	} else if least, ok := bidding.LeastRaise(); ok {
		price(least)
	}
	s.voice.odds(chances)
	return nil
}
