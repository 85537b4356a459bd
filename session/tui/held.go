package tui

import (
	tea "charm.land/bubbletea/v2"

	"undercup/lobby"
	"undercup/session/term"
	"undercup/session/tui/look"
)

// heldChoice is for a key that already has a seat.
type heldChoice struct {
	story string
	ways  []way
	menu  look.Menu
}

type way struct {
	look.Item
	take func() error
}

// newHeldChoice goes on with asked, which may be nil, if a guest is chosen.
func newHeldChoice(m *model, held lobby.Held, asked func() error) *heldChoice {
	asGuest := func(call func() error) func() error {
		return func() error {
			m.stack = nil
			if err := m.Visitor.BecomeGuest(); err != nil || call == nil {
				return err
			}
			return call()
		}
	}
	resume := func() error { return m.sit(func() error { return m.Visitor.Resume("") }) }
	code := string(held.Code)
	guest := way{look.Item{Label: "Play here as a guest", Hint: "Your key keeps its seat. This terminal gets a name of its own."}, asGuest(asked)}
	if !held.Connected {
		return &heldChoice{story: "Your key has a seat at " + code + ", which is still in play.", ways: []way{
			{look.Item{Label: "Go back to that seat", Hint: "You can leave it from there."}, resume}, guest,
		}}
	}
	choice := &heldChoice{story: "Your key has a seat at " + code + ", on another terminal.", ways: []way{
		guest, {look.Item{Label: "Take the seat over", Hint: "The other terminal is disconnected."}, resume},
	}}
	if asked == nil {
		choice.ways = append(choice.ways, way{
			look.Item{Label: "Join " + code + " as a guest", Hint: "The two terminals play each other."},
			asGuest(func() error { return m.Visitor.Join(code) }),
		})
	}
	return choice
}

func (h *heldChoice) header() (title, status string) { return "Already seated", "" }

func (h *heldChoice) actions() []action {
	return []action{moveKeys, key("enter", "choose", h.ways[h.menu.Cursor].take)}
}

func (h *heldChoice) press(key tea.KeyPressMsg) error {
	h.menu.Update(key, len(h.ways))
	return nil
}

func (h *heldChoice) draw(c term.Canvas) {
	c = drawHelp(sheet(c, 56, len(h.ways)+5), 2, look.Dim.Of(h.ways[h.menu.Cursor].Hint))
	h.menu.DrawRows(c.Rows(c.Wrap(0, look.Bold, h.story)+1, c.Height()), len(h.ways), func(row term.Canvas, i int, style term.Style) {
		row.Text(0, 0, style, h.ways[i].Label)
	})
}
