package tui

import (
	"regexp"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func TestRenaming(t *testing.T) {
	inHouse(t, func(h *house) {
		ana := h.enter("ana")
		ana.seesNo("Dana")
		ana.press("y", "n").sees("name ›  Dana")
		ana.press("enter").sees("You are now Dana")
		bo := h.enter("bo").press("y", "n", "enter")
		bo.sees("is taken")
		bo.press("Bo").seesNo("is taken")
		bo.press("enter").sees("You are now Bo.")
	})
}

func TestLinkingAndUnlinking(t *testing.T) {
	inHouse(t, func(h *house) {
		laptop := h.enter("laptop").press("y", "k", "n")
		name := laptop.Visitor.Account().Name
		code := regexp.MustCompile(`link (\S+)`).FindStringSubmatch(laptop.screen())
		require.NotNil(h, code)

		phone := h.enter("phone").press("y", "k", "j", code[1], "enter")
		phone.sees("Add this key to the account " + name)
		assert.Zero(h, phone.press("n").Visitor.Account().ID)
		assert.Equal(h, laptop.Visitor.Account(), phone.press("j", code[1], "enter", "y").Visitor.Account())

		laptop.press("esc", "k").sees("SHA256:laptop", "SHA256:phonex")
		phone.press("k").sees("SHA256:laptop", "SHA256:phonex")
		phone.press("down", "x", "y").sees("That key is removed")
		assert.Zero(h, phone.Visitor.Account().ID)
		assert.Equal(h, name, h.visitor("laptop").Account().Name)
	})
}

func TestForgettingNeedsTheName(t *testing.T) {
	inHouse(t, func(h *house) {
		p := h.enter("ana").press("y", "n", "enter", "x", "enter")
		p.sees("nothing was deleted")
		assert.NotZero(h, h.visitor("ana").Account().ID)
		p.press("dana", "enter").sees("Dana is forgotten")
		assert.Zero(h, h.visitor("ana").Account().ID)
		assert.NotEqual(h, "Dana", p.Visitor.Account().Name)
	})
}
