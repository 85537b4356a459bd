package store

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/require"

	"undercup/bot"
	"undercup/player"
	"undercup/rules/liars"
)

// crowded returns a folder with so many players, and ten games of four of them
// for each. One real game is copied in bulk.
func crowded(b *testing.B, players int) string {
	dir := b.TempDir()
	s, err := Open(dir)
	require.NoError(b, err)
	finish(b, s, playOut(b, liars.Game, 1, join(b, s, "first"), guest("kim"), robot(bot.Easy), robot(bot.Easy)))
	require.NoError(b, s.Close())

	db := connect(filepath.Join(dir, FileName), "_synchronous=OFF&_journal_mode=OFF&_pragma=cache_size(-200000)")
	_, err = db.Exec(fmt.Sprintf(`
		CREATE TEMP TABLE n AS WITH RECURSIVE up (i) AS (SELECT 2 UNION ALL SELECT i + 1 FROM up WHERE i < 10 * %[1]d) SELECT i FROM up;
		INSERT INTO accounts SELECT i, 'player' || i, 'player' || i, '{}', 0 FROM n WHERE i <= %[1]d;
		INSERT INTO keys SELECT printf('SHA256:%%043d', id), id, 'ssh-ed25519', 0 FROM accounts WHERE id > 1;
		INSERT INTO standings SELECT accounts.id, value, abs(random()) %% 2000, (SELECT totals FROM standings WHERE account = 1)
			FROM accounts, json_each('["liars", "poker", "mexico"]') WHERE accounts.id > 1;
		INSERT INTO games SELECT i, lower(hex(randomblob(6))), house_rules, ended, NULL, rounds, secret, moves
			FROM n, (SELECT * FROM games WHERE number = 1);
		INSERT INTO seats SELECT i, value, 1 + abs(random()) %% %[1]d, NULL, '', '', value + 1 FROM n, json_each('[0, 1, 2, 3]');
		REPLACE INTO history SELECT account, game, seat, 10 FROM seats WHERE account IS NOT NULL ORDER BY 1, 2`, players))
	require.NoError(b, err)
	require.NoError(b, db.Close())
	return dir
}

// BenchmarkScale asks for a different player each time, as a server does.
func BenchmarkScale(b *testing.B) {
	for _, players := range []int{10_000, 100_000} {
		b.Run(fmt.Sprint(10*players, "-games"), func(b *testing.B) {
			dir := crowded(b, players)
			b.Run("start", func(b *testing.B) { benchmarkStart(b, dir) })
			s := open(b, dir)
			for _, read := range reads(s) {
				b.Run(read.name, func(b *testing.B) {
					for b.Loop() {
						found, err := read.do(player.ID(2 + rand.IntN(players-1)))
						require.NoError(b, err)
						require.True(b, found)
					}
				})
			}
			file, err := os.Stat(filepath.Join(dir, FileName))
			require.NoError(b, err)
			b.Logf("%d MiB", file.Size()>>20)
		})
	}
}

type read struct {
	name string
	do   func(player.ID) (found bool, err error)
}

func reads(s *Store) []read {
	return []read{
		{"top", func(player.ID) (bool, error) {
			top, err := s.Top(liars.Game, 20)
			return len(top) == 20, err
		}},
		{"me", func(id player.ID) (bool, error) {
			profile, err := s.Profile(id)
			return len(profile.Standings) == 3, err
		}},
		{"games", func(id player.ID) (bool, error) {
			history, err := s.Games(id, 1)
			return len(history.Games) > 0, err
		}},
		{"login", func(id player.ID) (bool, error) {
			who := origin(fmt.Sprintf("%043d", id))
			account, err := s.Account(who.Key)
			return account.ID == id && s.Banned(who) == nil, err
		}},
		{"guest-login", func(id player.ID) (bool, error) {
			taken, err := s.NameTaken(player.MadeUpName(fmt.Sprint(id), 0))
			return !taken, err
		}},
	}
}

func benchmarkStart(b *testing.B, dir string) {
	for b.Loop() {
		s, err := Open(dir)
		require.NoError(b, err)
		_, _, err = s.Load()
		require.NoError(b, err)
		require.NoError(b, s.Close())
	}
}
