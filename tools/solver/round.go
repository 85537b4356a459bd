package main

import (
	"slices"

	"undercup/bot/liarsbot"
	"undercup/rules"
	"undercup/rules/liars"
)

// round is one round between two seats, which seat 0 opens. It knows no rule of
// its own: every legal move and every result is asked of the game's referee.
type round struct {
	options rules.Options
	cups    [2][]liarsbot.Cup
	turns   map[turnKey]*turn
	root    *node
}

// turnKey is all that the rules go by: the order of the earlier bids is nothing to them.
type turnKey struct {
	seat     rules.Seat
	standing rules.Move
}

// turn is what a seat may do about a standing bid.
type turn struct {
	seat  rules.Seat
	moves []rules.Move
	// results has, for each move that is a call, each seat's result by its own
	// cup and then by the other's.
	results []*[2][][]float64
}

// node is one history of bids.
type node struct {
	*turn
	history []rules.Move
	next    []*node
	// regrets and played are the solver's, by move and then by cup.
	regrets, played []float64
}

func newRound(typed rules.Options, opener, other int) *round {
	options, err := liars.Game.Resolve("", typed)
	if err != nil {
		panic(err)
	}
	r := &round{options: options, cups: [2][]liarsbot.Cup{liarsbot.Cups(opener), liarsbot.Cups(other)}, turns: map[turnKey]*turn{}}
	r.root = r.newNode(nil)
	return r
}

// after returns the node that a bid leads to. The tree grows only where it is walked.
func (r *round) after(n *node, move int) *node {
	if n.next[move] == nil {
		n.next[move] = r.newNode(append(slices.Clip(n.history), n.moves[move]))
	}
	return n.next[move]
}

func (r *round) newNode(history []rules.Move) *node {
	key := turnKey{seat: rules.Seat(len(history) % 2)}
	if len(history) > 0 {
		key.standing = history[len(history)-1]
	}
	if r.turns[key] == nil {
		r.turns[key] = r.newTurn(history)
	}
	t := r.turns[key]
	size := len(t.moves) * len(r.cups[t.seat])
	return &node{turn: t, history: history, next: make([]*node, len(t.moves)), regrets: make([]float64, size), played: make([]float64, size)}
}

func (r *round) newTurn(history []rules.Move) *turn {
	referee, _ := r.deal(0, 0, history)
	t := &turn{seat: referee.Turn(), moves: referee.Legal(referee.Turn())}
	t.results = make([]*[2][][]float64, len(t.moves))
	for i, move := range t.moves {
		if move.Verb != liars.Claim {
			t.results[i] = r.settle(append(slices.Clip(history), move))
		}
	}
	return t
}

// settle plays a finished history with every pair of cups. The seat that loses a die has lost.
func (r *round) settle(history []rules.Move) *[2][][]float64 {
	results := &[2][][]float64{make([][]float64, len(r.cups[0])), make([][]float64, len(r.cups[1]))}
	for a, opener := range r.cups[0] {
		for b, other := range r.cups[1] {
			_, sheet := r.deal(a, b, history)
			result := float64(max(0, len(other.Dice)-sheet.Stock[1]) - max(0, len(opener.Dice)-sheet.Stock[0]))
			results[0][a] = append(results[0][a], result)
			results[1][b] = append(results[1][b], -result)
		}
	}
	return results
}

// deal gives each seat a cup and makes the moves.
func (r *round) deal(a, b int, history []rules.Move) (rules.Referee, *rules.Sheet) {
	opener, other := r.cups[0][a].Dice, r.cups[1][b].Dice
	sheet := rules.NewSheet([]int{len(opener), len(other)}, &script{slices.Concat(opener, other)})
	referee := liars.Game.Deal(sheet, r.options, 0)
	for _, move := range history {
		if err := referee.Apply(referee.Turn(), move); err != nil {
			panic(err)
		}
	}
	return referee, sheet
}

// view is what the seat on turn at a node sees when it holds a cup.
func (r *round) view(n *node, cup int) rules.View {
	var cups [2]int
	cups[n.seat] = cup
	referee, sheet := r.deal(cups[0], cups[1], n.history)
	view := rules.View{
		Game: liars.Game, Options: r.options, Seq: len(n.history), Round: 1, You: n.seat, Turn: n.seat,
		Standings: []rules.Standing{{Stock: sheet.Stock[0]}, {Stock: sheet.Stock[1]}}, Sight: referee.Show(n.seat), Legal: n.moves,
	}
	for i, move := range n.history {
		view.Moves = append(view.Moves, rules.Play{Seat: rules.Seat(i % 2), Move: move})
	}
	return view
}

// script rolls the given dice, and then 1s for a round that is never played.
type script struct{ dice rules.Dice }

func (s *script) Roll() rules.Face {
	if len(s.dice) == 0 {
		return 1
	}
	face := s.dice[0]
	s.dice = s.dice[1:]
	return face
}
