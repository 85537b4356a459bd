package e2e

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"undercup/e2e/sshtest"
	"undercup/rules"
	"undercup/rules/games"
	"undercup/rules/record"
)

var kills = flag.Int("kills", 20, "how many times the crash test kills the server")

// At a table of each game a key holder, a guest and a bot play as fast as they
// can, while the server is killed again and again. In the end all that the two
// were ever shown is compared with the records.
func TestNothingSeenIsLostInACrash(t *testing.T) {
	t.Parallel()
	server := sshtest.Start(t)
	var witnesses []*witness
	for _, game := range games.All {
		host, guest := &witness{key: sshtest.NewKey()}, &witness{}
		host.sit(t, server, "new "+game.Name+" --seats 3 --bots 1 --level easy --pace instant --turn off")
		guest.sit(t, server, "join "+host.latest().Table)
		witnesses = append(witnesses, host, guest)
	}

	for range *kills {
		// Counting states, not time, gives as much play on a busy machine.
		var shown atomic.Int32
		enough, due := 1+rand.Int32N(200), make(chan struct{})
		playing := playAll(witnesses, func() {
			if shown.Add(1) == enough {
				close(due)
			}
		})
		select {
		case <-due:
			time.Sleep(rand.N(2 * time.Millisecond))
		case <-time.After(sshtest.Patience):
			t.Fatal("the games do not go on")
		}
		server.Kill()
		playing.Wait()
		server.Restart(t)
		for _, w := range witnesses {
			before := w.latest()
			w.sit(t, server, "resume "+before.Token)
			after := w.latest()
			require.Equal(t, before.Table, after.Table)
			require.Equal(t, before.You, after.You)
			if after.ID == before.ID {
				require.GreaterOrEqual(t, after.Seq, before.Seq, "moves are missing from %s", before.Table)
			}
		}
	}
	var finishing sync.WaitGroup
	for _, w := range witnesses {
		finishing.Go(w.finish)
	}
	finishing.Wait()

	client, records := server.Dial(t, nil), map[string]*replayed{}
	var states, moves int
	for _, w := range witnesses {
		require.Equal(t, "over", w.latest().Phase, "a game did not go on: %s", w.lines.Stderr())
		for _, state := range w.seen {
			if state.Phase == "waiting" {
				continue
			}
			if records[state.ID] == nil {
				records[state.ID] = replay(t, client, state.ID)
				moves += len(records[state.ID].steps) - 1
			}
			records[state.ID].check(t, state)
			states++
		}
	}
	require.NotContains(t, server.Log(), "aside")
	t.Logf("%d kills: %d states agree with the records of %d games and %d moves", *kills, states, len(records), moves)
}

// playAll has everyone play game after game, until their sessions end.
func playAll(witnesses []*witness, onState func()) *sync.WaitGroup {
	var all sync.WaitGroup
	for _, w := range witnesses {
		all.Go(func() { w.playUntil(func() bool { onState(); return false }) })
	}
	return &all
}

// replayed is a finished game's record, and the game after each of its moves.
type replayed struct {
	*record.Record
	steps []record.Step
}

func replay(t *testing.T, client *sshtest.Client, id string) *replayed {
	printed := client.Run(t, "record "+id)
	require.Zero(t, printed.Status, printed.Stderr)
	verified, err := record.Verify(strings.NewReader(printed.Stdout), "")
	require.NoError(t, err)
	game, err := games.Find(verified.Game)
	require.NoError(t, err)
	script := record.Script{Game: game, Options: verified.Options, Seats: verified.Seats, Secret: verified.Secret, Seeds: verified.Seeds}
	for _, round := range verified.Rounds {
		script.Moves = append(script.Moves, round.Moves...)
	}
	r := &replayed{Record: verified}
	for step, err := range script.Steps() {
		require.NoError(t, err)
		r.steps = append(r.steps, step)
	}
	return r
}

// check compares what a seat was shown with the same moment of the record.
func (r *replayed) check(t *testing.T, state witnessed) {
	require.Less(t, state.Seq, len(r.steps), "the record of %s is too short", r.ID)
	view := r.steps[state.Seq].Views[state.You]
	require.Equal(t, outline(view.Dice, view.Moves, view.Last()), outline(state.Dice, state.Moves, state.Last), "move %d of %s", state.Seq, r.ID)
	if state.Phase == "playing" {
		require.Equal(t, r.Commitment, state.Commitment)
	}
}

// outline writes a seat's dice, this round and the one before.
func outline(dice rules.Dice, moves []rules.Play, last *rules.Round) string {
	text := dice.String()
	for _, play := range moves {
		text += fmt.Sprintf("; %d %s %s", play.Seat, play.Move, play.Dice)
	}
	if last != nil {
		text += fmt.Sprintf(" after %v %s", last.Dice, outline(last.Open, last.Moves, nil))
	}
	return text
}
