package e2e

import (
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/e2e/sshtest"
	"undercup/rules/games"
)

type jsonLine struct {
	Type, Table, Phase, ID, Commitment, Message string
	Seq, Round                                  int
	Legal                                       []string
	Winners                                     []int
	Seats                                       []struct {
		StandIn bool `json:"stand_in"`
	}
}

// nextOfType skips to a line that is of a type and accepted.
func nextOfType(lines *sshtest.Lines, kind string, accept func(jsonLine) bool) (line jsonLine) {
	for line.Type != kind || !accept(line) {
		line = jsonLine{}
		lines.NextJSON(&line)
	}
	return line
}

// answerState calls where it can, and else makes the first legal move.
func answerState(lines *sshtest.Lines, state jsonLine) {
	if slices.Contains(state.Legal, "liar") {
		lines.Send(fmt.Sprintf("#%d liar", state.Seq))
	} else if len(state.Legal) > 0 {
		lines.Send(fmt.Sprintf("#%d %s", state.Seq, state.Legal[0]))
	}
}

func TestEachGameIsPlayedThroughJSONAndItsRecordVerifies(t *testing.T) {
	t.Parallel()
	server := sshtest.Start(t)
	program, err := sshtest.Build()
	require.NoError(t, err)
	for _, game := range games.All {
		t.Run(game.Name, func(t *testing.T) {
			client := server.Dial(t, sshtest.NewKey())
			lines := client.Lines(t, "new "+game.Name+" --bots 3 --level easy --pace instant --turn off --json")
			var first, state jsonLine
			lines.NextJSON(&first)
			require.Equal(t, "state", first.Type)
			for state = first; state.Phase != "over"; state = nextOfType(lines, "state", func(jsonLine) bool { return true }) {
				answerState(lines, state)
			}
			lines.Send("leave")
			require.Zero(t, lines.Wait())
			assert.NotContains(t, lines.Raw(), `"type":"error"`)

			printed := client.Run(t, "record "+state.ID).Stdout
			var record struct {
				Rounds  []json.RawMessage
				Winners []int
			}
			require.NoError(t, json.Unmarshal([]byte(printed), &record))
			assert.Equal(t, record.Winners, state.Winners)
			sent := regexp.MustCompile(`(?m)^\{"type":"round","id":"\w+",(.*)$`).FindAllStringSubmatch(lines.Raw(), -1)
			require.Len(t, sent, len(record.Rounds))
			for i, round := range record.Rounds {
				assert.JSONEq(t, string(round), "{"+sent[i][1])
			}

			verify := exec.Command(program, "verify", "-", "--commitment", first.Commitment)
			verify.Stdin = strings.NewReader(printed)
			output, err := verify.CombinedOutput()
			require.NoError(t, err, "%s", output)

			replay := client.Run(t, "replay "+state.ID).Stdout
			assert.Contains(t, replay, fmt.Sprintf("\nRound %d.\n", len(record.Rounds)))
			assert.Contains(t, client.Run(t, "games").Stdout, state.ID)
			assert.Regexp(t, `Games won +\d of 1\n`, client.Run(t, "me").Stdout)
		})
	}
}

var offeredMove = regexp.MustCompile(`^Your turn\..* Type (?:.* or (liar)\.|(bid \d+ \d|\w+))`)

// playByEar makes the move that each prompt offers, until a line holds last.
func playByEar(lines *sshtest.Lines, last string) {
	for line := ""; !strings.Contains(line, last); line = lines.Next() {
		if move := offeredMove.FindStringSubmatch(line); move != nil {
			lines.Send(move[1] + move[2])
		}
	}
}

func TestEachGameIsFollowedAsTextAlone(t *testing.T) {
	t.Parallel()
	server := sshtest.Start(t)
	for _, game := range games.All {
		t.Run(game.Name, func(t *testing.T) {
			lines := server.Dial(t, nil).Lines(t, "new "+game.Name+" --bots 1 --level easy --pace instant --turn off --sips on")
			assert.Contains(t, lines.Next(), "ssh -t")
			playByEar(lines, "wins!")
			lines.WaitFor("Sips in all: you ")
			lines.Send("rematch")
			lines.WaitFor("Game 2. Seats: ")
			lines.Send("leave")
			require.Zero(t, lines.Wait())
			assert.Contains(t, lines.Raw(), "one sip, of any drink.")
			assert.NotRegexp(t, "\x1b|Refused", lines.Raw())
		})
	}
}

func TestATournamentIsFollowedAsTextAlone(t *testing.T) {
	t.Parallel()
	lines := sshtest.Start(t).Dial(t, nil).Lines(t,
		"tournament new points --games liars,mexico --fill 4 --table-size 2 --dice 1 --lives 2 --level easy --pace instant")
	lines.WaitFor("points, at tables of 2. Liar's Dice, dice 1; then Mexico, lives 2.")
	lines.Send("start")
	playByEar(lines, "The tournament is over.")
	assert.Contains(t, lines.Raw(), "Tournament round 2: Mexico, lives 2.")
	assert.Len(t, regexp.MustCompile(`(?m)^Table \w{6} ended`).FindAllString(lines.Raw(), -1), 4)
	lines.Send("standings")
	assert.Regexp(t, `\(you\) with \d+ points?`, lines.WaitFor("Standings: 1, "))
}

func TestABotEntersAKnockoutThroughJSON(t *testing.T) {
	t.Parallel()
	lines := sshtest.Start(t).Dial(t, nil).Lines(t, "tournament new --fill 8 --level easy --pace instant --json")
	lines.Send("start")
	var line jsonLine
	for line.Type != "tournament" || line.Phase != "over" {
		line = jsonLine{}
		lines.NextJSON(&line)
		answerState(lines, line)
	}
	assert.Len(t, line.Winners, 1)
}

func TestTypingAnythingEndsAStandIn(t *testing.T) {
	t.Parallel()
	lines := sshtest.Start(t).Dial(t, nil).Lines(t, "new mexico --lives 12 --bots 1 --turn 1s --pace fast --json")
	nextOfType(lines, "state", func(s jsonLine) bool { return s.Seats[0].StandIn })
	lines.Send("hello?")
	state := nextOfType(lines, "state", func(s jsonLine) bool { return !s.Seats[0].StandIn })
	assert.Equal(t, "playing", state.Phase)
}

// exampleBot is the example, ready to run a command through the stock client.
func exampleBot(t *testing.T, server *sshtest.Server, command string) *exec.Cmd {
	host, port, err := net.SplitHostPort(server.Address)
	require.NoError(t, err)
	options := sshPrograms["OpenSSH"](t, port, server.Fingerprint, "")[1:]
	program := filepath.Join(t.TempDir(), "countbot.exe")
	output, err := exec.Command("go", "build", "-o", program, "../examples/countbot").CombinedOutput()
	require.NoError(t, err, "%s", output)

	ctx, cancel := context.WithTimeout(t.Context(), sshtest.Patience)
	t.Cleanup(cancel)
	bot := exec.CommandContext(ctx, program, append(options, host, command)...)
	bot.WaitDelay = time.Second
	return bot
}

func TestTheExampleBotPlaysThroughTheStockClient(t *testing.T) {
	t.Parallel()
	output, err := exampleBot(t, sshtest.Start(t), "new --bots 2 --pace instant").Output()
	require.NoError(t, err)
	assert.Regexp(t, `^game \w{12}: place [123] of 3\n$`, string(output))
}

func TestTheExampleBotStaysForAWholeTournament(t *testing.T) {
	t.Parallel()
	server := sshtest.Start(t)
	host := server.Dial(t, nil).Lines(t, "tournament new points --games liars,liars --fill 4 --level easy --pace instant")
	code := regexp.MustCompile(`join (\w+)`).FindStringSubmatch(host.WaitFor("Invite others"))[1]
	bot := exampleBot(t, server, "join "+code)
	var output strings.Builder
	bot.Stdout = &output
	require.NoError(t, bot.Start())
	host.WaitFor("Entrants now: 2.")
	host.Send("start")
	playByEar(host, "The tournament is over.")
	require.NoError(t, bot.Wait())
	assert.Regexp(t, `^(game \w{12}: place [1-4] of 4\n){2}$`, output.String())
}
