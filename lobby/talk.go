package lobby

import (
	"errors"
	"fmt"
	"slices"
	"unicode/utf8"

	"undercup/limit"
	"undercup/plain"
	"undercup/player"
)

// recentLines is how much talk a room remembers. None of it is stored.
const recentLines = 50

// talk is a room's recent lines. They are only ever appended to, so views share them.
type talk struct {
	lines []Line
	count int
}

func (t *talk) add(name, text string) {
	t.count++
	t.lines = appendRecent(t.lines, Line{N: t.count, Name: name, Text: text}, recentLines)
}

func (t *talk) recent() []Line { return slices.Clip(t.lines) }

// readText makes typed text plain, and refuses it if it is too long.
func readText(typed string, longest int, name limit.Name) (string, error) {
	text := plain.Line(typed)
	if n := utf8.RuneCountInString(text); n > longest {
		return "", name.Refuse(fmt.Sprintf("that is %d characters, and the most is %d", n, longest))
	}
	return text, nil
}

// Say talks to the visitor's table, or else their tournament, or else the lobby.
func (v *Visitor) Say(typed string) error {
	text, err := readText(typed, LongestChat, chatLength)
	switch {
	case err != nil:
		return err
	case text == "":
		return errors.New("there is nothing to say")
	case v.lobby.people.silenced(v):
		return errors.New("an admin has muted you")
	case !v.chat.Allow():
		return chatRate.Refuse()
	}
	if r := v.innermost(); r != nil {
		return ask(r, func() error { return r.base().say(v, text) })
	}
	v.lobby.hall.say(v, text)
	return nil
}

func (b *roomBase) say(v *Visitor, text string) error {
	if _, member := b.company.ownerOf(v); !member && !b.galleryChat.Allow() {
		return galleryRate.Refuse()
	}
	b.talk.add(v.Account().Name, text)
	b.stale = true
	return nil
}

// Mute hides someone's talk from this visitor, or shows it again.
func (v *Visitor) Mute(name string) (muted bool) {
	name = player.FoldName(name)
	v.mu.Lock()
	defer v.mu.Unlock()
	if i := slices.Index(v.muted, name); i >= 0 {
		v.muted = slices.Delete(v.muted, i, i+1)
	} else {
		v.muted, muted = appendRecent(v.muted, name, mostMuted), true
	}
	v.wake()
	return muted
}

// hideMuted takes the talk of those muted out of an update, by copying its views.
func (v *Visitor) hideMuted(u *Update) {
	heard := func(lines []Line) []Line {
		return slices.DeleteFunc(slices.Clone(lines), func(line Line) bool {
			return line.Name != "" && slices.Contains(v.muted, player.FoldName(line.Name))
		})
	}
	atTable := func(view TableView) *TableView {
		view.Talk = heard(view.Talk)
		return &view
	}
	for i, view := range u.Missed {
		u.Missed[i] = atTable(*view)
	}
	if u.Table != nil {
		u.Table = atTable(*u.Table)
	}
	if u.Tournament != nil {
		u.Tournament = new(*u.Tournament)
		u.Tournament.Talk = heard(u.Tournament.Talk)
	}
	if u.Hall != nil {
		u.Hall = new(*u.Hall)
		u.Hall.Talk = heard(u.Hall.Talk)
	}
}
