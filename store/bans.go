package store

import (
	"errors"
	"fmt"
	"log/slog"
	"sync"
	"sync/atomic"
	"time"

	"undercup/player"
)

// AddressBan is how long an address stays banned. Others may share it, or get it next.
const AddressBan = 24 * time.Hour

// bans is a copy of the table, so that a login reads no disk for them.
type bans struct {
	changing sync.Mutex
	// until has each banned address's expiry, and the zero time for each key.
	until atomic.Pointer[map[string]time.Time]
}

// Banned says why someone may not come in, or returns nil.
func (s *Store) Banned(origin player.Origin) error {
	until := *s.bans.until.Load()
	if _, banned := until[string(origin.Key)]; banned {
		return errors.New("this key is banned from this server")
	}
	if end := until[origin.Address.String()]; time.Now().Before(end) {
		return fmt.Errorf("your address is banned from this server until %s", end.Format("2 Jan 15:04 MST"))
	}
	return nil
}

// Ban is how many keys and addresses were banned.
type Ban struct {
	Keys      int `json:"keys"`
	Addresses int `json:"addresses"`
}

// Ban bans the keys of the account with this name, if there is one, and the
// keys and addresses of whoever is online under it. Keys stay banned until
// Unban, and addresses for AddressBan. To spare an address, leave it zero.
func (s *Store) Ban(name string, online []player.Origin) (Ban, error) {
	expires := time.Now().Add(AddressBan)
	var ban Ban
	err := s.changeBans(func(tx *statements) error {
		targets := map[string]time.Time{}
		var key string
		err := tx.query(`SELECT fingerprint FROM keys JOIN accounts ON id = account WHERE folded = ?`, player.FoldName(name)).
			each(func() { targets[key] = time.Time{} }, &key)
		for _, origin := range online {
			if origin.Key != "" {
				targets[string(origin.Key)] = time.Time{}
			}
			if origin.Address.IsValid() {
				targets[origin.Address.String()] = expires
			}
		}
		if err != nil {
			return err
		}
		if len(targets) == 0 {
			return fmt.Errorf("nobody is called %.40q: admin who lists those online", name)
		}
		ban = Ban{}
		for target, until := range targets {
			ban.count(until)
			if err := tx.exec(`REPLACE INTO bans (folded, target, expires) VALUES (?, ?, ?)`, player.FoldName(name), target, unix{&until}); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		return Ban{}, err
	}
	s.sweepAt(expires)
	slog.Info("banned", "name", name, "keys", ban.Keys, "addresses", ban.Addresses)
	return ban, nil
}

func (b *Ban) count(until time.Time) {
	if until.IsZero() {
		b.Keys++
	} else {
		b.Addresses++
	}
}

// Unban lifts all that was banned under a name.
func (s *Store) Unban(name string) (Ban, error) {
	var ban Ban
	err := s.changeBans(func(tx *statements) error {
		ban = Ban{}
		var until time.Time
		return tx.query(`DELETE FROM bans WHERE folded = ? RETURNING expires`, player.FoldName(name)).
			each(func() { ban.count(until) }, unix{&until})
	})
	if err != nil {
		return Ban{}, err
	}
	if ban == (Ban{}) {
		return ban, fmt.Errorf("nobody is banned as %.40q: use the name that they had then", name)
	}
	slog.Info("unbanned", "name", name, "keys", ban.Keys, "addresses", ban.Addresses)
	return ban, nil
}

func (s *Store) changeBans(apply func(tx *statements) error) error {
	s.bans.changing.Lock()
	defer s.bans.changing.Unlock()
	if err := s.write(apply); err != nil {
		return err
	}
	return s.loadBans()
}

func (s *Store) loadBans() error {
	until := map[string]time.Time{}
	var target string
	var end time.Time
	err := s.reads.query(`SELECT target, max(expires) FROM bans GROUP BY target`).each(func() { until[target] = end }, &target, unix{&end})
	if err == nil {
		s.bans.until.Store(&until)
	}
	return err
}
