package table

import (
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"

	"undercup/lobby"
	"undercup/rules/liars"
	"undercup/session/term"
)

func (s *sitting) hear(name, text string) {
	s.table.Talk = append(s.table.Talk, lobby.Line{N: len(s.table.Talk) + 1, Name: name, Text: text})
	s.show()
}

func (s *sitting) headerAt(size term.Size) string {
	header, _, _ := strings.Cut(s.screenAt(size), "\n")
	return header
}

func TestAPhoneFlashesWhatItHasNoRoomFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := three(t, liars.Game, "", "1 2")
		s.hear("ana", "there is no way that you hold so many sixes")
		s.hear("", "kim is watching")
		assert.Equal(t, "ana: there is no way that you hold so…", s.headerAt(phone))

		time.Sleep(flashTime)
		assert.Contains(t, s.headerAt(phone), "round 1")
		assert.Contains(t, s.screenAt(phone), "talk•")

		s.press("t")
		assert.Contains(t, s.screenAt(phone), "many sixes")
		s.press("esc")
		s.hear(s.Account().Name, "I do")
		assert.Contains(t, s.headerAt(phone), "round 1")
		assert.NotContains(t, s.screenAt(phone), "talk•", "your own words are not unread")
	})
}

func TestTalkInSightIsNotUnread(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		tall := term.Size{Width: 40, Height: 30}
		s := three(t, liars.Game, "", "1 2")
		s.hear("ana", "hello")
		assert.Contains(t, s.headerAt(tall), "round 1")
		assert.NotContains(t, s.screenAt(tall), "talk•")
	})
}

func TestAMutedMessageStopsFlashing(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := three(t, liars.Game, "", "1 2")
		s.hear("Marlow", "hello")
		s.hear("ana", "spam")
		s.table.Talk = s.table.Talk[:1]
		s.show()
		assert.Contains(t, s.headerAt(phone), "round 1")
	})
}

func TestReactionsAreListedUntilSomeoneSpeaks(t *testing.T) {
	s := sit(t, liars.Game, "", shortNames[:3])
	s.hear("", "ana sits down.")
	assert.Contains(t, s.screen(), "ana sits down.")
	assert.Contains(t, s.screen(), "g Good game.")
	s.hear("ana", "hello")
	assert.NotContains(t, s.screen(), "g Good game.")
}
