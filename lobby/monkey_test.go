package lobby_test

import (
	"flag"
	"fmt"
	"math/rand/v2"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/lobby"
	"undercup/player"
	"undercup/rules"
	"undercup/rules/games"
)

var monkeySeeds = flag.Uint64("monkeys", 12, "how many seeds each random test tries")

// troop is visitors who make any call at any time.
type troop struct {
	*club
	mu     sync.Mutex
	people []person
	// codes and tokens are those seen lately.
	codes, tokens []string
}

// Keys repeat, so that one account has several terminals.
var troopKeys = []player.Key{"a", "a", "b", "b", "c", "d", "", "", "", ""}

func inTroop(t *testing.T, test func(tr *troop, seed uint64)) {
	t.Helper()
	for seed := range *monkeySeeds {
		t.Run(fmt.Sprint("seed ", seed), func(t *testing.T) {
			inClub(t, func(c *club) {
				c.config.Random = rand.NewChaCha8([32]byte{byte(seed), byte(seed >> 8)})
				c.restart()
				tr := &troop{club: c, people: make([]person, len(troopKeys)), codes: []string{"none"}, tokens: []string{""}}
				for i := range tr.people {
					tr.reconnect(i)
				}
				test(tr, seed)
				tr.checkAllIsClearedAway()
			})
		})
	}
}

func pick[T any](r *rand.Rand, items []T) T { return items[r.IntN(len(items))] }

func (tr *troop) reconnect(i int) {
	fresh := tr.enterFrom(troopKeys[i], i%3)
	tr.mu.Lock()
	old := tr.people[i]
	tr.people[i] = fresh
	tr.mu.Unlock()
	if old.Visitor != nil {
		old.Close()
	}
}

// note remembers what a visitor has been shown, for others to type.
func (tr *troop) note(seen *[]string, text string) {
	tr.mu.Lock()
	defer tr.mu.Unlock()
	if text != "" && !slices.Contains(*seen, text) {
		*seen = append((*seen)[max(0, len(*seen)-3):], text)
	}
}

func anySetup(r *rand.Rand) lobby.Setup {
	setup := lobby.HeatSetup(pick(r, games.All))
	setup.Bots, setup.Public, setup.Wait = r.IntN(3), r.IntN(2) == 0, r.IntN(2) == 0
	setup.Level, setup.Pace, setup.Turn = "easy", pick(r, lobby.Paces), time.Duration(r.IntN(4))*time.Second
	return setup
}

// act has someone do something. It may well be refused.
func (tr *troop) act(r *rand.Rand) {
	i := r.IntN(len(troopKeys))
	tr.mu.Lock()
	p, other, code, token := tr.people[i], pick(r, tr.people), pick(r, tr.codes), pick(r, tr.tokens)
	tr.mu.Unlock()
	news := p.Take()
	if news.Ended != nil {
		tr.reconnect(i)
		return
	}
	tr.note(&tr.tokens, string(p.Token()))
	if view := news.Tournament; view != nil {
		tr.note(&tr.codes, string(view.Code))
	}
	if view := news.Table; view != nil {
		tr.note(&tr.codes, string(view.Code))
		if len(view.Game.Legal) > 0 && r.IntN(4) > 0 {
			_ = p.Move(view.GameID, view.Game.Seq, view.Game.Legal[len(view.Game.Legal)-1])
			return
		}
	}
	join, start := func() { _ = p.Join(code) }, func() { _ = p.Start() }
	pick(r, []func(){
		join, join, join, join, start, start, start, p.Back, p.Unwatch,
		func() { tr.reconnect(i) },
		func() { _ = p.Play(pick(r, games.All)) },
		func() { _ = p.New(anySetup(r)) },
		func() {
			_ = p.NewTournament(lobby.Plan{Format: pick(r, lobby.Formats), Series: []lobby.Setup{anySetup(r)}, Fill: 5, TableSize: 2})
		},
		func() { _ = p.Watch(code) },
		func() { _ = p.Resume("") },
		func() { _ = p.Resume(token) },
		func() { _ = p.Rematch() },
		func() { _ = p.AddBot("easy") },
		func() { _ = p.Remove(other.name()) },
		func() { _ = p.ChangeSetup(anySetup(r)) },
		func() { _ = p.Seed(code) },
		func() { _ = p.Say(code) },
		func() { _ = p.Rename(fmt.Sprint("name", r.IntN(20))) },
		func() { p.Look(r.IntN(2) == 0) },
		func() { _ = pick(r, []func() error{p.Leave, p.Leave, p.Stop, p.Abandon})() },
		func() {
			_ = pick(r, []func() error{p.Reload, p.BecomeGuest, func() error { return tr.CloseRoom(code) }})()
		},
	})()
}

// checkViews compares what everyone is shown with what is stored.
func (tr *troop) checkViews() {
	synctest.Wait()
	tables, tournaments, err := tr.store.Load()
	require.NoError(tr, err)
	require.Empty(tr, tr.store.aside, "a room panicked")

	stored, holders := map[lobby.Code]lobby.LiveTable{}, map[lobby.Owner]bool{}
	hold := func(m lobby.Member) {
		if m.Level == "" && !m.Gone {
			require.False(tr, holders[m.Owner], "%s holds two places", m.Name)
			holders[m.Owner] = true
		}
	}
	for _, table := range tables {
		stored[table.Code] = table
		for _, sitter := range table.Sitters {
			if table.Tournament == "" {
				hold(sitter.Member)
			}
		}
	}
	for _, tournament := range tournaments {
		for _, entrant := range tournament.Entrants {
			hold(entrant)
		}
	}

	for _, p := range tr.people {
		news := p.Take()
		view := news.Table
		if view == nil || news.Ended != nil {
			continue
		}
		require.Contains(tr, stored, view.Code)
		if view.You == rules.Nobody {
			require.Empty(tr, view.Game.Dice)
			continue
		}
		table := stored[view.Code]
		require.Len(tr, table.Moves, view.Game.Seq)
		require.Equal(tr, p.Account().ID, table.Sitters[view.You].Owner.Account)
		require.False(tr, view.Seats[view.You].Away)
		require.Equal(tr, p.Origin().Key == "", p.Token() != "", "a seated guest has a token")
		require.Equal(tr, view.Tournament != "", news.Tournament != nil)
	}
}

func (tr *troop) checkAllIsClearedAway() {
	tr.fillDisk(false)
	for _, p := range tr.people {
		p.Close()
	}
	tr.pass(48 * time.Hour)
	assert.Empty(tr, tr.Leftovers())
	tr.restart() // which drops the heats that a full disk kept
	assert.Empty(tr, tr.store.tables)
	assert.Empty(tr, tr.store.tournaments)
	assert.Empty(tr, tr.store.aside)

	secrets := map[rules.Secret]bool{}
	for _, game := range tr.finished() {
		require.False(tr, secrets[game.Script.Secret], "a secret was used twice, or a game ended twice")
		secrets[game.Script.Secret] = true
		record, err := game.Script.Record()
		require.NoError(tr, err)
		assert.Equal(tr, game.End.Places, record.Places)
	}
}

func TestAnyCallsDropsAndCrashesLeaveTheLobbySound(t *testing.T) {
	inTroop(t, func(tr *troop, seed uint64) {
		r := rand.New(rand.NewPCG(seed, 0))
		for range 600 {
			switch n := r.IntN(100); {
			case n < 1:
				tr.restart()
			case n < 3:
				tr.fillDiskAfter(r.IntN(4))
			case n < 11:
				tr.fillDisk(false)
			case n < 20:
				tr.pass(pick(r, []time.Duration{time.Second, 5 * time.Second, 70 * time.Second}))
			default:
				tr.act(r)
			}
			tr.checkViews()
		}
	})
}

func TestCallsAtOnceLeaveTheLobbySound(t *testing.T) {
	inTroop(t, func(tr *troop, seed uint64) {
		var acting sync.WaitGroup
		for i := range uint64(8) {
			acting.Go(func() {
				r := rand.New(rand.NewPCG(seed, i))
				for range 100 {
					tr.act(r)
					time.Sleep(time.Duration(r.IntN(4)/3) * time.Second)
				}
			})
		}
		acting.Wait()
		tr.pass(time.Second)
		tr.checkViews()
	})
}
