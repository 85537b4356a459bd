package pokerbot

import (
	"math"

	"undercup/rules"
	"undercup/rules/poker"
)

// standings turns points into a rough chance of winning the match, so that the
// bot guards a lead and gambles when it is behind.
type standings struct {
	// mine, leader and total are points as the round began; leader is the best
	// placed of the rivals.
	mine, leader, total float64
	rivals              float64
	// left is the rounds after this one, and antes what they will cost.
	left, antes float64
	endless     bool
}

func standingsOf(view rules.View) standings {
	b := view.Detail.(poker.Betting)
	s := standings{left: float64(b.House.Rounds - view.Round), endless: b.House.Rounds == 0}
	s.antes = s.left * float64(b.House.Ante)
	for seat, stake := range b.Stakes {
		points := float64(stake.Points + stake.Paid)
		s.total += points
		if rules.Seat(seat) == view.You {
			s.mine = points
		} else if stake.Dealt {
			s.leader, s.rivals = max(s.leader, points), s.rivals+1
		}
	}
	return s
}

// safe is the points that win the match even if every hand from here is folded.
func (s standings) safe() float64 { return math.Floor(s.total/2) + s.antes + 1 }

// worth values ending the round with so many points gained.
func (s standings) worth(gain float64) float64 {
	points := s.mine + gain
	share := points / s.total
	if s.endless {
		return share
	}
	// Each round left can turn a lead by the antes, and by more where rivals can
	// win from each other. The figures here and below were tuned in the arena.
	reach := 1.5*s.antes + 1 + (s.rivals-1)*math.Sqrt(s.left)*s.total/100
	lead := clamp(0.5 + (points-s.leader+gain/s.rivals)/reach/2)
	// With time in hand, a seat that is behind can gamble its way back.
	comeback := min(points/s.safe(), 1)
	time := 0.7 * s.left / (s.left + 2)
	// Points beyond what the match needs are still worth playing for.
	return (1-time)*lead + time*comeback + 0.3*share
}
