package line

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/games"
	"undercup/rules/liars"
	"undercup/rules/poker"
)

// viewsOf plays a seeded game of three, and returns what seat 0 saw at each step.
func viewsOf(t *testing.T, game *rules.Game, typed rules.Options) []*lobby.TableView {
	setup := lobby.NewSetup(game)
	var err error
	setup.Options, err = game.Resolve("", typed)
	require.NoError(t, err)
	seats := []lobby.SeatView{{Name: "ana"}, {Name: "kim"}, {Name: "Marlow", Level: bot.Easy}}
	views := []*lobby.TableView{{Code: "K7QF2M", Setup: setup, Phase: lobby.Waiting, Seats: seats}}

	match := rules.NewMatch(game, setup.Options, len(seats), rules.NewStream(rules.Secret{1}, make([]string, len(seats))))
	for random := rand.New(rand.NewPCG(1, 2)); ; {
		view := *views[0]
		view.Phase, view.GameID, view.Game = lobby.Playing, "q3v9x0c2m7ab", match.View(0)
		if views = append(views, &view); match.Over() {
			view.Phase, view.Games = lobby.Over, 1
			return views
		}
		legal := match.Legal(match.Turn())
		require.NoError(t, match.Apply(match.Turn(), legal[random.IntN(len(legal))]))
	}
}

// hear follows the first view, every nth after it, and the last.
func hear(config Config, views []*lobby.TableView, nth int) []string {
	var out bytes.Buffer
	f := follower{voice: newVoice(&out, config), returning: config.Returning}
	for i, view := range views {
		if i%nth == 0 || i == len(views)-1 {
			f.follow(lobby.Update{Table: view}, "")
		}
	}
	return strings.Split(strings.TrimSpace(out.String()), "\n")
}

func roundNumbers(t *testing.T, lines []string) (numbers []int) {
	for _, line := range lines {
		var object struct {
			Type  string
			Round int
		}
		require.NoError(t, json.Unmarshal([]byte(line), &object))
		if object.Type == "round" {
			numbers = append(numbers, object.Round)
		}
	}
	return numbers
}

func TestASlowReaderGetsEachRoundOnceAndEachMoveInOrder(t *testing.T) {
	for _, game := range games.All {
		views := viewsOf(t, game, nil)
		end := views[len(views)-1]
		var numbers []int
		var story []string
		for _, round := range end.Game.Rounds {
			numbers = append(numbers, round.Number)
			for _, play := range round.Moves {
				story = append(story, game.TellPlay(play, end.Names()))
			}
			story = append(story, game.TellOutcome(round, end.Names()))
		}
		for _, nth := range []int{1, 2, 7, 1000} {
			assert.Equal(t, numbers, roundNumbers(t, hear(Config{JSON: true}, views, nth)), game.Name)

			var told []string
			for _, line := range hear(Config{}, views, nth) {
				if slices.Contains(story, line) {
					told = append(told, line)
				}
			}
			assert.Equal(t, story, told, game.Name)
		}
	}
}

func TestOnlyANewcomerGetsNoBacklog(t *testing.T) {
	views := viewsOf(t, liars.Game, nil)
	third := slices.IndexFunc(views, func(v *lobby.TableView) bool { return v.Game.Round == 3 })
	late := views[third : third+1]

	returning := hear(Config{JSON: true, Returning: true}, late, 1)
	assert.Empty(t, roundNumbers(t, returning))
	assert.Contains(t, returning[0], `"last":{"round":2,`)

	dealtIn := hear(Config{JSON: true}, late, 1)
	assert.Contains(t, dealtIn[0], `"type":"state"`)
	assert.Equal(t, []int{1, 2}, roundNumbers(t, dealtIn))
}

func TestTheEndOfAReplacedGameIsStillTold(t *testing.T) {
	views := viewsOf(t, liars.Game, nil)
	end, rematch := views[len(views)-1], *views[1]
	rematch.GameID = "another"
	var out bytes.Buffer
	f := follower{voice: newVoice(&out, Config{JSON: true})}
	f.follow(lobby.Update{Table: views[1]}, "")
	f.follow(lobby.Update{Missed: []*lobby.TableView{end}, Table: &rematch}, "")

	lines := strings.Split(strings.TrimSpace(out.String()), "\n")
	assert.Len(t, roundNumbers(t, lines), len(end.Game.Rounds))
	assert.Contains(t, lines[len(lines)-2], `"phase":"over"`)
	assert.Contains(t, lines[len(lines)-1], `"id":"another"`)
}

func TestTalkIsToldOnceAndRepeatsNoState(t *testing.T) {
	before := viewsOf(t, liars.Game, nil)[1]
	before.Talk = []lobby.Line{{N: 1, Name: "kim", Text: "before you came"}}
	after, muted := *before, *before
	after.Talk = append(after.Talk, lobby.Line{N: 2, Name: "kim", Text: "no way"}, lobby.Line{N: 3, Text: "jo is watching"})
	muted.Talk = nil
	assert.Equal(t, []string{
		`{"type":"chat","name":"kim","text":"no way"}`,
		`{"type":"notice","text":"jo is watching"}`,
	}, hear(Config{JSON: true}, []*lobby.TableView{before, &after, &muted, new(after)}, 1)[1:])
}

func TestAStateHasListsAndNullsWhereScriptsExpectThem(t *testing.T) {
	views := viewsOf(t, poker.Game, nil)
	views[0].You = rules.Nobody
	waiting := string(stateLine(views[0], ""))
	for _, field := range []string{`"you":null`, `"turn":null`, `"dice":[]`, `"moves":[]`, `"legal":[]`, `"last":null`, `"winners":[]`, `"stock":100`} {
		assert.Contains(t, waiting, field)
	}
	assert.NotContains(t, waiting, "token")

	dealt := stateLine(views[1], "abc")
	assert.True(t, json.Valid(dealt))
	for _, field := range []string{`"open":[]`, `"pot":3`, `"bet":`, `"token":"abc"`} {
		assert.Contains(t, string(dealt), field)
	}
}

func TestSipsAreToldEachRoundAndSummedUp(t *testing.T) {
	views := viewsOf(t, liars.Game, rules.Options{"sips": "on"})
	text := strings.Join(hear(Config{}, views, 1), "\n")
	assert.Equal(t, len(views[len(views)-1].Game.Rounds), strings.Count(text, " one sip, of any drink."))
	assert.Regexp(t, `Sips in all: you \d, kim \d, Marlow \d\.`, text)
}
