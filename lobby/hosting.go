package lobby

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"undercup/bot"
	"undercup/player"
	"undercup/rules"
)

var (
	errInPlay  = errors.New("a game is in play: wait until it is over")
	errNoSeat  = errors.New("you are watching, and have no seat here")
	errOwnName = errors.New("that is you: use leave")
)

// checkArranger checks that a visitor may change the table's seats and rules.
func (t *table) checkArranger(v *Visitor, action string) error {
	if t.saved.Quick {
		return fmt.Errorf("nobody can %s in quick play: open your own table with new", action)
	}
	return t.company.checkHost(v, t.saved.Host, action)
}

// rearrange edits the table between games, which takes it back to waiting.
func (t *table) rearrange(edit func(*SavedTable) error) error {
	if t.phase() == Playing {
		return errInPlay
	}
	next := t.draft()
	next.Sitters = slices.DeleteFunc(next.Sitters, func(s Sitter) bool { return s.Gone })
	if err := edit(next); err != nil {
		return err
	}
	if err := t.saveBetweenGames(next, t.reseat(next)); err != nil {
		return err
	}
	// What people were ready for has changed.
	for _, p := range t.company.people {
		p.ready = false
	}
	return nil
}

func (t *table) addBot(v *Visitor, level bot.Level) error {
	if err := t.checkArranger(v, "add a bot"); err != nil {
		return err
	}
	var added Member
	err := t.rearrange(func(next *SavedTable) error {
		if len(next.Sitters) >= next.Setup.Capacity() {
			return fmt.Errorf("all %d seats are taken", len(next.Sitters))
		}
		added = t.lobby.newBot(cmp.Or(level, next.Setup.Level), next.members())
		next.Sitters = append(next.Sitters, Sitter{Member: added})
		return nil
	})
	if err == nil {
		t.announce(fmt.Sprintf("%s (%s bot) sits down.", added.Name, added.Level))
		t.startIfFull()
	}
	return err
}

func (t *table) remove(v *Visitor, name string) error {
	if err := t.checkArranger(v, "remove someone"); err != nil {
		return err
	}
	for _, watcher := range t.gallery.members() {
		if player.FoldName(watcher.Account().Name) == player.FoldName(name) && watcher.Account() != v.Account() {
			t.detach(watcher)
			t.company.expel(name, watcher)
			return nil
		}
	}
	i, err := findNamed(t.saved.members(), name)
	if err != nil {
		return err
	}
	sitter := t.saved.Sitters[i]
	switch {
	case sitter.Owner == t.saved.Host:
		return errOwnName
	case sitter.isBot():
		err = t.rearrange(func(next *SavedTable) error {
			next.Sitters = slices.DeleteFunc(next.Sitters, func(s Sitter) bool { return s == sitter })
			return nil
		})
		if err == nil {
			t.announce(sitter.Name + " was removed.")
		}
		return err
	}
	removed := t.company.visitor(sitter.Owner)
	if err := t.vacate(rules.Seat(i), "was removed"); err != nil {
		return err
	}
	t.company.expel(name, removed)
	return nil
}

func (t *table) changeSetup(v *Visitor, setup Setup) error {
	if err := t.checkArranger(v, "change the rules"); err != nil {
		return err
	}
	changes := setup.changesFrom(t.saved.Setup)
	if len(changes) == 0 && t.phase() != Playing {
		return nil
	}
	err := t.rearrange(func(next *SavedTable) error {
		if len(next.Sitters) > setup.Capacity() {
			return fmt.Errorf("%d seats are too few for the %d who are here", setup.Capacity(), len(next.Sitters))
		}
		next.Setup = setup
		return nil
	})
	if err == nil {
		t.announce(v.Account().Name + " changed the rules: " + strings.Join(changes, ", ") + ".")
	}
	return err
}

func (t *table) stop(v *Visitor) error {
	if err := t.company.checkHost(v, t.saved.Host, "stop the game"); err != nil {
		return err
	}
	switch {
	case t.phase() != Playing:
		return errors.New("no game is in play")
	case t.saved.Deal.Rated:
		return errors.New("a rated game cannot be stopped: you can leave it, and place last")
	}
	return t.apply(t.draft(), t.seatOf(v), rules.Move{Verb: rules.Stop})
}

func (t *table) seed(v *Visitor, seed string) error {
	seat := t.seatOf(v)
	switch {
	case seat == rules.Nobody:
		return errNoSeat
	case t.phase() == Playing:
		return errors.New("this game's dice are already fixed: add a seed once it is over")
	case t.tournament != nil:
		return errors.New("this table plays no further game")
	}
	next := t.draft()
	next.Sitters[seat].Seed = seed
	return t.save(next, Change{})
}
