package table

import (
	"io"
	"testing"
	"time"

	"undercup/bot"
	"undercup/rules/games"
	"undercup/session/term"
	"undercup/session/tui/look"
)

// BenchmarkMove draws games between normal bots on one of six seats. An op is a move, with
// its share of the reveals' frames.
func BenchmarkMove(b *testing.B) {
	for _, game := range games.All {
		b.Run(game.Name, func(b *testing.B) {
			s := sit(b, game, "", shortNames).start()
			screen := term.NewScreen(io.Discard, term.Terminal{Name: "xterm-256color", Size: usual})
			bytes, frames := 0, 0
			draw := func() {
				n, _ := screen.Show(look.Of(s.settings), s.Draw)
				bytes, frames = bytes+n, frames+1
			}
			b.ReportAllocs()
			for b.Loop() {
				b.StopTimer()
				if s.match.Over() {
					s.start()
				}
				turn := s.match.Turn()
				move, _ := bot.Choose(bot.Normal, s.match.View(turn), s.random)
				s.apply(turn, move)
				b.StartTimer()
				if draw(); s.reveal.showing(time.Now()) {
					for _, beat := range []*time.Time{&s.reveal.lift, &s.reveal.verdict, &s.reveal.end} {
						*beat = time.Time{}
						draw()
					}
				}
			}
			b.ReportMetric(float64(bytes)/float64(b.N), "sent-B/op")
			b.ReportMetric(float64(b.Elapsed().Nanoseconds())/float64(frames), "ns/frame")
		})
	}
}
