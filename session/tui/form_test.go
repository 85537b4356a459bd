package tui

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/bot"
	"undercup/lobby"
	"undercup/player"
	"undercup/rules/games"
	"undercup/session/term/termtest"
)

func TestTheFormOpensWhatItShows(t *testing.T) {
	inHouse(t, func(h *house) {
		p := h.enter("ana").press("n")
		p.at("Seats").press("left").at("Bots").press("right", "right").at("Bot level").press("right")
		p.at("Turn clock").press("right").at("Pace").press("right").at("Coach").press("right")
		p.at("Dice each").press("left").at("Rounds").press("129", "backspace").sees("your own")
		want := lobby.NewSetup(games.All[0])
		want.Seats, want.Bots, want.Level, want.Turn, want.Pace, want.Coach = 8, 2, bot.Hard, time.Minute, lobby.FastPace, true
		want.Options["dice"], want.Options["rounds"] = "4", "12"
		assert.Equal(h, want, p.press("enter").news.Table.Setup)
	})
}

func TestEveryPresetCanBeChosen(t *testing.T) {
	inHouse(t, func(h *house) {
		p := h.enter("ana")
		for g, game := range games.All {
			for i, preset := range game.Presets {
				p.press("n")
				for range g {
					p.press("right")
				}
				p.at("Preset")
				for range i {
					p.press("right")
				}
				want, err := game.Resolve(preset.Name, nil)
				require.NoError(h, err)
				assert.Equal(h, want, p.press("enter").news.Table.Setup.Options)
				p.press("q")
			}
		}
	})
}

func TestEveryValueFitsEveryForm(t *testing.T) {
	inHouse(t, func(h *house) {
		p := h.enter("ana")
		for _, keys := range [][]string{{"n"}, {"n", "right"}, {"n", "left"}, {"o"}, {"o", "right"}, {"s"}} {
			form := p.press(keys...).top().(*form)
			for p.press("down"); form.menu.Cursor > 0; p.press("down") {
				for range 4 {
					p.press("left")
					for _, size := range termtest.Sizes[:2] {
						assert.False(h, p.clipped(size), "%s at %v", form.current(form.fields()).label, size)
					}
				}
			}
			p.press("esc")
		}
	})
}

func TestTheFormExplainsAndRefuses(t *testing.T) {
	inHouse(t, func(h *house) {
		p := h.enter("ana").press("n").at("Spot on").press("right").at("Rounds").press("5")
		p.at("Game").press("enter").sees("▸ Spot on", "Rounds 5 clashes with Spot on regain")
		assert.Nil(h, p.news.Table)

		p.press("left").at("Rounds").press("101", "enter").sees("Rounds is from 0 to 100")
		p.at("Game").at("Rounds").press("0").at("Wild 1s").press("right", "down").sees("Does not apply with Wild 1s off")
		assert.NotContains(h, p.press("enter").news.Table.Setup.Options, "aces")
	})
}

func TestTheFormShowsTheChoicesAndWhatIsNotStandard(t *testing.T) {
	inHouse(t, func(h *house) {
		p := h.enter("ana").press("n")
		p.sees("Liar's Dice  Dice Poker  Mexico")
		p.seesNo("*")
		p.press("tab", "left").sees("▸ Dice each", "‹ 4 › *", "Standard: 5.")
		p.press("tab", "right").at("Coach").press("right").sees("Dice Poker has no coach")
		assert.False(h, p.press("enter").news.Table.Setup.Coach)
	})
}

func TestAHostChangesTheRules(t *testing.T) {
	inHouse(t, func(h *house) {
		host := h.enter("ana").press("n", "enter")
		other := h.enter("bo").press("j", string(host.news.Table.Code), "enter")
		host.press("e", "right").sees("Change the rules")
		host.press("enter").seesNo("Change the rules")
		assert.Equal(h, games.All[1], other.news.Table.Setup.Game)
	})
}

func TestSettingsShowAtOnceAndAreKept(t *testing.T) {
	inHouse(t, func(h *house) {
		p := h.enter("ana").press("y", "n", "enter", "esc", "s", "left", "down", "right", "down", "right", "down", "right")
		assert.Regexp(h, `^[[:ascii:]]+$`, p.screen())
		assert.Regexp(h, `^[[:ascii:]]+$`, p.press("enter").screen())
		want := player.Settings{Theme: player.NoColour, ASCII: true, Silent: true, LessMotion: true}
		assert.Equal(h, want, h.visitor("ana").Account().Settings)
	})
}
