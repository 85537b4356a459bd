package session

import (
	"fmt"
	"strings"

	"undercup/lobby"
	"undercup/player"
)

// nameArgument takes the rest of the command, since a name may have spaces.
type nameArgument struct {
	Name []string `arg:"" help:"A player's name"`
}

func (a nameArgument) name() string { return strings.Join(a.Name, " ") }

func sameName(a, b string) bool { return player.FoldName(a) == player.FoldName(b) }

type nameCommand struct{ nameArgument }

func (c *nameCommand) run(v *visit) error {
	return v.asKeyHolder(func(visitor *lobby.Visitor) error {
		if err := visitor.Rename(c.name()); err != nil {
			return err
		}
		name := visitor.Account().Name
		return v.print(map[string]string{"name": name}, "You are now "+name+".")
	})
}

type forgetCommand struct{ nameArgument }

func (c *forgetCommand) run(v *visit) error {
	account, err := v.account()
	if err != nil {
		return err
	}
	if !sameName(c.name(), account.Name) {
		return fmt.Errorf("this key is %s: to delete that account for good, run forget %[1]s", account.Name)
	}
	return v.asKeyHolder(func(visitor *lobby.Visitor) error {
		if err := visitor.Abandon(); err != nil {
			return err
		}
		return v.doneUnless(v.store.Forget(account.ID), account.Name+" is forgotten: keys, name and ratings. Old games show a nameless seat.")
	})
}
