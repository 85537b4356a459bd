package mexicobot

import (
	"undercup/rules"
	"undercup/rules/mexico"
)

// duel solves the rest of a game between two seats. Every value is the chance
// that the round's leader wins the game. Each round costs someone a life, and
// two seats cannot tie, so the search always ends.
type duel struct {
	house mexico.House
	rolls *rolls
	known [][]stage // by the leader's lives, then the follower's
}

// mostRolls is the most free rolls that any house allows.
const mostRolls = 3

// stage remembers the values for one pair of lives.
type stage struct {
	leading   [mostRolls + 1][2]memo[float64]
	following [ranks][mostRolls + 1]memo[float64]
}

// memo is a value that is computed at most once.
type memo[T any] struct {
	value T
	known bool
}

func (m *memo[T]) set(value T) T {
	m.value, m.known = value, true
	return value
}

// duelWorth returns the chance of winning the game by keeping, and by rolling again.
func duelWorth(view rules.View) (kept, rolled float64) {
	r := view.Detail.(mexico.Rolling)
	mine, theirs := view.Standings[view.You].Stock, view.Standings[rivals(view)[0]].Stock
	d := duel{house: r.House, rolls: rollsUnder(r.House), known: make([][]stage, max(mine, theirs)+1)}
	for lives := range d.known {
		d.known[lives] = make([]stage, len(d.known))
	}
	score := d.rolls.rankOf(r.Cups[view.You].Score())
	if r.Lead == view.You {
		return d.follow(mine, theirs, score, r.Used), d.leadAgain(mine, theirs, r.Used)
	}
	toBeat := d.rolls.rankOf(r.Previous)
	return 1 - d.compare(theirs, mine, toBeat, score), 1 - d.followAgain(theirs, mine, toBeat, r.RollsLeft())
}

// next ends the round, and passes the lead.
func (d *duel) next(leader, follower int) float64 {
	switch {
	case leader == 0:
		return 0
	case follower == 0:
		return 1
	}
	return 1 - d.lead(follower, leader, 1, 0)
}

// lead has the leader roll, which brings its free rolls to used. paid is 1 for
// the roll that it has paid for.
func (d *duel) lead(leader, follower, used, paid int) float64 {
	known := &d.known[leader][follower].leading[used][paid]
	if known.known {
		return known.value
	}
	var sum float64
	for score := range rank(ranks) {
		roll := &d.rolls[score]
		var value float64
		switch lives := leader - roll.penalty; {
		case score == noScore && (follower == 1 || d.house.MexicoEnds):
			value = d.next(leader, follower-1)
		case score == noScore:
			value = d.follow(leader, follower-1, noScore, used)
		case lives > 0:
			if value = d.follow(lives, follower, score, used); paid == 0 {
				value = max(value, d.leadAgain(lives, follower, used))
			}
		}
		sum += roll.chance[noScore] * value
	}
	return known.set(sum)
}

// leadAgain is the leader's next roll, or a sure loss if it has none.
func (d *duel) leadAgain(leader, follower, used int) float64 {
	switch {
	case used < d.house.Rolls:
		return d.lead(leader, follower, used+1, 0)
	case d.house.Reroll && leader >= 2:
		return d.lead(leader-1, follower, used, 1)
	}
	return 0
}

// follow has the follower make one of the free rolls that it has left, or with
// none the roll that it has paid for.
func (d *duel) follow(leader, follower int, toBeat rank, left int) float64 {
	known := &d.known[leader][follower].following[toBeat][left]
	if known.known {
		return known.value
	}
	var sum float64
	for score := range rank(ranks) {
		roll := &d.rolls[score]
		value := 1.0
		switch lives := follower - roll.penalty; {
		case score == noScore:
			value = d.next(leader-1, follower)
		case lives > 0:
			if value = d.compare(leader, lives, toBeat, score); left > 0 {
				value = min(value, d.followAgain(leader, lives, toBeat, left-1))
			}
		}
		sum += roll.chance[toBeat] * value
	}
	return known.set(sum)
}

// followAgain is the follower's next roll, or the leader's sure win if it has none.
func (d *duel) followAgain(leader, follower int, toBeat rank, left int) float64 {
	switch {
	case left > 0:
		return d.follow(leader, follower, toBeat, left)
	case d.house.Reroll && follower >= 2:
		return d.follow(leader, follower-1, toBeat, 0)
	}
	return 1
}

func (d *duel) compare(leader, follower int, toBeat, score rank) float64 {
	switch {
	case toBeat == noScore:
		return d.next(leader, follower)
	case score < toBeat:
		return d.next(leader, follower-1)
	}
	return d.next(leader-1, follower)
}
