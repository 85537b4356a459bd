package tui

import (
	"context"
	"fmt"
	"time"

	"undercup/bot"
	"undercup/limit"
	"undercup/rules"
	"undercup/rules/record"
	"undercup/session/term"
	"undercup/session/tui/look"
	"undercup/store"
)

// replayWork is counted in about milliseconds of CPU, so an address gets a
// tenth of a core.
var replayWork = limit.NewBudget(limit.Rate{
	Name: "replay-work", Amount: 6000, Per: time.Minute,
	Reason: "that is a lot of replaying: wait a few seconds",
})

const (
	movesAMillisecond       = 500
	millisecondsForAVerdict = 3
	// mostVerdicts is how many of a seat's decisions the coach judges.
	mostVerdicts = 300
)

// coachDesk lets one review run at a time, whoever asks.
var coachDesk = make(chan struct{}, 1)

func (m *model) spend(milliseconds int) error {
	address := m.Visitor.Origin().Address
	err := replayWork.Check(address)
	if err == nil {
		replayWork.Charge(address, milliseconds)
	}
	return err
}

func (m *model) readGame(id string) (store.Game, error) {
	if err := m.spend(1); err != nil {
		return store.Game{}, err
	}
	return m.Store.Game(id)
}

// review judges a seat's first decisions, so many of them.
func review(ctx context.Context, script record.Script, seat rules.Seat, decisions int) []bot.Verdict {
	select {
	case coachDesk <- struct{}{}:
		defer func() { <-coachDesk }()
	case <-ctx.Done():
		return nil
	}
	var views []rules.View
	var moves []rules.Move
	for step, err := range script.Steps() {
		if err != nil || len(moves) == decisions {
			break
		}
		if play := script.Moves[step.Seq]; play.Seat == seat {
			views, moves = append(views, step.Views[seat]), append(moves, play.Move)
		}
	}
	return bot.Review(views, moves)
}

func tellVerdict(verdict bot.Verdict) term.Span {
	hard := "The hard bot would keep quiet."
	if verdict.Hard != (rules.Move{}) {
		hard = "The hard bot would say " + quote(verdict.Hard) + "."
	}
	switch {
	case verdict.Costly:
		return look.Bad.Of("! Costly: " + quote(verdict.Made) + ". " + hard)
	case verdict.Hard == verdict.Made:
		return look.Good.Of("The hard bot would do the same.")
	}
	return look.Other.Of(hard)
}

func quote(move rules.Move) string {
	if move.Face != 0 {
		return fmt.Sprintf("“%d × %ds”", move.N, move.Face)
	}
	return "“" + move.String() + "”"
}
