package lobby

import (
	"errors"
	"fmt"

	"undercup/plain"
	"undercup/player"
)

// Presence is one connection, as an admin sees it.
type Presence struct {
	Name   string
	Origin player.Origin
	// At is their table or tournament, if any.
	At Code
}

// Who lists every connection, the newest first.
func (l *Lobby) Who() []Presence {
	var who []Presence
	for _, v := range l.people.all() {
		presence := Presence{Name: v.Account().Name, Origin: v.Origin()}
		if r := v.innermost(); r != nil {
			presence.At = r.base().code
		}
		who = append(who, presence)
	}
	return who
}

// Kick closes a person's connections, even stalled ones, and tells them why.
func (l *Lobby) Kick(name, why string) error {
	return l.toEach(name, func(v *Visitor) { v.end(errors.New(why)) })
}

// Silence stops a person from talking until the server restarts, or lets them again.
func (l *Lobby) Silence(name string, on bool) error {
	return l.toEach(name, func(v *Visitor) { l.people.silence(v, on) })
}

func (l *Lobby) toEach(name string, do func(*Visitor)) error {
	visitors := l.people.named(name)
	if len(visitors) == 0 {
		return fmt.Errorf("nobody called %.40q is online", plain.Line(name))
	}
	for _, v := range visitors {
		do(v)
	}
	return nil
}

// CloseRoom closes a table or a tournament. A game in play is stopped.
func (l *Lobby) CloseRoom(typedCode string) error {
	r := l.rooms.find(readCode(typedCode))
	if r == nil {
		return l.unknownCode(typedCode)
	}
	return ask(r, func() error { return r.shut("An admin closed this table.") })
}

// Announce tells everyone online.
func (l *Lobby) Announce(typed string) error {
	text, err := readText(typed, LongestChat, chatLength)
	if err != nil {
		return err
	}
	if text == "" {
		return errors.New("there is nothing to announce")
	}
	for _, v := range l.people.all() {
		v.notify("Announcement: " + text)
	}
	return nil
}
