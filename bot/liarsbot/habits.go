package liarsbot

import (
	"slices"

	"undercup/rules"
	"undercup/rules/liars"
)

// memory is how many of the latest moves habits are learnt from, so that a long
// game takes no more thought than a short one.
const memory = 100

// habits is what the reveals have shown of how one seat plays.
type habits struct {
	// bids holds, for each bid seen, how likely each style was to make it.
	bids [][len(bidStyles)]float64
	// calls weighs each call style by how well it explains when the seat called.
	calls []float64
}

// learn studies the other seats in the latest finished rounds.
func learn(view rules.View) []habits {
	seats := make([]habits, len(view.Standings))
	for seat := range seats {
		if rules.Seat(seat) != view.You && !view.Standings[seat].Out {
			seats[seat].calls = make([]float64, len(callStyles()))
			for i := range seats[seat].calls {
				seats[seat].calls[i] = callStyles()[i].usual
			}
		}
	}
	left := memory
	for _, round := range slices.Backward(view.Rounds) {
		if left <= 0 {
			break
		}
		var dice [rules.MostSeats]int
		for seat, cup := range round.Dice {
			dice[seat] = len(cup)
		}
		p := opening(round.Detail.(liars.Reveal).Bidding, dice)
		for i, play := range round.Moves {
			if h := &seats[play.Seat]; h.calls != nil && len(round.Moves)-i <= left {
				h.note(p, play, handOf(p.Bidding, round.Dice[play.Seat]))
			}
			if play.Move.Verb == liars.Claim {
				p = p.after(play.Seat, liars.BidOf(play.Move))
			}
		}
		left -= len(round.Moves)
	}
	return seats
}

func (h *habits) note(p position, play rules.Play, held hand) {
	called := play.Move.Verb == liars.Liar
	if !called && play.Move.Verb != liars.Claim {
		return
	}
	d := newDilemma(p, play.Seat, liars.BidOf(play.Move))
	if d.Opened() && len(d.raises) > 0 {
		doubts, styles := d.doubts(&held), callStyles()
		for i := range styles {
			chance := styles[i].calls[doubts[styles[i].gauge]]
			if !called {
				chance = 1 - chance
			}
			h.calls[i] *= chance
		}
	}
	if !called {
		var likelihoods [len(bidStyles)]float64
		picked := d.place(liars.BidOf(play.Move))
		for i := range bidStyles {
			likelihoods[i] = bidStyles[i].likelihood(d, held, picked)
		}
		h.bids = append(h.bids, likelihoods)
	}
}

// shares estimates what part of the seat's bids each style makes. It shares
// each bid out among the styles that explain it, again and again, with a
// stranger's habits counting as a few bids more.
func (h *habits) shares() (shares [len(bidStyles)]float64) {
	const prejudice, passes = 1.5, 6
	for i := range shares {
		shares[i] = bidStyles[i].usual
	}
	for range passes {
		var made [len(bidStyles)]float64
		for _, likelihoods := range h.bids {
			total := dot(shares[:], likelihoods[:])
			for i, likelihood := range likelihoods {
				made[i] += shares[i] * likelihood / total
			}
		}
		for i := range shares {
			shares[i] = (made[i] + prejudice*bidStyles[i].usual) / (float64(len(h.bids)) + prejudice)
		}
	}
	return shares
}
