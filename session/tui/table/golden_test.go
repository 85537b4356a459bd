package table

import (
	"io"
	"math/rand/v2"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/games"
	"undercup/rules/liars"
	"undercup/rules/mexico"
	"undercup/rules/poker"
	"undercup/rules/rulestest"
	"undercup/session/term"
	"undercup/session/term/termtest"
	"undercup/session/tui/look"
)

var someTalk = []lobby.Line{
	{N: 1, Text: "kim is watching"},
	{N: 2, Name: longNames[1], Text: "你好 🎲 no way that there are so many"},
	{N: 3, Name: longNames[4], Text: "مرحبا 👩‍👩‍👧"},
}

func (s *sitting) golden(name string) { termtest.Golden(s.t, name, look.Of(s.settings), s.Draw) }

// goldenAfter records the screen that a key opens, and closes it again.
func (s *sitting) goldenAfter(keys, name string) {
	s.press(keys)
	s.golden(name)
	s.press("esc")
}

func (s *sitting) untilTurn() {
	for s.match.Turn() != s.table.You || len(s.view.Game.Moves) < 2 {
		s.step()
		time.Sleep(revealTime)
	}
}

func (s *sitting) untilVerdict() {
	for rounds := s.match.Rounds(); s.match.Rounds() == rounds; {
		s.step()
	}
	time.Sleep(revealTime / 2)
}

func TestGoldenWaitingRoom(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := sit(t, liars.Game, "--preset perudo", longNames)
		s.table.Seats[0].Seed, s.table.Seats[1].Seed, s.table.Talk = "lucky", strings.Repeat("long ", 12), someTalk
		s.show()
		s.golden("waiting")
		s.goldenAfter("x", "remove")
		s.goldenAfter("d", "seed")
		s.goldenAfter("m", "mute")
		s.goldenAfter("i", "token")

		s = sit(t, liars.Game, "", shortNames[:1])
		s.table.Quick, s.table.Host, s.table.Setup.Seats, s.table.StartsAt = true, rules.Nobody, 6, time.Now().Add(8*time.Second)
		s.show()
		s.golden("quick")
	})
}

func TestGoldenGames(t *testing.T) {
	for game, flags := range map[*rules.Game]string{
		liars.Game:  "--dice 6 --sips on --spot regain",
		poker.Game:  "--points 1000 --open 5",
		mexico.Game: "--lives 12 --rolls 3 --sips on",
	} {
		synctest.Test(t, func(t *testing.T) {
			s := sit(t, game, flags, longNames).start()
			s.table.Talk = someTalk
			s.untilTurn()
			s.golden(game.Name + "-turn")
			s.goldenAfter("?", game.Name+"-rules")
			switch game {
			case liars.Game:
				s.goldenAfter("tI would never lie", "talk")
				s.goldenAfter("q", "leave")
				s.goldenAfter("c", "coach")
			case poker.Game:
				s.goldenAfter("h", "ladder")
			}
			s.untilVerdict()
			s.golden(game.Name + "-reveal")

			time.Sleep(revealTime)
			s.table.You = rules.Nobody
			s.step()
			s.golden(game.Name + "-watching")

			for s.table.You = 0; !s.match.Over(); {
				s.step()
			}
			time.Sleep(revealTime)
			s.golden(game.Name + "-result")
		})
	}
}

func TestNothingIsCutOffInAnyGame(t *testing.T) {
	sizes := append([]term.Size{{Width: 75, Height: 17}, {Width: 76, Height: 16}, {Width: 110, Height: 20}}, termtest.Sizes...)
	for _, game := range games.All {
		for seed := range uint64(8) {
			synctest.Test(t, func(t *testing.T) {
				random := rand.New(rand.NewPCG(seed, 0))
				s := sitWith(t, game, rulestest.Options(game, random), longNames[:min(2+2*seed, 8)])
				s.table.Talk = someTalk
				s.start().press("c")
				check := func() {
					for _, size := range sizes {
						screen := term.NewScreen(io.Discard, term.Terminal{Size: size})
						if _, _ = screen.Show(look.Of(s.settings), s.Draw); screen.Clipped() {
							require.Fail(t, "cut off", s.screenAt(size))
						}
					}
				}
				for moves := 0; !s.match.Over(); moves++ {
					play := rulestest.Play(s.match, random)
					if moves == 60 {
						play.Move = rules.Move{Verb: rules.Stop}
					}
					s.apply(play.Seat, play.Move)
					for check(); s.reveal.showing(time.Now()); check() {
						time.Sleep(revealTime / 4)
					}
				}
			})
		}
	}
}

func TestPlainASCIIHasNothingElse(t *testing.T) {
	for _, game := range games.All {
		synctest.Test(t, func(t *testing.T) {
			s := sit(t, game, "--sips on", shortNames)
			s.settings.ASCII = true
			check := func() {
				for _, size := range termtest.Sizes[:2] {
					require.NotRegexp(t, `[^[:ascii:]]`, s.screenAt(size))
				}
			}
			check()
			s.start().untilTurn()
			check()
			s.untilVerdict()
			check()
			s.apply(0, rules.Move{Verb: rules.Stop})
			time.Sleep(revealTime)
			check()
			s.press("?", "end")
			check()
		})
	}
}
