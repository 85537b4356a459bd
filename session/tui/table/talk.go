package table

import (
	"errors"
	"slices"

	"undercup/lobby"
	"undercup/session/tui/look"
	"undercup/session/tui/table/dialog"
)

// Talker is what talk needs of a [lobby.Visitor].
type Talker interface {
	Say(text string) error
	Mute(name string) (muted bool)
}

// Talk is one person's side of the chat: what they are typing, and whom they
// have muted.
type Talk struct {
	talker Talker
	box    dialog.Line
	muted  []string
}

func NewTalk(talker Talker) *Talk {
	say := func(text string) error {
		if text == "" {
			return nil
		}
		return talker.Say(text)
	}
	return &Talk{talker: talker, box: dialog.Line{Label: "say", Input: look.Input{Most: lobby.LongestChat}, Submit: say}}
}

// Box is the chat box. It keeps an unsent message from one opening to the next.
func (t *Talk) Box() dialog.Dialog { return &t.box }

// MuteList offers those who are muted and those who have spoken, but for you.
func (t *Talk) MuteList(lines []lobby.Line, you string) (dialog.Dialog, error) {
	var items []look.Item
	for _, line := range slices.Backward(lines) {
		item := look.Item{Label: line.Name}
		if line.Name != "" && line.Name != you && !slices.Contains(items, item) && !slices.Contains(t.muted, line.Name) {
			items = append(items, item)
		}
	}
	for _, name := range t.muted {
		items = append(items, look.Item{Label: name, Hint: "muted"})
	}
	if items == nil {
		return nil, errors.New("nobody else has said anything, so there is nobody to mute")
	}
	return &dialog.Choice{Title: "Mute or unmute, for you alone", Items: items, Choose: func(i int) error {
		name := items[i].Label
		if t.muted = slices.DeleteFunc(t.muted, func(muted string) bool { return muted == name }); t.talker.Mute(name) {
			t.muted = append(t.muted, name)
		}
		return nil
	}}, nil
}

// Said appends lines of talk to chat, as [look.Chat] draws them.
func Said(chat []look.Said, lines []lobby.Line) []look.Said {
	for _, line := range lines {
		chat = append(chat, look.Said{Name: line.Name, Text: line.Text})
	}
	return chat
}

// Talking reports whether the chat box is open.
func (m *Model) Talking() bool { return m.dialog == m.talk.Box() }

// OpenTalk opens the chat box, for someone who arrives in mid-sentence.
func (m *Model) OpenTalk() { m.dialog = m.talk.Box() }
