package table

import (
	"io"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/assert"

	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/liars"
	"undercup/rules/mexico"
	"undercup/rules/poker"
	"undercup/session/term"
	"undercup/session/term/termtest"
	"undercup/session/tui/look"
)

// three seats a game of three in which you are seat 0 and lead, after these moves.
func three(t *testing.T, game *rules.Game, flags string, moves ...string) *sitting {
	s := sit(t, game, flags, shortNames[:3]).rig(flags, strings.Repeat("23346 12455 33356 ", 3))
	s.moves(moves...)
	time.Sleep(guardTime)
	return s
}

var toFourThrees = []string{"1 2", "2 2", "4 3"}

func TestKeysMakeMoves(t *testing.T) {
	type in = []string
	for name, c := range map[string]struct {
		game        *rules.Game
		flags       string
		moves, keys []string
		want        string
	}{
		"least raise":              {liars.Game, "", toFourThrees, in{"enter"}, "bid 4 4"},
		"quantity":                 {liars.Game, "", toFourThrees, in{"down", "up", "up", "enter"}, "bid 6 4"},
		"a lower face costs more":  {liars.Game, "", toFourThrees, in{"left", "enter"}, "bid 5 3"},
		"1s are halved":            {liars.Game, "", toFourThrees, in{"right", "right", "right", "enter"}, "bid 2 1"},
		"barred faces are skipped": {liars.Game, "--preset classic", toFourThrees, in{"left", "left", "enter"}, "bid 4 6"},
		"digits":                   {liars.Game, "", toFourThrees, in{"45", "enter"}, "bid 4 5"},
		"digits with a space":      {liars.Game, "", toFourThrees, in{"12 5", "enter"}, "bid 12 5"},
		"a quantity alone":         {liars.Game, "", toFourThrees, in{"10", "enter"}, "bid 10 4"},
		"an illegal bid":           {liars.Game, "", toFourThrees, in{"22", "enter"}, ""},
		"liar, with Caps Lock":     {liars.Game, "", toFourThrees, in{"L"}, "liar"},
		"liar out of turn":         {liars.Game, "--challenge anyone", in{"1 2", "2 2"}, in{"l"}, "liar"},
		"a bid out of turn":        {liars.Game, "", in{"1 2"}, in{"enter"}, ""},
		"spot":                     {liars.Game, "--spot regain", toFourThrees, in{"s"}, "spot"},
		"check":                    {poker.Game, "", nil, in{"left", "enter"}, "check"},
		"call":                     {poker.Game, "", in{"check", "raise 5", "call"}, in{"enter"}, "call"},
		"fold":                     {poker.Game, "", in{"check", "raise 5", "call"}, in{"left", "enter"}, "fold"},
		"raise by the pot":         {poker.Game, "", in{"check", "raise 5", "call"}, in{"right", "right", "right", "enter"}, "raise 23"},
		"all in":                   {poker.Game, "", nil, in{"a", "up", "enter"}, "raise 99"},
		"a typed raise":            {poker.Game, "", nil, in{"17", "enter"}, "raise 17"},
		"no second raise":          {poker.Game, "", in{"raise 2", "raise 5", "call"}, in{"right", "enter"}, "call"},
		"roll":                     {mexico.Game, "", nil, in{"enter"}, "roll"},
		"keep":                     {mexico.Game, "--rolls 3", in{"roll"}, in{"k"}, "keep"},
		"reroll":                   {mexico.Game, "--reroll on", in{"roll"}, in{"p"}, "reroll"},
		"a reaction":               {liars.Game, "", nil, in{"!"}, "say No way!"},
		"typing is no move":        {liars.Game, "", toFourThrees, in{"tlq 45", "enter", "enter"}, "say lq 45"},
		"leaving asks first":       {liars.Game, "", nil, in{"q", "enter"}, ""},
		"leave":                    {liars.Game, "", nil, in{"qy"}, "leave"},
		"stop":                     {liars.Game, "", nil, in{"xy"}, "stop"},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				s := three(t, c.game, c.flags, c.moves...)
				s.press(c.keys...)
				assert.Equal(t, c.want, strings.Join(s.calls, ", "))
			})
		})
	}
}

func TestHostKeys(t *testing.T) {
	s := sit(t, liars.Game, "", shortNames[:3])
	s.press("b", "down", "enter", "x", "enter", "dmy seed", "enter", "s")
	assert.Equal(t, []string{"bot hard", "remove ana", "seed my seed", "start"}, s.calls)
	assert.Equal(t, EditRulesMsg{s.table.Setup}, s.Update(termtest.Keys("e")[0])())

	s.calls, s.table.Host = nil, 1
	s.show()
	s.press("bxes")
	assert.Empty(t, s.calls)
}

func TestAKeyOnItsWayMissesANewBid(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := three(t, liars.Game, "", "1 2", "2 2")
		s.moves("4 3")
		time.Sleep(guardTime - time.Millisecond)
		s.press("l")
		assert.Empty(t, s.calls)
		time.Sleep(time.Millisecond)
		s.press("l")
		assert.Equal(t, []string{"liar"}, s.calls)
	})
}

func TestARefusalGoesWhenTheTurnComes(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := three(t, liars.Game, "", "1 2", "2 2")
		s.press("enter")
		assert.Contains(t, s.screen(), "not your turn")
		s.moves("4 3")
		assert.NotContains(t, s.screen(), "not your turn")
	})
}

func TestPickStaysWhileItIsLegal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := three(t, liars.Game, "", "1 2")
		s.press("up", "up")
		s.moves("2 2")
		assert.Contains(t, s.screen(), "‹ 3 × 3s ›")
		s.moves("4 3")
		assert.Contains(t, s.screen(), "‹ 4 × 4s ›")
	})
}

func TestYourTurnShowsExactlyWhenItIs(t *testing.T) {
	for _, keys := range []string{"", "?", "thalf a message", "q"} {
		synctest.Test(t, func(t *testing.T) {
			s := three(t, liars.Game, "", "1 2", "2 2")
			s.press(keys)
			for _, size := range termtest.Sizes {
				assert.NotContains(t, s.screenAt(size), "Your turn")
			}
			s.moves("4 3")
			for _, size := range termtest.Sizes {
				assert.Contains(t, s.screenAt(size), "Your turn")
			}
		})
	}
}

func TestAMessageOutlastsTheTurnAndARefusal(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := three(t, liars.Game, "", "1 2", "2 2")
		s.press("thalf")
		s.moves("4 3")
		s.press("esc", "t and half", "enter", "t", strings.Repeat("x", 301), "enter")
		assert.Contains(t, s.screen(), "too long")
		s.press("backspace", "enter")
		assert.Equal(t, []string{"say half and half", "say " + strings.Repeat("x", 300)}, s.calls)
	})
}

func TestAPasteIsOneMessage(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := three(t, liars.Game, "", toFourThrees...)
		s.Update(tea.PasteMsg{Content: "l\nq\ny\n"})
		assert.Empty(t, s.calls)
		s.press("enter")
		assert.Equal(t, []string{"say l q y"}, s.calls)
	})
}

func TestRevealComesInBeats(t *testing.T) {
	const cup, verdict = "1  2  4  5  5", "You lose a die"
	synctest.Test(t, func(t *testing.T) {
		s := three(t, liars.Game, "--sips on", "1 2", "2 2", "4 3", "liar")
		assert.Contains(t, s.screen(), "You call Liar!")
		assert.NotContains(t, s.screen(), cup)
		time.Sleep(time.Second)
		assert.Contains(t, s.screen(), cup)
		assert.NotContains(t, s.screen(), verdict)
		time.Sleep(time.Second)
		assert.Contains(t, s.screen(), verdict)
		assert.Contains(t, s.screen(), "One sip for you")
		s.press("enter", "enter")
		assert.Contains(t, s.screen(), "Your turn")
		assert.Empty(t, s.calls, "going on from a reveal makes no move")

		s.settings.LessMotion = true
		s.moves("9 6", "liar")
		assert.Contains(t, s.screen(), verdict)
	})
}

func TestOnlyTheSeatOnTurnIsWoken(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := three(t, liars.Game, "", "1 2")
		screen := term.NewScreen(io.Discard, term.Terminal{Size: usual})
		nextFrame := func() time.Time {
			_, _ = screen.Show(look.Of(s.settings), s.Draw)
			return screen.Until()
		}
		assert.Zero(t, nextFrame())
		s.moves("2 2", "4 3")
		var clocks []string
		for at := nextFrame(); !at.IsZero(); at = nextFrame() {
			clocks = append(clocks, s.scene(time.Now()).Clock)
			time.Sleep(time.Until(at))
		}
		assert.Equal(t, strings.Fields("0:30 0:25 0:20 0:15 0:10 0:09 0:08 0:07 0:06 0:05 0:04 0:03 0:02 0:01"), clocks)
	})
}

func TestCoachAndTokenShowOnlyWhenAskedFor(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := three(t, liars.Game, "", "1 2", "2 2", "2 3")
		assert.NotRegexp(t, "%|SECRET", s.screen())
		s.press("c")
		assert.Contains(t, s.screen(), "2 × 3s 100%")
		s.table.Rated = true
		s.show()
		assert.NotContains(t, s.screen(), "%")
		s.press("i")
		assert.Contains(t, s.screen(), "ssh -t -p 2222 play.example.com resume SECRET")
	})
}

func TestAnyKeyEndsAStandIn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := three(t, liars.Game, "")
		s.table.Seats[0].StandIn = true
		s.show()
		s.press("up")
		assert.Equal(t, []string{"back"}, s.calls)
	})
}

func TestMutedNamesStayListed(t *testing.T) {
	s := sit(t, liars.Game, "", shortNames)
	s.table.Talk = []lobby.Line{{N: 1, Name: "ana", Text: "spam"}}
	s.show()
	s.press("m", "enter")
	s.table.Talk = nil
	s.show()
	s.press("m", "enter", "m")
	assert.Equal(t, []string{"mute ana", "mute ana"}, s.calls)
	assert.Contains(t, s.screen(), "nobody to mute")
}

func TestAPhoneShowsTheWholePickerOnYourTurn(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := three(t, liars.Game, "", toFourThrees...)
		assert.Contains(t, s.screenAt(phone), "↑↓ quantity  ←→ face  enter bid  l liar")
	})
}

func TestAShowdownLeavesOutTheNextAnte(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := three(t, poker.Game, "", "raise 5", "fold", "fold")
		time.Sleep(revealTime / 2)
		assert.Regexp(t, `(?s)you +102 .*bot +99 .*ana +99 `, s.screen())
		assert.Regexp(t, `the pot of 3:\n +all others folded`, s.screenAt(phone))
	})
}

func TestAPotWonUnseenShowsOnlyYourOwnDice(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := three(t, poker.Game, "", "raise 5", "fold", "fold")
		time.Sleep(revealTime / 2)
		assert.Contains(t, s.screen(), "2 3 3 (4 6)")

		s.table.You = 1
		s.show()
		time.Sleep(revealTime / 4)
		assert.NotContains(t, s.screen(), "2 3 3")
		assert.Equal(t, poker.HandDice, strings.Count(s.screen(), "   ?   "))
	})
}

func TestKeysThatTheLobbyServes(t *testing.T) {
	s := sit(t, liars.Game, "", shortNames[:2])
	assert.Equal(t, RenameMsg{}, s.Update(termtest.Keys("n")[0])())
	assert.Nil(t, s.Update(termtest.Keys("v")[0]))
	s.start().apply(0, rules.Move{Verb: rules.Stop})
	assert.Equal(t, ReplayMsg{s.view.GameID}, s.Update(termtest.Keys("v")[0])())
}

func TestACrowdedRowStillNamesTheHand(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sit(t, poker.Game, "--sips on", []string{"honest-egret", "ana"}).rig("--sips on", strings.Repeat("66666 12455 ", 2))
		s.moves("check", "check")
		time.Sleep(revealTime / 2)
		assert.Contains(t, s.screen(), "(6 6) Five alike ★")
	})
}

func TestYouAreToldHowYouDid(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := three(t, liars.Game, "--dice 1", "3 6", "liar")
		assert.NotContains(t, s.screen(), "You are out", "the reveal is not given away")
		time.Sleep(revealTime)
		assert.Contains(t, s.screen(), "You are out, and watching.")

		s.moves("2 6", "liar")
		time.Sleep(revealTime)
		assert.Contains(t, s.screen(), "You came 3rd.")
		assert.NotContains(t, s.screen(), "wins │", "one game needs no tally of wins")
		s.table.You = 2
		s.show()
		time.Sleep(revealTime)
		assert.Contains(t, s.screen(), "You won!")

		s.view.Games = 2
		assert.Contains(t, s.screen(), "wins │")
	})
}
