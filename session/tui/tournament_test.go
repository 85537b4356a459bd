package tui

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/games"
	"undercup/session/term/termtest"
)

// enterTournament opens one of eight with one-die games, which are soon over.
func enterTournament(h *house, format lobby.Format) *person {
	plan := lobby.NewPlan(format)
	plan.Fill, plan.Series[0].Level, plan.Series[0].Options["dice"] = 8, bot.Easy, "1"
	if plan.Series = plan.Series[:1]; format == lobby.Points {
		plan.Series = append(plan.Series, plan.Series[0])
	}
	config := h.config(h.visitor("ana"))
	config.Open = func() error { return config.Visitor.NewTournament(plan) }
	return h.show(config)
}

// playUntil makes the first legal move whenever there is one to make.
func (p *person) playUntil(ready func() bool) time.Duration {
	return p.house.until(func() bool {
		if table := p.news.Table; playing(table) && table.Game.Turn == table.You && time.Now().After(table.RevealUntil) {
			require.NoError(p.house, p.Visitor.Move(table.GameID, table.Game.Seq, table.Game.Legal[0]))
			p.house.settle()
		}
		require.False(p.house, p.clipped(termtest.Sizes[1]))
		return ready()
	})
}

func TestHostingATournament(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.enter("ana").press("o", "right").at("Games").press("right").at("Pace").press("right", "enter")
		view := host.news.Tournament
		require.Len(h, view.Plan.Series, len(games.All)+1)
		assert.Equal(h, lobby.FastPace, view.Plan.Series[len(games.All)].Pace)
		host.sees("join "+string(view.Code), "needs 3 more")
		host.press("s").sees("needs 4 entrants")

		other := h.enter("bo").press("j", string(view.Code), "enter")
		other.seesNo("s start")
		host.press("down", "x", "y")
		other.sees("Quick play", "removed")

		host.press("b", "enter", "b", "enter", "b", "enter", "s")
		assert.True(h, playing(host.seat.view))
	})
}

func TestAnEntrantChoosesANameAndReadsTheRules(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.enter("ana").press("o", "enter")
		invited := h.enter(guest).press("j", string(host.news.Tournament.Code), "enter")
		invited.press("n", "Kim", "enter").sees("You are now Kim", "Entrants")
		host.sees("Kim")
		invited.press("?").sees("How it is won", "Dice each: 3")
		invited.press("esc").sees("Entrants")
	})
}

func TestTheFinalIsShownOnlyWhenItIsSureToBeNext(t *testing.T) {
	won := lobby.Heat{Entrants: []int{0, 1}, Result: &lobby.Result{Places: []int{2, 1}, Forfeits: []bool{false, false}}}
	deserted := lobby.Heat{Entrants: []int{2, 3}, Result: &lobby.Result{Places: []int{1, 1}, Forfeits: []bool{true, true}}}
	inPlay := lobby.Heat{Entrants: []int{4, 5}}
	shown := func(format lobby.Format, round ...lobby.Heat) [][]lobby.Heat {
		plan := lobby.Plan{Format: format, TableSize: 2}
		return shownRounds(&lobby.TournamentView{Plan: plan, Phase: lobby.Playing, Rounds: [][]lobby.Heat{round}})[1:]
	}
	assert.Equal(t, [][]lobby.Heat{{{Entrants: []int{1, lobby.NoEntrant}}}}, shown(lobby.Knockout, won, inPlay))
	assert.Empty(t, shown(lobby.Knockout, inPlay))
	assert.Empty(t, shown(lobby.Knockout, won, inPlay, inPlay))
	assert.Empty(t, shown(lobby.Knockout, deserted, inPlay))
	assert.Empty(t, shown(lobby.Points, won, inPlay))
}

func TestAHeatsEndIsReadBeforeTheNextTable(t *testing.T) {
	inHouse(t, func(h *house) {
		p := enterTournament(h, lobby.Points).press("s")
		first := p.seat.view.Code
		p.playUntil(func() bool { return p.seat.view.Phase == lobby.Over })
		reveal := time.Until(p.seat.view.RevealUntil)
		require.Positive(h, reveal)
		assert.InDelta(h, reveal+resultTime, p.playUntil(func() bool { return p.top() != nil }), float64(time.Second))
		p.sees("Standings", "Game 2 of 2 in 4s")
		h.wait(time.Second)
		p.sees("Game 2 of 2 in 3s")

		p.press("t", "well pl")
		p.playUntil(func() bool { return p.top() == nil })
		assert.NotEqual(h, first, p.seat.view.Code)
		assert.NotEqual(h, rules.Nobody, p.seat.view.You)
		p.press("ayed", "enter").sees("well played")

		p.playUntil(func() bool { return p.top() != nil })
		assert.Regexp(h, "is champion|share the title", p.screen())
		p.press("q").sees("Quick play")
	})
}

func TestAHeatsReplayOutlastsItsTable(t *testing.T) {
	inHouse(t, func(h *house) {
		p := enterTournament(h, lobby.Points).press("s")
		p.playUntil(func() bool { return strings.Contains(p.screen(), "v review") })
		p.press("v")
		h.until(func() bool { return p.seat.table == nil })
		p.sees("Replay")
		p.press("esc").sees("Standings")
	})
}

func TestAWatcherFollowsAKnockout(t *testing.T) {
	inHouse(t, func(h *house) {
		host := enterTournament(h, lobby.Knockout).press("s")
		host.press("b").sees("Round 1 · table 1", "playing", "Final", "table 2's winner")
		host.playUntil(func() bool { return host.top() == nil })
		assert.Equal(h, host.seat.view.You, host.seat.view.Game.Turn, "the bracket gives way to a turn")
		host.press("b").sees("Your turn")

		watcher := h.enter(guest).press("j", string(host.news.Tournament.Code), "enter")
		watcher.sees("Round 1 · table 2")
		watcher.press("down").seesNo("enter watch")
		watcher.press("up", "right", "enter")
		assert.Equal(h, host.news.Tournament.Rounds[0][1].Table, watcher.seat.view.Code)
		watcher.press("q").sees("Round 1 · table 2")

		host.playUntil(func() bool { return host.news.Tournament.Phase == lobby.Over && host.top() != nil })
		h.wait(time.Second)
		final := host.news.Tournament.Rounds[1][0]
		champion := host.news.Tournament.Entrants[final.Entrants[rules.Winners(final.Result.Places)[0]]].Name
		host.sees("Final", champion+" is champion")
		watcher.sees(champion + " is champion")
		host.press("tab").sees("You came", "finalist", "out in round 1")
		watcher.seesNo("You came")
	})
}

func TestEveryEntrantCanBeFoundOnAPhone(t *testing.T) {
	for format, scroll := range map[lobby.Format][]string{lobby.Knockout: {"up", "up"}, lobby.Points: {"pgdown"}} {
		inHouse(t, func(h *house) {
			p := h.enter("ana")
			inTournament(p, format, lobby.Playing, lobby.MostEntrants)
			var seen strings.Builder
			for range 9 {
				seen.WriteString(termtest.Text(termtest.Show(h, termtest.Sizes[1], p.Look(), p.Draw)))
				for _, key := range termtest.Keys(scroll...) {
					require.NoError(h, p.top().press(key))
				}
			}
			for i := range lobby.MostEntrants {
				assert.Contains(h, seen.String(), longName(i))
			}
		})
	}
}

func TestAChampionWhoLeavesIsStillChampion(t *testing.T) {
	view := &lobby.TournamentView{Phase: lobby.Over, Entrants: []lobby.EntrantView{{Name: "bo", Place: 2}, {Name: "ana", Place: 1, Gone: true}}}
	assert.Equal(t, "ana is champion", champions(view))
	assert.Empty(t, entrantTag(view, 1))
}
