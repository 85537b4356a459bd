package tui

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/games"
	"undercup/rules/liars"
	"undercup/session/term"
	"undercup/session/term/termtest"
	"undercup/store"
)

// screens leads someone with the longest name to each screen.
var screens = map[string]func(*person){
	"hall":      func(*person) {},
	"hall-busy": func(p *person) { p.press("down").news.Hall = busyHall() },
	"hall-talk": func(p *person) { p.press("t", "good evening").news.Hall = busyHall() },
	"hall-refused": func(p *person) {
		p.refuse(errors.New("too many wrong codes have come from your address: wait a minute"))
	},
	"tables":      func(p *person) { p.press("w").news.Hall = busyHall() },
	"tables-none": func(p *person) { p.press("w") },
	"code":        func(p *person) { p.press("j", "nosuch", "enter") },
	"held":        func(p *person) { p.open(newHeldChoice(p.model, lobby.Held{Code: "K7QF2M", Connected: true}, nil)) },
	"form":        func(p *person) { p.press("n") },
	"form-clash":  func(p *person) { p.press("n").at("Palifico").press("right").at("Rounds").press("10") },
	"form-series": func(p *person) { p.press("o", "right").at("Game 2") },
	"settings":    func(p *person) { p.press("s") },
	"rules":       func(p *person) { p.press("?") },
	"lesson-1":    func(p *person) { p.press("l") },
	"lesson-3":    func(p *person) { p.press("l", "enter", "enter") },
	"lesson-5":    func(p *person) { p.press("l", "enter", "enter", "35", "enter", "l") },
	"me":          func(p *person) { played(p).press("y") },
	"me-name":     func(p *person) { p.press("y", "n") },
	"me-forget":   func(p *person) { p.press("y", "x") },
	"keys":        func(p *person) { p.press("y", "k") },
	"top-none":    func(p *person) { p.press("p") },
	"top":         func(p *person) { p.press("p").top().(*leaders).byGame[games.All[0]] = fullTop() },
	"games":       func(p *person) { played(p).press("g") },
	"record":      func(p *person) { played(p).press("g", "d") },
	"replay": func(p *person) {
		r := played(p).press("g", "enter").top().(*replay)
		seq := slices.IndexFunc(r.game.Moves, func(play rules.Play) bool { return play.Seat == r.you })
		step, err := r.game.Step(seq)
		require.NoError(p.house, err)
		r.verdicts = []bot.Verdict{{Seq: seq, Round: step.Round, Made: r.game.Moves[seq].Move, Hard: rules.Move{Verb: liars.Liar}, Costly: true}}
		p.press("c")
	},
	"tournament-waiting": func(p *person) { inTournament(p, lobby.Knockout, lobby.Waiting, 64) },
	"bracket":            func(p *person) { inTournament(p, lobby.Knockout, lobby.Playing, 64) },
	"bracket-champion":   func(p *person) { inTournament(p, lobby.Knockout, lobby.Over, 16) },
	"standings-knockout": func(p *person) {
		inTournament(p, lobby.Knockout, lobby.Playing, 16)
		p.top().(*tournament).flipped = true
	},
	"standings": func(p *person) { inTournament(p, lobby.Points, lobby.Playing, 64) },
}

func eachScreen(t *testing.T, check func(name string, p *person)) {
	for name, reach := range screens {
		t.Run(name, func(t *testing.T) {
			inHouse(t, func(h *house) {
				visitor := h.visitor("ana")
				require.NoError(h, visitor.Rename(longName(0)))
				p := h.show(h.config(visitor))
				reach(p)
				check(name, p)
			})
		})
	}
}

func TestGoldenScreens(t *testing.T) {
	eachScreen(t, func(name string, p *person) {
		termtest.Golden(p.house, name, p.Look(), p.Draw)
		for _, size := range sizesBetween() {
			assert.False(p.house, p.clipped(size), "text is cut off at %v", size)
		}
	})
}

// sizesBetween lie on each side of where a layout changes.
func sizesBetween() (sizes []term.Size) {
	for _, width := range []int{40, 41, 59, 63, 71, 72, 75, 79, 81, 109, 120} {
		for _, height := range []int{16, 17, 19, 20, 21, 23, 25, 36} {
			sizes = append(sizes, term.Size{Width: width, Height: height})
		}
	}
	return sizes
}

func played(p *person) *person {
	for i, game := range slices.Backward(games.All) {
		p.house.finish(p.Visitor, game, uint64(i))
	}
	return p
}

func chatter() (talk []lobby.Line) {
	for i, text := range []string{"anyone for a game of Mexico? I have about twenty minutes", "好的，我来了", "see you at the table"} {
		talk = append(talk, lobby.Line{N: i + 1, Name: longName(i), Text: text})
	}
	return talk
}

func busyHall() *lobby.HallView {
	hall := &lobby.HallView{Online: 10000, Public: 1200, Talk: chatter()}
	for i := range 40 {
		hall.Names = append(hall.Names, longName(i))
		hall.Tables = append(hall.Tables, lobby.Listing{
			Code: lobby.Code(fmt.Sprintf("K7QF%02d", i)), Game: games.All[i%3], Phase: []lobby.Phase{lobby.Waiting, lobby.Playing}[min(i/3, 1)],
			Rules: "dice 3, aces perudo, spot regain, palifico on", Host: longName(i), People: 3, Bots: 2, Capacity: 8,
		})
	}
	return hall
}

func fullTop() (top []store.Standing) {
	for i := range store.Ranks {
		score := store.Score{Won: 100 - i, Of: 100}
		top = append(top, store.Standing{Name: longName(i), Rank: i + 1, Rating: 2400 - 13*i, Tally: store.Tally{Games: score, Bluffs: score, Calls: score}})
	}
	return top
}

// inTournament shows two rounds, in which the first seat of each table wins.
func inTournament(p *person, format lobby.Format, phase lobby.Phase, entrants int) {
	view := &lobby.TournamentView{Code: "K7QF2M", Plan: lobby.NewPlan(format), Phase: phase, Talk: chatter()}
	for i := range entrants {
		view.Entrants = append(view.Entrants, lobby.EntrantView{Name: longName(i), Place: i + 1, Points: 100 - i, Away: i == 2, Gone: i == 3})
	}
	for stride := 1; phase != lobby.Waiting && stride <= 4; stride *= 4 {
		var round []lobby.Heat
		for first := 0; first < entrants; first += 4 * stride {
			heat := lobby.Heat{Entrants: []int{first, first + stride, first + 2*stride, first + 3*stride}}
			if stride == 1 || phase == lobby.Over {
				heat.Result = &lobby.Result{Places: []int{1, 2, 3, 4}, Forfeits: []bool{false, false, false, first+3*stride == 3}}
			}
			for _, loser := range heat.Entrants[1:] {
				view.Entrants[loser].Out = heat.Result != nil && format == lobby.Knockout
			}
			round = append(round, heat)
		}
		view.Rounds = append(view.Rounds, round)
	}
	p.news.Tournament = view
	p.followBase()
}
