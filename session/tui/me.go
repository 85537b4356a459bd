package tui

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"undercup/bot"
	"undercup/player"
	"undercup/rules/games"
	"undercup/session/tui/look"
	"undercup/session/tui/table/dialog"
	"undercup/store"
)

func (m *model) openMe() error {
	account, origin := m.Visitor.Account(), m.Visitor.Origin()
	me := &page{title: "Your profile", text: []look.Paragraph{look.Heading(account.Name)}, keys: []action{key("n", "name", m.ask(m.nameBox))}}
	if origin.Key == "" {
		me.text = append(me.text, look.Paragraph{
			Text: "You are a guest, so your name and settings last for this visit. Connect with an SSH key to keep them, " +
				"with ratings and past games. There is nothing to sign up for: ssh-keygen makes a key.",
		})
		m.open(me)
		return nil
	}
	me.keys = append(me.keys, key("k", "keys", m.openKeys))
	me.text = append(me.text, fact("This key", shortKey(origin.Key)+"…"))
	profile, err := m.Store.Profile(account.ID)
	if err == nil {
		me.keys = append(me.keys, key("x", "forget", m.ask(m.forgetBox)))
		me.text = append(me.text, fact("Here since", profile.Since.UTC().Format(time.DateOnly)))
	} else if !errors.Is(err, store.ErrNoAccount) {
		return err
	}
	if len(profile.Standings) == 0 {
		me.text = append(me.text, look.Paragraph{}, look.Paragraph{Text: "Finish a game, and your ratings and your best bluffing show here."})
	}
	for _, standing := range profile.Standings {
		me.text = append(me.text, standingText(standing)...)
	}
	me.text = append(me.text, look.Paragraph{}, look.Paragraph{Style: look.Dim, Text: "Quick play against other people with keys is rated."})
	m.open(me)
	return nil
}

// reopenMe starts again from the lobby, after the account has changed.
func (m *model) reopenMe(news string) error {
	m.stack, m.notice = nil, look.News(news)
	return m.openMe()
}

func standingText(s store.Standing) []look.Paragraph {
	rating := fmt.Sprintf("%d, from %s", s.Rating, count(s.RatedGames, "rated game"))
	switch {
	case s.RatedGames == 0:
		rating = "none yet"
	case s.Rank > 0:
		rating += fmt.Sprintf("; rank %d", s.Rank)
	case s.ToMeet > 0:
		rating += fmt.Sprintf("; meet %d more to be listed", s.ToMeet)
	}
	text := []look.Paragraph{{}, look.Heading(gameTitle(s.Game)), fact("Rating", rating)}
	add := func(label string, score store.Score) {
		if score.Of > 0 {
			text = append(text, fact(label, score.String()))
		}
	}
	add("Games won", s.Games)
	add("Bluffs held", s.Bluffs)
	add("Calls right", s.Calls)
	for _, level := range bot.Levels {
		add("Beat "+string(level)+" bots", s.Bots[level])
	}
	return text
}

func count(n int, thing string) string {
	if n != 1 {
		thing += "s"
	}
	return fmt.Sprint(n, " ", thing)
}

func gameTitle(name string) string {
	if game, err := games.Find(name); err == nil {
		return game.Title
	}
	return name
}

// nameBox offers the SSH user name, which typing replaces.
func (m *model) nameBox() dialog.Dialog {
	b := &box{title: "Your name", does: "rename", help: "2 to 16 characters, in any script. Everyone sees it."}
	if user, err := player.ReadName(m.User, bot.Names); err == nil && user != m.Visitor.Account().Name {
		b.help += " Type one, or press enter to use your SSH user name."
		b.Input.Placeholder = user
	}
	b.Label, b.Submit = "name", func(typed string) error {
		if err := m.Visitor.Rename(cmp.Or(typed, b.Input.Placeholder)); err != nil {
			return err
		}
		news := "You are now " + m.Visitor.Account().Name + "."
		if m.news.Tournament == nil && m.news.Table == nil {
			return m.reopenMe(news)
		}
		m.tell(look.News(news))
		return nil
	}
	return b
}

func (m *model) forgetBox() dialog.Dialog {
	account := m.Visitor.Account()
	b := &box{title: "Forget me", does: "forget", help: "This deletes your keys, name and ratings for good. " +
		"Old games will show a nameless seat. To go on, type " + account.Name + "."}
	b.Label, b.Submit = "name", func(typed string) error {
		if player.FoldName(typed) != player.FoldName(account.Name) {
			return errors.New("that is not your name, so nothing was deleted")
		}
		if err := m.Visitor.Abandon(); err != nil {
			return err
		}
		return m.changeAccount(m.Store.Forget(account.ID), account.Name+" is forgotten.")
	}
	return b
}

// changeAccount follows a write that may have changed whose key this is.
func (m *model) changeAccount(err error, news string) error {
	if err == nil {
		err = m.Visitor.Reload()
	}
	if err != nil {
		return err
	}
	return m.reopenMe(news)
}
