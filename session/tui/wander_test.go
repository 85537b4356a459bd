package tui

import (
	"flag"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"undercup/session/term/termtest"
)

var wanders = flag.Int("wanders", 3, "how many seeds the test of random keys tries")

// Two terminals of one key and a guest press keys at random. Whatever page that
// leads to draws whole, and the lobby is never live for someone who cannot see it.
func TestRandomKeys(t *testing.T) {
	keys := strings.Fields("enter enter enter esc esc up down down left right tab end pgdown backspace 1 2 3 9 , ? b c d e g j k l m n n o p q q s t w x y y")
	for seed := range uint64(*wanders) {
		inHouse(t, func(h *house) {
			random := rand.New(rand.NewPCG(seed, 0))
			owners := []string{"ana", "ana", guest}
			people := make([]*person, len(owners))
			for range 1000 {
				i := random.IntN(len(people))
				if people[i] == nil || people[i].quit {
					people[i] = h.enter(owners[i])
				}
				p := people[i].press(keys[random.IntN(len(keys))])
				if p.quit {
					p.Visitor.Close()
					continue
				}
				if random.IntN(20) == 0 {
					h.wait(5 * time.Second)
				}
				if size := termtest.Sizes[random.IntN(2)]; p.top() != nil && p.clipped(size) {
					termtest.Show(h, size, p.Look(), p.Draw)
					h.FailNow()
				}
				require.Equal(h, p.inHall(), p.news.Hall != nil)
			}
		})
	}
}
