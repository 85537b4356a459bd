package tui

import (
	"cmp"
	"slices"

	tea "charm.land/bubbletea/v2"

	"undercup/bot"
	"undercup/rules"
	"undercup/session/tui/table/board"
	"undercup/store"
)

// replay steps through a finished game with every cup lifted.
type replay struct {
	*model
	game   store.Game
	you    rules.Seat
	places []int
	// starts is how many moves came before each round, and then the total.
	starts []int
	// round counts from 0. seq is the moves made, up to the round's last.
	round, seq int

	board    board.Board
	scene    board.Scene
	verdicts []bot.Verdict
	judging  bool
}

func (m *model) openReplay(id string) error {
	game, err := m.readGame(id)
	if err != nil {
		return err
	}
	r := &replay{model: m, game: game, you: rules.Nobody, starts: []int{0}, board: board.New(game.Game)}
	account := m.Visitor.Account()
	for i, seat := range game.Seats {
		r.scene.Sitters = append(r.scene.Sitters, board.Sitter{Name: cmp.Or(seat.Name, nameless), Bot: seat.Bot})
		if !seat.Bot && seat.Name == account.Name {
			r.you = rules.Seat(i)
		}
	}
	end, _, err := r.viewAt(len(game.Moves))
	if err != nil {
		return err
	}
	r.places = end.Places
	for i, round := range end.Rounds {
		r.starts = append(r.starts, r.starts[i]+len(round.Moves))
	}
	if err := r.goTo(0, 0); err != nil {
		return err
	}
	m.open(r)
	m.refuse(r.callCoach())
	return nil
}

func (r *replay) viewAt(seq int) (view rules.View, cups []rules.Dice, err error) {
	if err := r.spend(seq / movesAMillisecond); err != nil {
		return view, nil, err
	}
	step, err := r.game.Step(seq)
	view = step.View
	for seat, own := range step.Views {
		if cups = append(cups, own.Dice); rules.Seat(seat) == r.you {
			view = own
		}
	}
	return view, cups, err
}

func (r *replay) callCoach() error {
	decisions, reach := 0, 0
	for seq, play := range r.game.Moves {
		if play.Seat == r.you && decisions < mostVerdicts {
			decisions, reach = decisions+1, seq
		}
	}
	if decisions == 0 {
		return nil
	}
	if err := r.spend(decisions*millisecondsForAVerdict + reach*len(r.game.Seats)/movesAMillisecond); err != nil {
		return err
	}
	r.judging = true
	r.later(func() tea.Msg {
		verdicts := review(r.ctx, r.game.Script, r.you, decisions)
		return then(func() { r.verdicts, r.judging = verdicts, false })
	})
	return nil
}

func (r *replay) lastRound() int { return len(r.starts) - 2 }

func (r *replay) goTo(round, seq int) error {
	reveal := seq == r.starts[round+1]
	view, cups, err := r.viewAt(seq)
	if err == nil && reveal && seq > 0 {
		_, cups, err = r.viewAt(seq - 1) // By now the next round has been dealt.
	}
	if err == nil {
		r.round, r.seq, r.scene.View, r.scene.Cups, r.scene.Reveal = round, seq, view, cups, reveal
	}
	return err
}

func (r *replay) actions() []action {
	actions := []action{key("←→", "step", nil), key("↑↓", "round", nil).minor(2)}
	if len(r.costly()) > 0 {
		actions = append(actions, key("c", "costly", r.nextCostly).minor(1))
	}
	return append(actions, key("d", "record", func() error {
		r.open(r.recordPage(r.game))
		return nil
	}).minor(3))
}

func (r *replay) press(key tea.KeyPressMsg) error {
	round, seq := r.round, r.seq
	switch key.String() {
	case "right", "space", "enter":
		if seq < r.starts[round+1] {
			seq++
		} else if round < r.lastRound() {
			round++
		}
	case "left":
		if seq > r.starts[round] {
			seq--
		} else if round > 0 {
			round--
		}
	case "down":
		if round < r.lastRound() {
			round++
			return r.goTo(round, r.starts[round])
		}
		seq = r.starts[round+1]
	case "up":
		if seq == r.starts[round] {
			round = max(round-1, 0)
		}
		seq = r.starts[round]
	case "home":
		round, seq = 0, 0
	case "end":
		round, seq = r.lastRound(), len(r.game.Moves)
	}
	return r.goTo(round, seq)
}

func (r *replay) costly() []bot.Verdict {
	return slices.DeleteFunc(slices.Clone(r.verdicts), func(v bot.Verdict) bool { return !v.Costly })
}

func (r *replay) nextCostly() error {
	costly := r.costly()
	verdict := costly[max(slices.IndexFunc(costly, func(v bot.Verdict) bool { return v.Seq >= r.seq }), 0)]
	return r.goTo(verdict.Round-1, verdict.Seq+1)
}
