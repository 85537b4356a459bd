package look_test

import (
	"errors"
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/player"
	"undercup/rules"
	"undercup/session/term"
	"undercup/session/term/termtest"
	"undercup/session/tui/look"
)

var phone = term.Size{Width: 40, Height: 16}

func show(t *testing.T, draw func(term.Canvas)) string {
	t.Helper()
	return strings.Trim(termtest.Text(termtest.Show(t, phone, look.Of(player.Settings{}), draw)), "\n")
}

func TestDiceShrinkToFit(t *testing.T) {
	dice := look.Dice(rules.Dice{1, 2, 3, 4, 5, 6})
	dice[5].Borrowed = true
	termtest.Golden(t, "dice", look.Of(player.Settings{}), func(c term.Canvas) {
		look.Tray(c.Rows(0, 5), dice...)
		look.Tray(c.Rows(6, 1), dice...)
	})
}

func TestFooterDropsTheLeastImportantKeys(t *testing.T) {
	got := show(t, func(c term.Canvas) {
		look.Footer(c, look.Key{Name: "↑↓", Does: "quantity", Minor: 1}, look.Key{Name: "enter", Does: "bid"},
			look.Key{Name: "c", Does: "the coach", Minor: 2}, look.Key{Name: "q", Does: "leave", Aside: true})
	})
	assert.Equal(t, "↑↓ quantity  enter bid           q leave", got)
}

func TestNoColourHasNoColour(t *testing.T) {
	got := termtest.Show(t, phone, look.Of(player.Settings{Theme: player.NoColour}), func(c term.Canvas) {
		for style := range look.SolidOther + 1 {
			c.Text(int(style), 0, style, "x")
		}
	})
	for x := range int(look.SolidOther) + 1 {
		assert.Nil(t, got.CellAt(x, 0).Style.Fg)
	}
}

func typeInto(t *testing.T, in *look.Input, keys ...string) {
	t.Helper()
	for _, key := range termtest.Keys(keys...) {
		require.NoError(t, in.Update(key))
	}
}

func TestInputEditsWholeCharacters(t *testing.T) {
	var in look.Input
	typeInto(t, &in, "a👩‍👩‍👧e\u0301中", "left", "backspace", "backspace", "home", "delete", "x", "end", "!")
	require.NoError(t, in.Update(tea.KeyPressMsg{Code: 'v', Mod: tea.ModCtrl}))
	assert.Equal(t, "x中!", in.Value())
}

func TestInputTakesAPasteAsOneLine(t *testing.T) {
	var in look.Input
	require.NoError(t, in.Update(tea.PasteMsg{Content: "one\r\n\x1b[31mtwo\r\n"}))
	assert.Equal(t, "one two", in.Value())
}

func TestInputNeverCuts(t *testing.T) {
	in := look.Input{Most: 300}
	typeInto(t, &in, strings.Repeat("a", 300), "z")
	require.ErrorContains(t, in.Update(tea.PasteMsg{Content: strings.Repeat("b", 1000)}), "too long")
	require.Error(t, in.Update(term.LongPasteMsg{Err: errors.New("too long")}))
	assert.Len(t, in.Value(), 301)
	assert.Equal(t, "say › aaaaaaaaaaaaaaaaaaaaaaaz   301/300", show(t, func(c term.Canvas) { in.Draw(c, "say") }))
}

func TestChatShowsTheLatest(t *testing.T) {
	chat := []look.Said{{"old", "gone"}, {"", "kim is watching"}, {"wolfgang-amadeus", "absolutely not, no way at all"}, {"李", "你好"}}
	got := show(t, func(c term.Canvas) { look.Chat(c.Sub(0, 0, 22, 5), chat) })
	assert.Equal(t, "kim is watching\nwolfgang-amadeus:\n  absolutely not, no\n  way at all\n李: 你好", got)
}

func TestMenuKeepsItsCursorInSight(t *testing.T) {
	var menu look.Menu
	items := []look.Item{{Label: "a"}, {Label: "b"}, {Label: "c", Hint: "last"}}
	assert.True(t, menu.Update(termtest.Keys("up")[0], len(items)))
	assert.Equal(t, "  b        ↑\n▸ c  last", show(t, func(c term.Canvas) { menu.Draw(c.Sub(0, 0, 12, 2), items) }))
}

func TestPaneStopsAtItsEnds(t *testing.T) {
	var pane look.Pane
	text := []look.Paragraph{look.Heading("Rules"), {Text: "one two three four"}}
	after := func(keys ...string) string {
		for _, key := range termtest.Keys(keys...) {
			pane.Update(key)
		}
		return show(t, func(c term.Canvas) { pane.Draw(c.Sub(0, 0, 12, 2), text) })
	}
	assert.Equal(t, "Rules\none two    ↓", after("up"))
	assert.Equal(t, "one two    ↑\nthree four", after("end"))
}

func TestCentreEvensOutItsLines(t *testing.T) {
	for text, want := range map[string][]string{
		"Marlow loses a die, and that is counting 1s.":   {"Marlow loses a die, and", "that is counting 1s."},
		"join at a-very-long-name-of-a-host.example.com": {"join at", "a-very-long-name-of-a-host.example.com"},
		strings.Repeat("x", 41):                          {strings.Repeat("x", 40), "x"},
	} {
		got := strings.Split(show(t, func(c term.Canvas) { look.Centre(c, 0, look.Plain.Of(text)) }), "\n")
		for i := range got {
			got[i] = strings.TrimSpace(got[i])
		}
		assert.Equal(t, want, got)
	}
}
