package mexicobot

import (
	"undercup/rules"
	"undercup/rules/mexico"
)

// crowd solves the rest of a round in which each seat plays for its own lives
// less the others' average. It counts a tie-break as a fair draw, and does not
// foresee seats going out before the round ends.
type crowd struct {
	house mexico.House
	rolls *rolls
	// mayPay is for each seat of the queue.
	mayPay []bool
	// share is the worth of one life lost by one other seat.
	share   float64
	allowed int
	known   [][ranks][mostTied]*spot // by turn, worst score and tie
}

// spot remembers the values of positions that differ only in the previous score.
type spot struct {
	stands [ranks]outlook
	rest   [ranks]memo[prospect]
}

// mostTied is how many seats in a tie are told apart from more.
const mostTied = 3

// position is how the round stands before a seat's turn.
type position struct {
	turn            int // in the queue
	worst, previous rank
	tied            int // how many hold the worst score
}

// prospect is what the rest of the round is worth to a seat that has rolled.
type prospect struct{ inDanger, safe float64 }

// outlook is what it is worth to the seat on turn too.
type outlook struct {
	own float64
	prospect
}

// crowdWorth returns the lives expected from keeping, and from rolling again.
func crowdWorth(view rules.View) (kept, rolled float64) {
	r := view.Detail.(mexico.Rolling)
	c := &crowd{house: r.House, rolls: rollsUnder(r.House), share: 1 / float64(len(rivals(view)))}
	for _, seat := range r.Queue {
		c.mayPay = append(c.mayPay, r.House.Reroll && view.Standings[seat].Stock >= 2)
	}
	inDanger, toBeat := r.Danger()
	at := position{worst: c.rolls.rankOf(toBeat), previous: c.rolls.rankOf(r.Previous), tied: min(len(inDanger), mostTied)}

	// stands holds the outlook on keeping each score, by the free rolls then left.
	var stands [mostRolls]*[ranks]outlook
	for left := range r.RollsLeft() + 1 {
		allowed := r.Allowed
		if r.Lead == view.You {
			allowed -= left
		}
		if allowed != c.allowed {
			c.allowed, c.known = allowed, make([][ranks][mostTied]*spot, len(r.Queue))
		}
		stands[left] = new(c.stands(at))
	}
	score := c.rolls.rankOf(r.Cups[view.You].Score())
	return stands[r.RollsLeft()][score].own, c.again(at, r.RollsLeft(), stands).own
}

// rest plays out the round from a seat that has yet to roll.
func (c *crowd) rest(at position) prospect {
	if at.turn == len(c.mayPay) {
		if at.worst == noScore {
			return prospect{}
		}
		return prospect{inDanger: c.share - (1+c.share)/float64(at.tied), safe: c.share}
	}
	here := &c.known[at.turn][at.worst][max(at.tied-1, 0)]
	if *here == nil {
		*here = &spot{stands: c.stands(at)}
	}
	known, stands := &(*here).rest[at.previous], &(*here).stands
	if known.known {
		return known.value
	}
	return known.set(c.again(at, c.allowed, [mostRolls]*[ranks]outlook{stands, stands, stands}).prospect)
}

// stands gives the outlook on ending the turn with each roll.
func (c *crowd) stands(at position) (stands [ranks]outlook) {
	for score := range rank(ranks) {
		next := position{turn: at.turn + 1, worst: at.worst, previous: score, tied: at.tied}
		switch {
		case score == noScore:
			var rest prospect
			if !c.house.MexicoEnds {
				rest = c.rest(next)
			}
			stands[score] = outlook{rest.safe + 1, prospect{rest.inDanger - c.share, rest.safe - c.share}}
		case at.worst == noScore || score < at.worst:
			next.worst, next.tied = score, 1
			rest := c.rest(next)
			stands[score] = outlook{rest.inDanger, prospect{rest.safe, rest.safe}}
		case score == at.worst:
			next.tied = min(at.tied+1, mostTied)
			rest := c.rest(next)
			stands[score] = outlook{rest.inDanger, rest}
		default:
			rest := c.rest(next)
			stands[score] = outlook{rest.safe, rest}
		}
	}
	return stands
}

// again gives the outlook on rolling: for free, or with no free roll left for a life.
func (c *crowd) again(at position, left int, stands [mostRolls]*[ranks]outlook) outlook {
	var fallback outlook
	choice := left > 1 || left == 1 && c.mayPay[at.turn]
	if choice {
		fallback = c.again(at, left-1, stands)
	}
	var sum outlook
	var lives float64
	if left == 0 {
		lives = 1
	}
	for score, best := range stands[max(left-1, 0)] {
		if choice && rank(score) != noScore && fallback.own > best.own {
			best = fallback
		}
		chance := c.rolls[score].chance[at.previous]
		lives += chance * float64(c.rolls[score].penalty)
		sum.own += chance * best.own
		sum.inDanger += chance * best.inDanger
		sum.safe += chance * best.safe
	}
	return outlook{sum.own - lives, prospect{sum.inDanger + lives*c.share, sum.safe + lives*c.share}}
}
