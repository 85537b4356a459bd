package tui

import (
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/games"
)

func TestEnterIsAGame(t *testing.T) {
	inHouse(t, func(h *house) {
		p := h.enter("ana")
		p.sees("▸ Quick play", offerText, "key SHA256:anaxxx")
		p.press("enter")
		assert.True(h, playing(p.news.Table))
		assert.Nil(h, p.news.Hall, "the hall is not kept live from a table")
		assert.Nil(h, p.base)

		p.press("q", "y").sees("▸ Quick play")
		assert.Nil(h, p.seat.table)
		h.enter("ana").seesNo(offerText)
	})
}

func TestTheLessonIsNotOfferedAfterAGame(t *testing.T) {
	inHouse(t, func(h *house) {
		p := h.enter("ana")
		p.press("n", "enter", "q").sees(offerText)
		p.press("n").at("Bots").press("right", "enter", "q", "y").sees("Quick play")
		p.seesNo(offerText)
	})
}

func TestRenamingAtATable(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.enter("ana").press("n", "enter")
		invited := h.enter(guest).press("j", string(host.news.Table.Code), "enter")
		invited.press("n", "esc").sees("Seats 2 of 8")
		invited.press("n", "quinn", "enter").sees("You are now quinn", "Seats 2 of 8")
		host.sees("quinn")

		invited.press("n", "Jac")
		host.press("s")
		invited.sees("The game has begun")
		invited.press("queline", "enter").sees("Jacqueline", "round 1")
		assert.Zero(h, invited.news.Table.Game.Seq)
	})
}

func TestReviewingAGameFromItsResult(t *testing.T) {
	inHouse(t, func(h *house) {
		p := h.enter(guest).press("n").at("Bots").press("right").at("Dice each").press("1", "enter")
		p.playUntil(func() bool { return strings.Contains(p.screen(), "r rematch") })
		p.press("v").sees("Replay", "you")
		p.press("esc").sees("r rematch")
	})
}

func TestEachGameHasAKey(t *testing.T) {
	for i, game := range games.All {
		inHouse(t, func(h *house) {
			assert.Equal(h, game, h.enter(guest).press(doors[i].key).news.Table.Setup.Game)
		})
	}
}

func TestNoTwoDoorsShareAKey(t *testing.T) {
	taken := map[string]bool{"t": true, "m": true, "q": true}
	for _, door := range doors {
		assert.False(t, taken[door.key], door.label)
		taken[door.key] = true
	}
}

func TestAVisitThatOnlyLooksStoresNothing(t *testing.T) {
	inHouse(t, func(h *house) {
		p := h.enter("ana").press("l", "esc", "y", "k", "esc", "esc", "g", "esc", "p", "esc", "s", "right", "esc", "q")
		assert.True(h, p.quit)
		account, err := h.store.Account(p.Visitor.Origin().Key)
		require.NoError(h, err)
		assert.Zero(h, account)
	})
}

func TestAKeyGoesBackToItsUnconnectedSeat(t *testing.T) {
	inHouse(t, func(h *house) {
		first := h.enter("ana").press("enter")
		code := first.news.Table.Code
		first.Visitor.Close()
		assert.Equal(h, code, h.enter("ana").news.Table.Code)
	})
}

func TestASecondTerminalChooses(t *testing.T) {
	second := func(test func(h *house, first, second *person)) {
		inHouse(t, func(h *house) {
			first := h.enter("ana").press("n", "enter")
			second := h.enter("ana")
			second.sees("seat at " + string(first.news.Table.Code) + ", on another terminal")
			test(h, first, second)
		})
	}
	second(func(h *house, first, second *person) {
		second.press("enter").sees("Quick play", "guest")
		assert.False(h, first.quit)
	})
	second(func(h *house, first, second *person) {
		second.press("down", "enter")
		assert.True(h, second.news.Table.Hosting())
		assert.True(h, first.quit)
		assert.Error(h, first.news.Ended)
	})
	second(func(h *house, first, second *person) {
		second.press("up", "enter")
		assert.Len(h, first.news.Table.Seats, 2)
	})
}

func TestAGuestCarriesOnWithWhatWasAsked(t *testing.T) {
	inHouse(t, func(h *house) {
		code := h.enter("ana").press("n", "enter").news.Table.Code
		config := h.config(h.visitor("ana"))
		config.Open = func() error { return config.Visitor.Join(string(code)) }
		second := h.show(config).press("enter")
		assert.Equal(h, code, second.news.Table.Code)
		assert.NotEmpty(h, second.token)
	})
}

func TestTheCodeBox(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.enter(guest).press("n", "enter")
		code := string(host.news.Table.Code)

		assert.Equal(h, rules.Seat(1), h.enter(guest).press("j", " "+strings.ToLower(code), "enter").news.Table.You)
		assert.Equal(h, rules.Seat(2), h.enter(guest).paste("ssh -t -p 2222 play.example.com join "+code+"\r\n").press("enter").news.Table.You)
		assert.Equal(h, rules.Nobody, h.enter(guest).press("j", "watch "+code, "enter").news.Table.You)
		h.enter(guest).press("j", "QQQQQQ", "enter").sees("No table has the code", "code › QQQQQQ")
		assert.True(h, h.enter(guest).paste(string(host.token)).press("enter").news.Table.Hosting())
	})
}

func TestTheHallIsLive(t *testing.T) {
	inHouse(t, func(h *house) {
		ana, bo := h.enter("ana"), h.enter("bo")
		bo.press("n").at("Public").press("right", "enter")
		h.wait(2 * time.Second)
		code := bo.news.Table.Code
		ana.sees("2 online", string(code), "1/8  open", bo.Visitor.Account().Name)

		assert.Equal(h, rules.Nobody, ana.press("w", "w").news.Table.You)
		assert.Equal(h, rules.Seat(1), ana.press("q", "w", "enter").news.Table.You)
	})
}

func TestTalkInTheHall(t *testing.T) {
	inHouse(t, func(h *house) {
		ana, bo := h.enter("ana"), h.enter("bo")
		ana.press("t", "q1 now?", "enter").paste("two lines\nq\n1").press("enter")
		h.wait(2 * time.Second)
		assert.False(h, ana.quit)
		assert.Nil(h, ana.news.Table)
		bo.sees("q1 now?", "two lines q 1")

		bo.press("m", "enter").seesNo("q1 now?")
		bo.press("m", "enter").sees("q1 now?")
	})
}

func TestAnnouncementsReachEveryScreen(t *testing.T) {
	inHouse(t, func(h *house) {
		people := []*person{h.enter(guest), h.enter(guest).press("s"), h.enter(guest).press("n", "enter"), h.enter(guest).press("o", "enter")}
		require.NoError(h, h.lobby.Announce("restart at nine"))
		h.settle()
		for _, p := range people {
			p.sees("restart at nine")
		}
	})
}

func TestAMessageToATableThatClosesGoesNowhere(t *testing.T) {
	inHouse(t, func(h *house) {
		p := h.enter("ana").press("n", "enter", "t", "between ")
		require.NoError(h, h.lobby.CloseRoom(string(p.news.Table.Code)))
		h.settle()
		p.press("us, quietly: 1").sees("not sent", "closed")
		p.press("enter").sees("Quick play")
		assert.False(h, p.quit)
		assert.Empty(h, h.lobby.Hall().Talk)
	})
}

func TestTheLesson(t *testing.T) {
	inHouse(t, func(h *house) {
		p := h.enter(guest).press("l", "enter")
		p.sees("Marlow bids two 4s")
		p.press("enter", "enter").sees("Here, bid 3 × 5s")
		p.press("up", "enter").sees("Marlow bids six 6s", "Your turn")
		p.press("L").sees("Marlow loses a die", "3 found, 6 bid")
		assert.Equal(h, lobby.Playing, p.press("enter").news.Table.Phase)
		p.press("q", "y").seesNo(offerText)
	})
}
