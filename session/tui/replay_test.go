package tui

import (
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/rules"
	"undercup/rules/games"
	"undercup/rules/record"
	"undercup/session/term/termtest"
	"undercup/store"
)

func replaying(h *house, game *rules.Game) (*person, *replay, record.Script) {
	config := h.config(h.visitor("ana"))
	require.NoError(h, config.Visitor.Rename(longName(0)))
	script := h.finish(config.Visitor, game, 1)
	config.Replay = script.ID
	p := h.show(config)
	return p, p.top().(*replay), script
}

func TestAReplayStepsThroughEveryMoveAndBack(t *testing.T) {
	for _, game := range games.All {
		t.Run(game.Name, func(t *testing.T) {
			inHouse(t, func(h *house) {
				p, r, script := replaying(h, game)
				var forth, back [][2]int
				for !r.scene.View.Over() {
					forth = append(forth, [2]int{r.round, r.seq})
					p.press("right")
					for _, size := range termtest.Sizes[:2] {
						require.False(h, p.clipped(size), "after %d moves, at %v", r.seq, size)
					}
				}
				assert.Len(h, forth, len(script.Moves)+len(r.scene.View.Rounds)-1, "each move, and each new deal")
				for range forth {
					p.press("left")
					back = append(back, [2]int{r.round, r.seq})
				}
				slices.Reverse(back)
				assert.Equal(h, forth, back)
			})
		})
	}
}

func TestAReplayLiftsEveryCup(t *testing.T) {
	inHouse(t, func(h *house) {
		p, r, _ := replaying(h, games.All[0])
		second := p.press("end").top().(*replay).scene.View.Rounds[1]
		p.press("home", "down").seesNo("■")
		assert.Equal(h, second.Dice, r.scene.Cups)
		for !r.scene.Reveal {
			p.press("right")
		}
		assert.Equal(h, second.Dice, r.scene.Cups)
	})
}

func TestTheCoachMarksYourOwnCostlyMoves(t *testing.T) {
	inHouse(t, func(h *house) {
		p, r, script := replaying(h, games.All[0])
		p.sees("The coach marked 3 costly moves") // Random play has no shortage of them.
		var visited []int
		for range 4 {
			p.press("c").sees("Costly", "The hard bot would")
			assert.Equal(h, r.you, script.Moves[r.seq-1].Seat)
			visited = append(visited, r.seq)
		}
		assert.IsIncreasing(h, visited[:3])
		assert.Equal(h, visited[0], visited[3])

		stranger := h.enter(guest).press("g", "j", script.ID, "enter")
		stranger.sees("Replay")
		stranger.seesNo("coach")
	})
}

func TestReplayingIsRationed(t *testing.T) {
	inHouse(t, func(h *house) {
		p, _, _ := replaying(h, games.All[0])
		replayWork.Charge(h.origin.Address, 6000)
		p.press("right").sees("limit: replay-work")
		h.until(func() bool { return replayWork.Check(h.origin.Address) == nil })
		p.press("right").seesNo("replay-work")
	})
}

func TestHistoryHasPages(t *testing.T) {
	inHouse(t, func(h *house) {
		p := h.enter("ana").press("y", "n", "enter", "esc")
		oldest := h.finish(p.Visitor, games.All[2], 0)
		for seed := range uint64(store.PageSize) {
			h.finish(p.Visitor, games.All[2], seed+1)
		}
		p.press("g").seesNo(oldest.ID)
		p.press("right", "right").sees("page 2", oldest.ID)
		p.press("d").sees(oldest.Secret.Commitment(), "record "+oldest.ID+" | undercup verify -")
	})
}
