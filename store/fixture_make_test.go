package store

import (
	"encoding/json"
	"flag"
	"fmt"
	"math/rand/v2"
	"net/netip"
	"os"
	"path/filepath"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"undercup/lobby"
	"undercup/player"
	"undercup/rules"
	"undercup/rules/games"
	"undercup/rules/poker"
)

var newFixture = flag.String("fixture", "", "keep this version's fixture in a new folder, such as testdata/v2")

// What this version writes must pass the checks that later versions will.
func TestThisVersionsFixture(t *testing.T) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) { makeFixture(t, dir) })
	require.NoError(t, os.Remove(filepath.Join(dir, lockName)))
	if *newFixture != "" {
		require.NoError(t, os.CopyFS(*newFixture, os.DirFS(dir)))
	}
	synctest.Test(t, func(t *testing.T) { checkFixture(t, dir) })
}

// makeFixture has people play through a real lobby: a rated game of each kind
// to its end, one of each left in play, a waiting table and a tournament.
func makeFixture(t *testing.T, dir string) {
	s := open(t, dir)
	l := openLobby(t, s)
	people := 0
	arrive := func(name string, key bool) *lobby.Visitor {
		people++
		who := origin(name)
		if who.Address = netip.MustParsePrefix(fmt.Sprintf("192.0.2.%d/32", people)); !key {
			who.Key = ""
		}
		visitor := enter(t, l, who)
		require.NoError(t, visitor.Rename(name))
		return visitor
	}
	ana, jo := arrive("ana", true), arrive("Жора", true)
	require.NoError(t, ana.SetSettings(player.Settings{Theme: player.LightTheme}))
	_, err := s.Ban("troll", []player.Origin{{Key: origin("troll").Key, Address: netip.MustParsePrefix("198.51.100.1/32")}})
	require.NoError(t, err)

	for _, game := range games.All {
		require.NoError(t, ana.Play(game))
		require.NoError(t, jo.Play(game))
		require.NoError(t, jo.Seed("骰子"))
		finished, err := s.Game(playUntil(t, rules.View.Over, ana, jo))
		require.NoError(t, err)
		record, err := finished.Record()
		require.NoError(t, err)
		writeJSON(t, dir, game.Name+".json", record)
		require.NoError(t, ana.Leave())
		require.NoError(t, jo.Leave())
	}
	profile, err := s.Profile(ana.Account().ID)
	require.NoError(t, err)
	writeJSON(t, dir, "me.json", profile)

	var seated []*lobby.Visitor
	for _, game := range games.All {
		host, guest := arrive(game.Name+" fan", true), arrive(game.Name+" pal", false)
		setup := lobby.NewSetup(game)
		setup.Seats, setup.Turn = 2, 0
		require.NoError(t, host.New(setup))
		require.NoError(t, host.Seed("lucky"))
		require.NoError(t, guest.Join(string(heldBy(host).Table)))
		playUntil(t, func(view rules.View) bool { return view.Round > 1 && len(view.Moves) > 0 }, host, guest)
		seated = append(seated, host, guest)
	}
	require.NoError(t, jo.New(lobby.NewSetup(games.All[0])))
	plan := lobby.NewPlan(lobby.Points)
	require.NoError(t, ana.NewTournament(plan))
	code := ana.Take().Tournament.Code
	entrants := []*lobby.Visitor{ana, arrive("li", true), arrive("kim", false), arrive("noor", false)}
	for _, entrant := range entrants[1:] {
		require.NoError(t, entrant.Join(string(code)))
	}
	require.NoError(t, ana.Start())
	playUntil(t, func(view rules.View) bool { return view.Seq > 0 }, entrants...)

	var seats []held
	for _, visitor := range slices.Concat(seated, entrants, []*lobby.Visitor{jo}) {
		seats = append(seats, heldBy(visitor))
	}
	writeJSON(t, dir, "seats.json", seats)
}

// playUntil makes random moves for people at one table, and returns the game's id.
func playUntil(t *testing.T, done func(rules.View) bool, people ...*lobby.Visitor) string {
	for range 10_000 {
		time.Sleep(time.Second)
		for _, visitor := range people {
			synctest.Wait()
			table := visitor.Take().Table
			switch {
			case table == nil || table.Phase == lobby.Waiting:
			case done(table.Game):
				return table.GameID
			case table.Game.Turn == table.You:
				legal := table.Game.Legal
				if table.Setup.Game == poker.Game {
					legal = legal[:min(2, len(legal))] // going all in could end it too soon
				}
				require.NoError(t, visitor.Move(table.GameID, table.Game.Seq, legal[rand.IntN(len(legal))]))
			}
		}
	}
	t.Fatal("the game did not get there")
	return ""
}

func writeJSON(t *testing.T, dir, name string, value any) {
	text, err := json.Marshal(value)
	require.NoError(t, err)
	require.NoError(t, os.WriteFile(filepath.Join(dir, name), append(text, '\n'), 0o600))
}
