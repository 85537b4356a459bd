package tui

import (
	"errors"
	"fmt"
	"time"

	tea "charm.land/bubbletea/v2"

	"undercup/session/invite"
	"undercup/session/term"
	"undercup/session/tui/look"
	"undercup/session/tui/table/dialog"
	"undercup/store"
)

// keyring lists the SSH keys of an account.
type keyring struct {
	*model
	keys []store.Key
	menu look.Menu
}

func (m *model) openKeys() error {
	keys, err := m.Store.Keys(m.Visitor.Account().ID)
	if err != nil {
		return err
	}
	if origin := m.Visitor.Origin(); len(keys) == 0 {
		keys = []store.Key{{Fingerprint: origin.Key, Type: origin.KeyType, Added: time.Now()}}
	}
	m.open(&keyring{model: m, keys: keys})
	return nil
}

func (k *keyring) header() (title, status string) { return "Your keys", k.Visitor.Account().Name }

func (k *keyring) actions() []action {
	actions := []action{key("n", "add a key", k.openLinkCode), key("j", "join an account", k.ask(k.linkBox)).minor(2)}
	if len(k.keys) > 1 {
		actions = append(actions, key("x", "remove", k.ask(k.unlinkQuestion)), moveKeys)
	}
	return actions
}

func (k *keyring) press(key tea.KeyPressMsg) error {
	k.menu.Update(key, len(k.keys))
	return nil
}

func (k *keyring) draw(c term.Canvas) {
	chosen := k.keys[k.menu.Cursor]
	c = sheet(c, formWidth, len(k.keys)+5)
	c = drawHelp(c, 2, look.Plain.Of("Press n to add another key to this account, or j to move this key to an account that you already have."))
	c = drawHelp(c, 1, look.Dim.Of(chosen.Type+" "+string(chosen.Fingerprint)))
	k.menu.DrawRows(c, len(k.keys), func(row term.Canvas, i int, style term.Style) {
		key := k.keys[i]
		x := row.Spans(0, 0, style.Of(shortKey(key.Fingerprint)), look.Dim.Of("  "+key.Added.UTC().Format(time.DateOnly)))
		if key.Fingerprint == k.Visitor.Origin().Key {
			row.Text(x+2, 0, look.Good, "this one")
		}
	})
}

func (k *keyring) openLinkCode() error {
	if account := k.Visitor.Account(); account.ID == 0 {
		// Choosing a name is what makes an account.
		if err := k.Visitor.Rename(account.Name); err != nil {
			return err
		}
	}
	link, err := k.Store.NewLinkCode(k.Visitor.Origin().Key)
	if err != nil {
		return err
	}
	k.back() // This list would lack the new key.
	k.open(&page{title: "Add a key", text: []look.Paragraph{
		{Text: fmt.Sprintf("Run this with the other key, within %.0f minutes:", store.LinkLife.Minutes())}, {},
		look.Heading(invite.Command(k.Host, "link "+link.Code)), {},
		{Text: "It works once. Whoever uses it has your account, so show it to nobody."},
	}})
	return nil
}

func (k *keyring) linkBox() dialog.Dialog {
	b := &box{title: "Join an account", does: "go", help: "Connect with a key of that account, and ask for a new key there. Type here the code that it shows."}
	b.Label, b.Submit = "code", func(code string) error {
		target, err := k.Store.LinkTarget(k.Visitor.Origin(), code)
		if err == nil {
			k.dialog = dialog.Question{
				Text: "Add this key to the account " + target.Name + "? Do so only if that is you.",
				Yes:  func() error { return k.link(code) },
			}
		}
		return err
	}
	return b
}

func (k *keyring) link(code string) error {
	if err := k.Visitor.Reload(); err != nil {
		return err
	}
	if _, holds := k.Visitor.Held(); holds {
		return errors.New("this key holds a seat: leave it first")
	}
	account, err := k.Store.Link(k.Visitor.Origin(), code)
	return k.changeAccount(err, "This key now belongs to "+account.Name+".")
}

func (k *keyring) unlinkQuestion() dialog.Dialog {
	key := k.keys[k.menu.Cursor].Fingerprint
	return dialog.Question{Text: "Take the key " + shortKey(key) + " off your account?", Yes: func() error {
		_, err := k.Store.Unlink(k.Visitor.Account().ID, string(key))
		return k.changeAccount(err, "That key is removed.")
	}}
}
