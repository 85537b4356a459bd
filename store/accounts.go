package store

import (
	"errors"
	"time"

	"undercup/lobby"
	"undercup/player"
)

// ErrNoAccount refuses what needs an account, which may also have just been forgotten.
var ErrNoAccount = errors.New("this key has no account: sit at a table, or choose a name, to make one")

// Account returns the zero Account for a key that has none.
func (s *Store) Account(key player.Key) (player.Account, error) { return accountOf(s.reads, key) }

func accountOf(db *statements, key player.Key) (account player.Account, err error) {
	err = db.query(`SELECT id, name, settings FROM keys JOIN accounts ON id = account WHERE fingerprint = ?`, string(key)).
		one(nil, &account.ID, &account.Name, asJSON(&account.Settings))
	return account, err
}

// NameTaken reports whether an account has this name, in any case.
func (s *Store) NameTaken(name string) (bool, error) {
	holder, err := holderOf(s.reads, name)
	return holder != 0, err
}

func holderOf(db *statements, name string) (holder player.ID, err error) {
	err = db.query(`SELECT id FROM accounts WHERE folded = ?`, player.FoldName(name)).one(nil, &holder)
	return holder, err
}

// checkFree refuses a name that any account but this one has.
func checkFree(tx *statements, name string, id player.ID) error {
	holder, err := holderOf(tx, name)
	if err == nil && holder != 0 && holder != id {
		return lobby.ErrNameTaken
	}
	return err
}

// CreateAccount returns the key's account if it already has one.
func (s *Store) CreateAccount(origin player.Origin, wanted player.Account) (player.Account, error) {
	var account player.Account
	err := s.write(func(tx *statements) (err error) {
		if account, err = accountOf(tx, origin.Key); err != nil || account.ID != 0 {
			return err
		}
		if err := checkFree(tx, wanted.Name, 0); err != nil {
			return err
		}
		account = wanted
		err = tx.query(`INSERT INTO accounts (name, folded, settings, created) VALUES (?, ?, ?, ?) RETURNING id`,
			account.Name, player.FoldName(account.Name), asJSON(&account.Settings), now()).one(nil, &account.ID)
		if err != nil {
			return err
		}
		return addKey(tx, account.ID, origin)
	})
	if err != nil {
		return player.Account{}, err
	}
	return account, nil
}

// Rename takes a name from [player.ReadName].
func (s *Store) Rename(id player.ID, name string) error {
	return s.write(func(tx *statements) error {
		if err := checkFree(tx, name, id); err != nil {
			return err
		}
		return tx.query(`UPDATE accounts SET name = ?, folded = ? WHERE id = ? RETURNING id`, name, player.FoldName(name), id).
			one(ErrNoAccount, &id)
	})
}

func (s *Store) SaveSettings(id player.ID, settings player.Settings) error {
	return s.write(func(tx *statements) error {
		return tx.query(`UPDATE accounts SET settings = ? WHERE id = ? RETURNING id`, asJSON(&settings), id).one(ErrNoAccount, &id)
	})
}

// Forget deletes an account with its keys, name, ratings and list of games. Its
// seats in finished games are left without a name. The next sweep overwrites
// the copies in the write-ahead log.
func (s *Store) Forget(id player.ID) error {
	defer s.sweepAt(time.Now())
	return s.write(func(tx *statements) error {
		return tx.query(`DELETE FROM accounts WHERE id = ? RETURNING id`, id).one(ErrNoAccount, &id)
	})
}
