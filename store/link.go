package store

import (
	"errors"
	"fmt"

	"undercup/limit"
	"undercup/player"
)

const (
	mostKeys            = 20
	keyLimit limit.Name = "keys-per-account"
)

// NewLinkCode returns a code with which another key can join this key's
// account. It replaces any code that the key asked for before.
func (s *Store) NewLinkCode(key player.Key) (LinkCode, error) {
	account, err := s.Account(key)
	if err != nil {
		return LinkCode{}, err
	}
	if account.ID == 0 {
		return LinkCode{}, ErrNoAccount
	}
	return s.links.issue(key), nil
}

// LinkTarget returns the account that Link would join, or why it would refuse.
// It leaves the code unused, so that the person can be asked first.
func (s *Store) LinkTarget(origin player.Origin, typedCode string) (player.Account, error) {
	s.links.mu.Lock()
	defer s.links.mu.Unlock()
	issuer, err := s.links.issuer(origin.Address, typedCode)
	if err != nil {
		return player.Account{}, err
	}
	return checkLink(s.reads, origin.Key, issuer)
}

// Link moves a key to the account of a code, and uses the code up. The caller
// checks that the key holds no seat. An account left with no key is deleted.
func (s *Store) Link(origin player.Origin, typedCode string) (target player.Account, err error) {
	s.links.mu.Lock()
	defer s.links.mu.Unlock()
	issuer, err := s.links.issuer(origin.Address, typedCode)
	if err != nil {
		return player.Account{}, err
	}
	err = s.write(func(tx *statements) (err error) {
		if target, err = checkLink(tx, origin.Key, issuer); err != nil {
			return err
		}
		err = tx.exec(`DELETE FROM accounts WHERE id = (SELECT account FROM keys WHERE fingerprint = ?)
			AND (SELECT count(*) FROM keys WHERE account = id) = 1`, origin.Key)
		if err != nil {
			return err
		}
		return addKey(tx, target.ID, origin)
	})
	if err != nil {
		return player.Account{}, err
	}
	// A code that this key asked for was for its old account.
	delete(s.links.codes, origin.Key)
	delete(s.links.codes, issuer)
	return target, nil
}

// checkLink returns the issuer's account, if the key may join it.
func checkLink(db *statements, key, issuer player.Key) (player.Account, error) {
	target, targetErr := accountOf(db, issuer)
	own, ownErr := accountOf(db, key)
	keys, keysErr := keysOf(db, target.ID)
	var played bool
	playedErr := db.query(`SELECT EXISTS (SELECT 1 FROM standings WHERE account = ?)`, own.ID).one(nil, &played)
	err := errors.Join(targetErr, ownErr, keysErr, playedErr)
	switch {
	case err != nil:
	case key == "":
		err = errors.New("a guest has no key to link: connect with the key that you want to add")
	case target.ID == 0:
		err = errNoSuchLink
	case own.ID == target.ID:
		err = fmt.Errorf("this key already belongs to %s: use the code with the key that you want to add", own.Name)
	case played:
		err = fmt.Errorf("this key has played games as %s: link the other way round, or first delete that account with forget", own.Name)
	case len(keys) >= mostKeys:
		err = keyLimit.Refuse(fmt.Sprintf("%s already has %d keys: unlink one first", target.Name, mostKeys))
	}
	if err != nil {
		return player.Account{}, err
	}
	return target, nil
}
