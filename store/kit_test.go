package store

import (
	"fmt"
	"math/rand/v2"
	"net/netip"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/require"

	"undercup/bot"
	"undercup/limit"
	"undercup/lobby"
	"undercup/player"
	"undercup/rules"
	"undercup/rules/liars"
	"undercup/rules/record"
	"undercup/rules/rulestest"
)

func open(t testing.TB, dir string) *Store {
	s, err := Open(dir)
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, s.Close()) })
	return s
}

func origin(key string) player.Origin {
	return player.Origin{Key: player.Key("SHA256:" + key), KeyType: "ssh-ed25519", Address: limit.AddressOf(netip.MustParseAddr("192.0.2.1"))}
}

// join makes an account, whose key is origin(name), at an address of its own.
func join(t testing.TB, s *Store, name string) lobby.Sitter {
	account, err := s.CreateAccount(origin(name), player.Account{Name: name})
	require.NoError(t, err)
	return lobby.Sitter{Member: lobby.Member{Owner: lobby.Owner{Account: account.ID}, Name: name}, Household: int(account.ID)}
}

func guest(name string) lobby.Sitter {
	return lobby.Sitter{Member: lobby.Member{Owner: lobby.Owner{Guest: name}, Name: name}, Household: -1}
}

func robot(level bot.Level) lobby.Sitter {
	return lobby.Sitter{Member: lobby.Member{Name: "Marlow", Level: level}}
}

var gamesPlayed atomic.Int64

// playOut plays a random game to its end.
func playOut(t testing.TB, game *rules.Game, seed uint64, sitters ...lobby.Sitter) *lobby.Finished {
	random := rand.New(rand.NewPCG(seed, 0))
	script := record.Script{
		ID: fmt.Sprint("game", gamesPlayed.Add(1)), Game: game, Options: lobby.NewSetup(game).Options, Secret: rules.Secret{byte(seed), 7},
	}
	for _, sitter := range sitters {
		script.Seats = append(script.Seats, record.Seat{Name: sitter.Name, Bot: sitter.Level != ""})
		script.Seeds = append(script.Seeds, sitter.Seed)
	}
	match := rules.NewMatch(game, script.Options, len(sitters), rules.NewStream(script.Secret, script.Seeds))
	for !match.Over() {
		play := rulestest.Play(match, random)
		require.NoError(t, match.Apply(play.Seat, play.Move))
		script.Moves = append(script.Moves, play)
	}
	return &lobby.Finished{Script: script, End: match.View(rules.Nobody), Sitters: sitters}
}

// inOrder is a rated game in which the seats placed in their order.
func inOrder(t testing.TB, sitters ...lobby.Sitter) *lobby.Finished {
	game := playOut(t, liars.Game, 1, sitters...)
	game.Rated = true
	for seat := range sitters {
		game.End.Places[seat] = seat + 1
	}
	return game
}

func finish(t testing.TB, s *Store, game *lobby.Finished) string {
	require.NoError(t, s.Commit(lobby.Change{Code: "K7QF2M", Finished: game}))
	return game.Script.ID
}

// liveTable is a game as it stood after its first moves.
func liveTable(code lobby.Code, game *lobby.Finished, moves int) lobby.LiveTable {
	return lobby.LiveTable{Moves: game.Script.Moves[:moves], SavedTable: lobby.SavedTable{
		Code: code, Setup: lobby.NewSetup(game.Script.Game), Host: game.Sitters[0].Owner, Sitters: game.Sitters, Secret: rules.Secret{9, 9, 9},
		Deal: &lobby.Deal{ID: game.Script.ID, Secret: game.Script.Secret, Seeds: game.Script.Seeds},
	}}
}

func save(t testing.TB, s *Store, table lobby.LiveTable) {
	require.NoError(t, s.Commit(lobby.Change{Code: table.Code, Table: &table.SavedTable}))
	for seq, play := range table.Moves {
		require.NoError(t, s.Commit(move(table.Code, seq, play)))
	}
}

func move(code lobby.Code, seq int, play rules.Play) lobby.Change {
	return lobby.Change{Code: code, Move: &lobby.SavedMove{Seq: seq, Seat: play.Seat, Move: play.Move}}
}

// run has the writer run SQL.
func run(t testing.TB, s *Store, sql string, args ...any) {
	require.NoError(t, s.write(func(tx *statements) error { return tx.exec(sql, args...) }))
}

func count(t testing.TB, s *Store, table string) (n int) {
	require.NoError(t, s.reads.query(`SELECT count(*) FROM `+table).one(nil, &n))
	return n
}
