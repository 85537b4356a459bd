// Package session is one person's connection: the SSH commands, and the full
// screen or line mode that they start.
package session

import (
	"context"
	"fmt"
	"time"

	"undercup/limit"
	"undercup/lobby"
	"undercup/plain"
	"undercup/player"
	"undercup/store"
)

// commandRate does not count a session that stays: the caps on sessions and
// tables bound those.
var commandRate = limit.Rate{
	Name: "command-rate", Amount: 600, Per: 10 * time.Second,
	Reason: "your address is sending commands too fast: wait a few seconds",
}

// House serves sessions from one lobby and its store.
type House struct {
	lobby    *lobby.Lobby
	store    *store.Store
	commands *limit.Budget
}

func NewHouse(l *lobby.Lobby, s *store.Store) *House {
	return &House{lobby: l, store: s, commands: limit.NewBudget(commandRate)}
}

// Serve runs one session until it or ctx ends, and returns its exit status.
func (h *House) Serve(ctx context.Context, c Client) int {
	v := newVisit(ctx, h, c)
	if err := v.serve(); err != nil {
		fmt.Fprintln(v.stderr, "undercup:", plain.Line(err.Error()))
		return 1
	}
	return 0
}

func (v *visit) serve() error {
	if !v.Origin.Admin {
		if err := v.commands.Check(v.Origin.Address); err != nil {
			return err
		}
	}
	defer func() {
		if !v.stayed {
			v.commands.Charge(v.Origin.Address, 1)
		}
	}()
	run, flags, err := parse(v.Command)
	if err != nil {
		return err
	}
	if v.json = flags.JSON; flags.Guest {
		v.Origin = player.Origin{Address: v.Origin.Address}
	}
	return run.run(v)
}

// Banned says why someone may not come in, or returns nil.
func (h *House) Banned(origin player.Origin) error { return h.store.Banned(origin) }

// HoldsSeat reports whether a key has a seat to come back to.
func (h *House) HoldsSeat(key player.Key) bool { return h.lobby.HoldsSeat(key) }

// Resumes reports whether a command takes a guest back to a seat.
func (h *House) Resumes(command string) bool {
	run, _, _ := parse(command)
	resume, ok := run.(*resumeCommand)
	return ok && h.lobby.HoldsToken(resume.Token)
}
