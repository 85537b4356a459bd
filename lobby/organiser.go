package lobby

import (
	"cmp"
	"errors"
	"fmt"

	"undercup/bot"
)

var errUnderWay = errors.New("the tournament has already begun")

func (t *tournament) checkArranger(v *Visitor, action string) error {
	if !t.needsHost() {
		return errUnderWay
	}
	return t.company.checkHost(v, t.saved.Host, action)
}

func (t *tournament) start(v *Visitor) error {
	if err := t.checkArranger(v, "start the tournament"); err != nil {
		return err
	}
	// Heats are never refused, and those of bots alone count as practice.
	if err := cmp.Or(t.lobby.keptGames.Check(t.address), t.lobby.practiceGames.Check(t.address)); err != nil {
		return err
	}
	next := t.draft()
	for len(next.Entrants) < next.Plan.Fill {
		next.Entrants = append(next.Entrants, t.lobby.newBot(next.Plan.Round(0).Level, next.Entrants))
	}
	if n := len(next.Entrants); n < FewestEntrants {
		return fmt.Errorf("a tournament needs %d entrants and has %d: add bots, or invite people with the code %s", FewestEntrants, n, t.code)
	}
	return t.advance(next, true)
}

func (t *tournament) addBot(v *Visitor, level bot.Level) error {
	if err := t.checkArranger(v, "add a bot"); err != nil {
		return err
	}
	if len(t.saved.Entrants) == MostEntrants {
		return fmt.Errorf("all %d places are taken", MostEntrants)
	}
	next := t.draft()
	next.Entrants = append(next.Entrants, t.lobby.newBot(cmp.Or(level, next.Plan.Round(0).Level), next.Entrants))
	return t.save(next)
}

func (t *tournament) remove(v *Visitor, name string) error {
	if err := t.checkArranger(v, "remove someone"); err != nil {
		return err
	}
	i, err := findNamed(t.saved.Entrants, name)
	if err != nil {
		return err
	}
	owner := t.saved.Entrants[i].Owner
	if owner == t.saved.Host {
		return errOwnName
	}
	removed := t.company.visitor(owner)
	if err := t.withdraw(i); err != nil {
		return err
	}
	t.company.expel(name, removed)
	return nil
}
