package line

import (
	"bytes"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/liars"
)

func story(views ...*lobby.TableView) string { return strings.Join(hear(Config{}, views, 1), "\n") }

// listener returns what is said of each update in turn.
func listener() func(lobby.Update) string {
	var out bytes.Buffer
	f := follower{voice: newVoice(&out, Config{})}
	return func(update lobby.Update) string {
		out.Reset()
		f.follow(update, "")
		return out.String()
	}
}

func gatheringOf(entrants ...lobby.EntrantView) *lobby.TournamentView {
	return &lobby.TournamentView{Code: "XM3CSU", Plan: lobby.NewPlan(lobby.Knockout), Phase: lobby.Waiting, Entrants: entrants}
}

func TestAGameOfFixedRoundsIsToldByLosses(t *testing.T) {
	views := viewsOf(t, liars.Game, rules.Options{"rounds": "1"})
	text := story(views...)
	assert.Contains(t, text, "Round 1 of 1: 15 dice, 1s wild. You have 0 losses, kim has 0 losses, Marlow has 0 losses.")
	assert.Regexp(t, `Places: 1, \w+ with 0 losses; 1, \w+ with 0 losses; 3, \w+ with 1 loss\.`, text)
	assert.Contains(t, string(stateLine(views[len(views)-1], "")), `"stock":5,"lost":1`)
}

func TestAPalificoRoundIsExplained(t *testing.T) {
	text := story(viewsOf(t, liars.Game, rules.Options{"dice": "2", "palifico": "on"})...)
	assert.Regexp(t, `Round 2: 5 dice, palifico\..*\nIn a palifico round 1s are not wild`, text)
}

func TestACommitmentIsReadOutOnce(t *testing.T) {
	views := viewsOf(t, liars.Game, nil)[:2]
	views[0].Commitment, views[1].Commitment = "9f2c", "9f2c"
	assert.Equal(t, 1, strings.Count(story(views...), "9f2c"))

	var out bytes.Buffer
	voice := newVoice(&out, Config{})
	voice.table(nil, views[1], "")
	voice.table(nil, views[1], "")
	assert.Equal(t, 2, strings.Count(out.String(), "9f2c"), "look repeats it")
}

func TestWhoeverHasAStandInIsToldTheWayBack(t *testing.T) {
	before := viewsOf(t, liars.Game, nil)[1]
	before.Setup.Turn = time.Second
	after := *before
	after.Seats = append([]lobby.SeatView{{Name: "ana", StandIn: true}}, before.Seats[1:]...)
	text := story(before, &after)
	assert.Contains(t, text, "1 second a turn")
	assert.Contains(t, text, "To take your seat back")
}

func TestALeaveIsToldOnce(t *testing.T) {
	before := viewsOf(t, liars.Game, nil)[1]
	after := *before
	after.Talk = []lobby.Line{{N: 1, Text: "kim leaves."}}
	after.Game.Seq++
	after.Game.Moves = []rules.Play{{Seat: 1, Move: rules.Move{Verb: rules.Leave}}}
	text := story(before, &after)
	assert.Contains(t, text, "kim leaves.\nA bot plays on for kim.")
	assert.Equal(t, 1, strings.Count(text, "leaves"))
}

func TestATournamentTellsWhoComesAndGoes(t *testing.T) {
	ana, kim, rook := lobby.EntrantView{Name: "ana"}, lobby.EntrantView{Name: "kim"}, lobby.EntrantView{Name: "Rook", Level: bot.Hard}
	told := listener()
	told(lobby.Update{Tournament: gatheringOf(ana)})
	assert.Equal(t, "Entered: kim, Rook (bot). Entrants now: 3.\n", told(lobby.Update{Tournament: gatheringOf(ana, kim, rook)}))
	assert.Empty(t, told(lobby.Update{Tournament: gatheringOf(ana, kim, rook)}))
	assert.Equal(t, "Gone: kim. Entrants now: 2.\n", told(lobby.Update{Tournament: gatheringOf(ana, rook)}))
}

func TestATournamentDoesNotGiveAwayAGameStillBeingWatched(t *testing.T) {
	views := viewsOf(t, liars.Game, nil)
	end := views[len(views)-1]
	playing := gatheringOf(lobby.EntrantView{Name: "ana"}, lobby.EntrantView{Name: "kim"}, lobby.EntrantView{Name: "Marlow"})
	playing.Phase, playing.Rounds = lobby.Playing, [][]lobby.Heat{{{Table: end.Code, Entrants: []int{0, 1, 2}}}}
	over := *playing
	over.Phase, over.Rounds = lobby.Over, [][]lobby.Heat{{playing.Rounds[0][0]}}
	over.Rounds[0][0].Result = &lobby.Result{Places: end.Game.Places, Forfeits: make([]bool, 3)}

	told := listener()
	told(lobby.Update{Tournament: playing, Table: views[1]})
	assert.Empty(t, told(lobby.Update{Tournament: &over, Table: views[1]}))
	assert.Regexp(t, fmt.Sprintf(`(?s)\nPlaces: .*\nTable %s ended.*\nThe tournament is over`, end.Code), told(lobby.Update{Tournament: &over, Table: end}))
}
