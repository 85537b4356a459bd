package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"undercup/player"
)

// Key is one of an account's keys.
type Key struct {
	Fingerprint player.Key `json:"fingerprint"`
	Type        string     `json:"type"`
	Added       time.Time  `json:"added"`
}

// Keys lists an account's keys, the oldest first.
func (s *Store) Keys(id player.ID) ([]Key, error) { return keysOf(s.reads, id) }

func keysOf(db *statements, id player.ID) ([]Key, error) {
	keys := []Key{}
	var key Key
	err := db.query(`SELECT fingerprint, type, added FROM keys WHERE account = ? ORDER BY added, fingerprint`, id).
		each(func() { keys = append(keys, key) }, &key.Fingerprint, &key.Type, unix{&key.Added})
	return keys, err
}

func addKey(tx *statements, id player.ID, origin player.Origin) error {
	return tx.exec(`REPLACE INTO keys (fingerprint, account, type, added) VALUES (?, ?, ?, ?)`, origin.Key, id, origin.KeyType, now())
}

var errLastKey = errors.New("that is the account's only key: link another first, or delete the account with forget")

// Unlink takes a key off an account, and returns it. It is named by its
// fingerprint, or by enough of the start, with or without "SHA256:".
func (s *Store) Unlink(id player.ID, typed string) (removed Key, err error) {
	bare := func(key string) string { return strings.TrimPrefix(strings.ToLower(strings.TrimSpace(key)), "sha256:") }
	err = s.write(func(tx *statements) error {
		keys, err := keysOf(tx, id)
		if err != nil {
			return err
		}
		named := slices.DeleteFunc(slices.Clone(keys), func(key Key) bool {
			return bare(typed) == "" || !strings.HasPrefix(bare(string(key.Fingerprint)), bare(typed))
		})
		switch {
		case len(keys) == 0:
			return ErrNoAccount
		case len(named) == 0:
			return fmt.Errorf("none of your keys is %.60q: keys lists them", typed)
		case len(named) > 1:
			return fmt.Errorf("%d of your keys start with %.60q: type more of the fingerprint", len(named), typed)
		case len(keys) == 1:
			return errLastKey
		}
		removed = named[0]
		return tx.exec(`DELETE FROM keys WHERE fingerprint = ?`, removed.Fingerprint)
	})
	return removed, err
}
