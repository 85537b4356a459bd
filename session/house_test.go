package session

import (
	"bytes"
	"encoding/json"
	"io"
	"log/slog"
	"net/netip"
	"regexp"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/lobby"
	"undercup/player"
	"undercup/store"
)

func openHouse(t testing.TB) *House {
	s, err := store.Open(t.TempDir())
	require.NoError(t, err)
	l, err := lobby.Open(lobby.Config{Store: s})
	require.NoError(t, err)
	t.Cleanup(func() {
		l.Close()
		assert.NoError(t, s.Close())
	})
	return NewHouse(l, s)
}

var office = netip.MustParsePrefix("192.0.2.1/32")

func serveLines(t testing.TB, h *House, origin player.Origin, command, input string) (stdout, stderr string, status int) {
	var out, errs bytes.Buffer
	status = h.Serve(t.Context(), Client{
		Origin: origin, Command: command, Host: "play.example.com", Stderr: &errs,
		Stream: struct {
			io.Reader
			io.Writer
		}{strings.NewReader(input), &out},
	})
	return out.String(), errs.String(), status
}

func TestEveryCommandHasHelpAsTextAndJSON(t *testing.T) {
	h := openHouse(t)
	for _, c := range commands {
		text, _, status := serveLines(t, h, player.Origin{}, c.name+" --help", "")
		assert.Zero(t, status)
		assert.Contains(t, text, "ssh play.example.com "+c.name)
		assert.Contains(t, text, "--guest")

		object, _, _ := serveLines(t, h, player.Origin{}, "--json "+strings.ToUpper(c.name)+" --help", "")
		var m manual
		require.NoError(t, json.Unmarshal([]byte(object), &m))
		assert.Equal(t, c.name, m.Name)
	}
}

func TestOnlyAHeldTokenResumes(t *testing.T) {
	h := openHouse(t)
	text, _, _ := serveLines(t, h, player.Origin{Address: office}, "new", "")
	token := regexp.MustCompile(`resume (\w+)`).FindStringSubmatch(text)[1]
	assert.True(t, h.Resumes("RESUME "+token+" --json"))
	for _, command := range []string{"", "resume", "resume x" + token, "join " + token, "resume " + token + " --help", "resume " + token + " more"} {
		assert.False(t, h.Resumes(command), command)
	}
}

func TestAFloodOfCommandsIsRefusedAtItsAddressAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		h := openHouse(t)
		run := func(origin player.Origin) string {
			_, refusal, _ := serveLines(t, h, origin, "tables", "")
			return refusal
		}
		for range commandRate.Amount {
			require.Empty(t, run(player.Origin{Address: office}))
		}
		for range 1000 {
			require.Contains(t, run(player.Origin{Address: office}), "command-rate")
		}
		assert.Empty(t, run(player.Origin{}))
		time.Sleep(time.Second)
		assert.Empty(t, run(player.Origin{Address: office}))
		assert.Empty(t, run(player.Origin{Address: office, Admin: true}))
	})
}

func FuzzCommand(f *testing.F) {
	for _, c := range commands {
		f.Add(c.name+" poker --json", "y\n")
	}
	f.Add(`new mexico --penalty "31, 32" --turn=1m --bots 2`, "roll\nstop\nset game poker ante 0\nlook\nleave")
	f.Add("tournament new points --games liars,poker --rounds 2 --fill 4", "standings\nwatch x\nodds\n#0 liar\nset dice 2")
	f.Add("name \x1b[31m'a b' -- -h", "")
	f.Add("new --coach --bots 1", "odds 4 5\nodds 99 9\nsay \x1b]0;x\a")
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.DiscardHandler))
	h := openHouse(f)
	var visits uint32
	f.Fuzz(func(t *testing.T, command, input string) {
		// Each visit is a newcomer's, so that no limit hides the commands.
		visits++
		ip := netip.AddrFrom4([4]byte{10, byte(visits >> 16), byte(visits >> 8), byte(visits)})
		origin := player.Origin{Key: player.Key("SHA256:" + ip.String()), Address: netip.PrefixFrom(ip, 32), Admin: true}
		stdout, stderr, status := serveLines(t, h, origin, command, input+"\nleave")
		require.NotContains(t, stdout+stderr, "\x1b")
		require.True(t, status == 0 && stdout != "" || status == 1 && stderr != "", "status %d with nothing said", status)
	})
}

func TestTheRulesOfPokerRankItsHands(t *testing.T) {
	h := openHouse(t)
	printed, _, _ := serveLines(t, h, player.Origin{}, "rules poker", "")
	assert.Regexp(t, `(?s)Five of a Kind.*Full House  .*Four of a Kind.*Small Straight +Four in a row.*High Die`, printed)
	atTable, _, _ := serveLines(t, h, player.Origin{}, "new poker --preset purist", "rules")
	assert.Contains(t, atTable, "\nStraight: Five in a row.\nTriple Flush: ")
}

func TestHelpAtATableListsOnlyWhatWorksThere(t *testing.T) {
	h := openHouse(t)
	table, _, _ := serveLines(t, h, player.Origin{}, "new", "?\nstandings")
	assert.Contains(t, table, "\nseed [TEXT]: ")
	assert.NotContains(t, table, "\nstandings: ")
	assert.Contains(t, table, "Refused: you are not in a tournament")
	assert.Contains(t, table, "To come back to your seat: ssh play.example.com resume ")

	tournament, _, _ := serveLines(t, h, player.Origin{}, "tournament new", "help\nseed x")
	assert.Contains(t, tournament, "\nstandings: ")
	assert.NotContains(t, tournament, "\nseed [TEXT]: ")
	assert.Contains(t, tournament, "Refused: there is no seed in a tournament")
}

func TestARatingIsShownOnlyAfterARatedGame(t *testing.T) {
	assert.Contains(t, standingLines(store.Standing{Rating: 1000}), "  Rating\tnone yet")
	assert.Contains(t, standingLines(store.Standing{Rating: 1080, RatedGames: 1}), "  Rating\t1080, from 1 rated game")
}
