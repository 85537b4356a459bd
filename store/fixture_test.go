package store

import (
	"bytes"
	"encoding/json"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/lobby"
	"undercup/player"
	"undercup/rules"
	"undercup/rules/games"
	"undercup/rules/record"
)

// held is a seat in a fixture, and what its owner saw there.
type held struct {
	Key        player.Key
	Token      lobby.Token
	Name       string
	Tournament lobby.Code
	Table      lobby.Code
	Phase      lobby.Phase
	Commitment string
	Seq        int
	You, Turn  rules.Seat
	Dice       string
}

func heldBy(visitor *lobby.Visitor) held {
	synctest.Wait()
	table := visitor.Take().Table
	return held{
		Key: visitor.Origin().Key, Token: visitor.Token(), Name: table.Seats[table.You].Name, Tournament: table.Tournament,
		Table: table.Code, Phase: table.Phase, Commitment: table.Commitment,
		Seq: table.Game.Seq, You: table.You, Turn: table.Game.Turn, Dice: table.Game.Dice.String(),
	}
}

func openLobby(t testing.TB, s *Store) *lobby.Lobby {
	l, err := lobby.Open(lobby.Config{Store: s})
	require.NoError(t, err)
	t.Cleanup(l.Close)
	return l
}

func enter(t *testing.T, l *lobby.Lobby, who player.Origin) *lobby.Visitor {
	visitor, err := l.Enter(who, func() {})
	require.NoError(t, err)
	t.Cleanup(visitor.Close)
	return visitor
}

// Each folder of testdata was made by a released version, and is never changed.
// If this fails, an upgrade would lose somebody's games.
func TestEveryEarlierVersionStillOpens(t *testing.T) {
	fixtures, err := filepath.Glob("testdata/v*")
	require.NoError(t, err)
	require.NotEmpty(t, fixtures)
	for _, fixture := range fixtures {
		dir := t.TempDir()
		require.NoError(t, os.CopyFS(dir, os.DirFS(fixture)))
		synctest.Test(t, func(t *testing.T) { checkFixture(t, dir) })
	}
}

func checkFixture(t *testing.T, dir string) {
	s := open(t, dir)
	checkRecords(t, s, dir)
	checkPlayer(t, s, dir)
	checkSeats(t, s, dir)
}

func checkRecords(t *testing.T, s *Store, dir string) {
	checked := 0
	for _, kind := range games.All {
		text, err := os.ReadFile(filepath.Join(dir, kind.Name+".json"))
		if os.IsNotExist(err) {
			continue // a game that is newer than the fixture
		}
		require.NoError(t, err)
		verified, err := record.Verify(bytes.NewReader(text), "")
		require.NoError(t, err, kind.Name)
		game, err := s.Game(verified.ID)
		require.NoError(t, err)
		stored, err := game.Record()
		require.NoError(t, err)
		assert.Equal(t, verified.Seats, stored.Seats)
		assert.Equal(t, verified.Rounds, stored.Rounds)
		checked++
	}
	assert.GreaterOrEqual(t, checked, 3)
}

func readJSON[T any](t *testing.T, dir, name string) (value T) {
	text, err := os.ReadFile(filepath.Join(dir, name))
	require.NoError(t, err)
	require.NoError(t, json.Unmarshal(text, &value))
	return value
}

func checkPlayer(t *testing.T, s *Store, dir string) {
	ana, err := s.Account(origin("ana").Key)
	require.NoError(t, err)
	assert.Equal(t, player.LightTheme, ana.Settings.Theme)
	profile, err := s.Profile(ana.ID)
	require.NoError(t, err)
	assert.Equal(t, readJSON[Profile](t, dir, "me.json"), profile)
	assert.Error(t, s.Banned(origin("troll")))
}

func checkSeats(t *testing.T, s *Store, dir string) {
	l := openLobby(t, s)
	assert.Zero(t, count(t, s, "set_aside"))
	seats := readJSON[[]held](t, dir, "seats.json")
	require.NotEmpty(t, seats)
	for _, seat := range seats {
		visitor := enter(t, l, player.Origin{Key: seat.Key})
		require.NoError(t, visitor.Resume(string(seat.Token)))
		assert.Equal(t, seat, heldBy(visitor))
	}
}
