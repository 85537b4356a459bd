package lobby

import (
	"errors"
	"fmt"

	"undercup/bot"
	"undercup/player"
)

func (v *Visitor) Origin() player.Origin {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.origin
}

// Account always has a name. Its ID is zero until a key first sits or renames.
func (v *Visitor) Account() player.Account {
	v.mu.Lock()
	defer v.mu.Unlock()
	return v.account
}

// Token is set while a guest holds a seat, or a place in a tournament.
func (v *Visitor) Token() Token {
	v.mu.Lock()
	token := v.token
	v.mu.Unlock()
	if token == "" || v.lobby.rooms.heldBy(token.owner()) == nil {
		return ""
	}
	return token
}

// owner is who the visitor is to a room, and zero if nobody yet.
func (v *Visitor) owner() Owner {
	v.mu.Lock()
	defer v.mu.Unlock()
	if v.token != "" {
		return v.token.owner()
	}
	return Owner{Account: v.account.ID}
}

// BecomeGuest sets the visitor's key aside for the rest of the visit.
func (v *Visitor) BecomeGuest() error {
	defer v.alone()()
	return v.setKeyAside()
}

func (v *Visitor) setKeyAside() error {
	v.depart()
	v.mu.Lock()
	v.origin.Key, v.origin.KeyType, v.token, v.account.ID = "", "", "", 0
	v.mu.Unlock()
	return v.makeUpName()
}

// Reload looks up the visitor's account, which another connection may have
// made, linked or forgotten. Without one, it makes up a name.
func (v *Visitor) Reload() error {
	if key := v.Origin().Key; key != "" {
		account, err := v.lobby.store.Account(key)
		if err != nil {
			return err
		}
		if account.ID != 0 {
			v.become(account, true)
			return nil
		}
	}
	if was := v.Account(); was.Name != "" && was.ID == 0 {
		return nil
	}
	return v.makeUpName()
}

// makeUpName gives the visitor a free name and no account. A key is offered
// the same name each time.
func (v *Visitor) makeUpName() error {
	l, seed := v.lobby, string(v.Origin().Key)
	if seed == "" {
		seed = l.random.word(idLength)
	}
	for attempt := 0; ; attempt++ {
		name := player.MadeUpName(seed, attempt)
		taken, err := l.store.NameTaken(name)
		if err != nil {
			return err
		}
		if !taken && v.become(player.Account{Name: name, Settings: v.Account().Settings}, false) {
			return nil
		}
	}
}

// become takes on an account and its name, if the name is free or theirs by right.
func (v *Visitor) become(account player.Account, byRight bool) bool {
	if v.Account() == account {
		return true
	}
	if !v.lobby.people.claim(v, account.Name, byRight) {
		return false
	}
	v.mu.Lock()
	v.account = account
	v.mu.Unlock()
	v.lobby.hall.peopleChanged()
	return true
}

// adoptName gives a guest who resumes a seat the name that it has.
func (v *Visitor) adoptName(name string) {
	if account := v.Account(); account.ID == 0 {
		account.Name = name
		v.become(account, true)
	}
}

// enrol makes the visitor someone who can hold a place: a key gets an account,
// and a guest a new token.
func (v *Visitor) enrol() (Member, error) {
	var token Token
	if v.Origin().Key == "" {
		token = v.lobby.random.token()
	} else if err := v.openAccount(v.Account()); err != nil {
		return Member{}, err
	}
	v.setToken(token)
	return Member{Owner: v.owner(), Name: v.Account().Name}, nil
}

func (v *Visitor) setToken(token Token) {
	v.mu.Lock()
	defer v.mu.Unlock()
	v.token = token
}

func (v *Visitor) openAccount(account player.Account) error {
	if account.ID != 0 {
		return nil
	}
	origin := v.Origin()
	if err := v.lobby.newAccounts.Take(origin.Address); err != nil {
		return err
	}
	account, err := v.lobby.store.CreateAccount(origin, account)
	if err == nil {
		v.become(account, true)
	}
	return err
}

// Rename changes the visitor's name: for good with a key, and else for the visit.
func (v *Visitor) Rename(typed string) error {
	v.slow()
	name, err := player.ReadName(typed, bot.Names)
	if err != nil {
		return err
	}
	if err := v.Reload(); err != nil {
		return err
	}
	was := v.Account()
	renamed := was
	renamed.Name = name
	if !v.become(renamed, false) {
		err = ErrNameTaken
	} else if err = v.saveName(renamed); err != nil {
		v.become(was, true)
	}
	if errors.Is(err, ErrNameTaken) {
		return fmt.Errorf("the name %s is taken: try another", name)
	}
	owner := v.owner()
	r := v.lobby.rooms.heldBy(owner)
	if err != nil || r == nil {
		return err
	}
	if err = ask(r, func() error { return r.rename(owner, name) }); err != nil && owner.Guest != "" {
		v.become(was, true) // a guest's name is kept by their seat alone
	}
	return err
}

func (v *Visitor) saveName(account player.Account) error {
	switch {
	case account.ID != 0:
		return v.lobby.store.Rename(account.ID, account.Name)
	case v.Origin().Key != "":
		return v.openAccount(account)
	}
	taken, err := v.lobby.store.NameTaken(account.Name)
	if taken {
		return ErrNameTaken
	}
	return err
}

// SetSettings keeps settings with the account. Without one they last for the
// visit, or until a key first sits or renames.
func (v *Visitor) SetSettings(settings player.Settings) error {
	if id := v.Account().ID; id != 0 {
		v.slow()
		if err := v.lobby.store.SaveSettings(id, settings); err != nil {
			return err
		}
	}
	v.mu.Lock()
	defer v.mu.Unlock()
	v.account.Settings = settings
	return nil
}
