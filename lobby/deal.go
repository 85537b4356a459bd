package lobby

import (
	"errors"
	"fmt"
	"slices"

	"undercup/limit"
	"undercup/rules"
	"undercup/rules/record"
)

func (t *table) start(v *Visitor) error {
	if err := t.company.checkHost(v, t.saved.Host, "start the game"); err != nil {
		return err
	}
	if t.phase() == Playing {
		return errInPlay
	}
	return t.deal()
}

func (t *table) rematch(v *Visitor) error {
	owner, member := t.company.ownerOf(v)
	switch {
	case t.tournament != nil:
		return errors.New("a tournament has no rematches")
	case !member:
		return errNoSeat
	case t.phase() == Playing:
		return errInPlay
	case t.saved.Games == 0:
		return errors.New("there has been no game yet: the host says start")
	}
	t.company.people[owner].ready, t.stale = true, true
	if !t.allReady() {
		return nil
	}
	return t.deal()
}

// allReady reports whether everyone still here has asked for a rematch.
func (t *table) allReady() bool {
	for _, p := range t.company.people {
		if p.visitor != nil && !p.ready {
			return false
		}
	}
	return t.company.anyHere() && t.phase() != Playing
}

func (t *table) startIfAllReady() {
	if t.allReady() {
		t.startOrSay()
	}
}

func (t *table) startIfFull() {
	if t.saved.Games == 0 && t.full() && t.saved.Setup.StartsWhenFull() {
		t.startOrSay()
	}
}

// startOrSay starts a game that nobody in particular asked for.
func (t *table) startOrSay() {
	if err := t.deal(); err != nil {
		t.announce("The game could not start: " + err.Error() + ".")
	}
}

// deal starts a game.
func (t *table) deal() error {
	next := t.draft()
	newcomers := t.reseat(next)
	if next.Quick {
		t.fillWithBots(next, quickFill)
	}
	if len(next.Sitters) < rules.FewestSeats {
		if err := t.saveBetweenGames(next, newcomers); err != nil {
			return err
		}
		return fmt.Errorf("a game needs %d players: add a bot, or invite someone with the code %s", rules.FewestSeats, t.code)
	}
	next.Deal = t.newDeal(next, newcomers)
	if t.tournament == nil {
		if err := t.lobby.storedGames(next.Deal.Practice).Check(t.address); err != nil {
			t.company.sync(t.saved.members())
			return err
		}
	}
	if err := t.saveBetweenGames(next, newcomers); err != nil {
		return err
	}
	for _, p := range t.company.people {
		p.ready, p.missed, p.acted = false, 0, false
	}
	t.resetClocks()
	return t.replay(nil)
}

// newDeal fixes the next game's dice, and notes on the draft who shares an address.
func (t *table) newDeal(next *SavedTable, newcomers map[Owner]*Visitor) *Deal {
	deal := &Deal{ID: t.lobby.random.gameID(), Secret: next.Secret}
	var addresses []limit.Address
	people, accounts := 0, 0
	for i, sitter := range next.Sitters {
		deal.Seeds = append(deal.Seeds, sitter.Seed)
		if sitter.isBot() {
			continue
		}
		people++
		if sitter.Owner.Account != 0 {
			accounts++
		}
		var address limit.Address
		for _, v := range []*Visitor{t.company.visitor(sitter.Owner), newcomers[sitter.Owner]} {
			if v != nil {
				address = v.Origin().Address
			}
		}
		addresses = append(addresses, address)
		next.Sitters[i].Household = 1 + slices.Index(addresses, address)
	}
	deal.Rated = next.Quick && accounts >= 2
	deal.Practice = next.Setup.Pace == InstantPace && people <= 1 && next.Tournament == "" || people == 0
	return deal
}

// replay makes the match afresh from the deal and its moves. Starting a game,
// undoing a move that could not be stored and restoring all come through here.
func (t *table) replay(moves []rules.Play) error {
	deal, setup := t.saved.Deal, t.saved.Setup
	t.dice = t.lobby.dice(deal.Secret, deal.Seeds)
	t.match = rules.NewMatch(setup.Game, setup.Options, len(t.saved.Sitters), t.dice)
	return t.match.Replay(moves)
}

// finish edits a draft for a game that has just ended, and returns the game.
func (t *table) finish(next *SavedTable) *Finished {
	end, deal := t.match.View(rules.Nobody), next.Deal
	finished := &Finished{
		Script: record.Script{
			ID: deal.ID, Game: end.Game, Options: end.Options, Secret: deal.Secret, Seeds: deal.Seeds, Moves: end.AllMoves(),
		},
		End: end, Sitters: slices.Clone(next.Sitters), Rated: deal.Rated, Practice: deal.Practice,
	}
	for i, sitter := range next.Sitters {
		finished.Script.Seats = append(finished.Script.Seats, record.Seat{Name: sitter.Name, Bot: sitter.isBot()})
		next.Sitters[i].Seed = ""
		if end.Places[i] == 1 {
			next.Sitters[i].Wins++
		}
	}
	next.Games++
	next.Secret = t.lobby.random.secret()
	return finished
}
