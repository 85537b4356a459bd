package tui

import (
	"fmt"
	"io"
	"math/rand/v2"
	"net/netip"
	"strings"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/require"

	"undercup/limit"
	"undercup/lobby"
	"undercup/player"
	"undercup/rules"
	"undercup/rules/record"
	"undercup/rules/rulestest"
	"undercup/session/term"
	"undercup/session/term/termtest"
	"undercup/store"
)

// house is a real lobby and store, on a test's own clock.
type house struct {
	*testing.T
	store  *store.Store
	lobby  *lobby.Lobby
	origin player.Origin
	people []*person
}

var houses atomic.Uint32

func inHouse(t *testing.T, test func(*house)) {
	synctest.Test(t, func(t *testing.T) {
		kept, err := store.Open(t.TempDir())
		require.NoError(t, err)
		t.Cleanup(func() { require.NoError(t, kept.Close()) })
		l, err := lobby.Open(lobby.Config{Store: kept, Random: rand.NewChaCha8([32]byte{})})
		require.NoError(t, err)
		t.Cleanup(l.Close)
		// Budgets outlive a test, so each has an address of its own.
		n := houses.Add(1)
		address := limit.AddressOf(netip.AddrFrom4([4]byte{10, 0, byte(n >> 8), byte(n)}))
		test(&house{T: t, store: kept, lobby: l, origin: player.Origin{KeyType: "ssh-ed25519", Address: address}})
	})
}

const guest = ""

// visitor comes in with a key made from a word, or as a guest.
func (h *house) visitor(key string) *lobby.Visitor {
	origin := h.origin
	if key != guest {
		origin.Key = player.Key("SHA256:" + key + strings.Repeat("x", 43-len(key)))
	}
	visitor, err := h.lobby.Enter(origin, nil)
	require.NoError(h, err)
	h.Cleanup(visitor.Close)
	return visitor
}

func (h *house) config(visitor *lobby.Visitor) Config {
	return Config{Visitor: visitor, Store: h.store, Host: "play.example.com:2222", User: "Dana"}
}

// person is the root model, run as a program would run it.
type person struct {
	*model
	house *house
	msgs  chan tea.Msg
	quit  bool
}

func (h *house) enter(key string) *person { return h.show(h.config(h.visitor(key))) }

func (h *house) show(config Config) *person {
	m, err := newModel(h.Context(), config)
	require.NoError(h, err)
	p := &person{model: m, house: h, msgs: make(chan tea.Msg, 1000)}
	h.people = append(h.people, p)
	p.run(m.Init())
	h.settle()
	return p
}

func (p *person) run(cmd tea.Cmd) {
	if cmd != nil {
		go func() { p.msgs <- cmd() }()
	}
}

func (h *house) settle() {
	for busy := true; busy; {
		synctest.Wait()
		busy = false
		for _, p := range h.people {
			select {
			case <-p.Changed():
				p.receive(term.ChangedMsg{})
			case msg := <-p.msgs:
				p.receive(msg)
			default:
				continue
			}
			busy = true
		}
	}
}

func (p *person) receive(msg tea.Msg) {
	switch msg := msg.(type) {
	case nil:
	case tea.BatchMsg:
		for _, cmd := range msg {
			p.run(cmd)
		}
	case tea.QuitMsg:
		p.quit = true
	default:
		if !p.quit {
			p.run(p.Update(msg))
		}
	}
}

func (h *house) wait(d time.Duration) {
	const step = 250 * time.Millisecond
	for range d / step {
		time.Sleep(step)
		h.settle()
	}
}

// until lets time pass, and returns how much did.
func (h *house) until(ready func() bool) time.Duration {
	h.Helper()
	start := time.Now()
	for !ready() {
		require.Less(h, time.Since(start), time.Hour, "it never happened")
		h.wait(250 * time.Millisecond)
	}
	return time.Since(start)
}

func (p *person) press(keys ...string) *person {
	for _, key := range termtest.Keys(keys...) {
		p.receive(key)
		p.house.settle()
	}
	return p
}

func (p *person) paste(text string) *person {
	p.receive(tea.PasteMsg{Content: text})
	p.house.settle()
	return p
}

// at moves the cursor of the form in sight to a field.
func (p *person) at(label string) *person {
	form := p.top().(*form)
	for range form.fields() {
		if form.current(form.fields()).label == label {
			return p
		}
		p.press("down")
	}
	require.FailNow(p.house, "the form has no field "+label)
	return p
}

func (p *person) screen() string {
	return termtest.Text(termtest.Show(p.house, termtest.Sizes[0], p.Look(), p.Draw))
}

func (p *person) sees(texts ...string) {
	p.house.Helper()
	screen := p.screen()
	for _, text := range texts {
		require.Contains(p.house, screen, text, "\n"+screen)
	}
}

func (p *person) seesNo(text string) {
	p.house.Helper()
	require.NotContains(p.house, p.screen(), text)
}

// longName is 16 cells wide, and every other one is in wide characters.
func longName(i int) string {
	if i%2 == 1 {
		return fmt.Sprintf("骰子大王最会骗%02d", i)
	}
	return fmt.Sprintf("Wolfeschlegelw%02d", i)
}

// finish stores a random game of eight, with the visitor in the first seat.
func (h *house) finish(visitor *lobby.Visitor, game *rules.Game, seed uint64) record.Script {
	random, account := rand.New(rand.NewPCG(seed, 0)), visitor.Account()
	script := record.Script{ID: fmt.Sprintf("game%08d", seed), Game: game, Options: lobby.NewSetup(game).Options, Secret: rules.Secret{byte(seed)}}
	sitters := []lobby.Sitter{{Member: lobby.Member{Owner: lobby.Owner{Account: account.ID}, Name: account.Name}}}
	for i := 1; i < rules.MostSeats; i++ {
		sitters = append(sitters, lobby.Sitter{Member: lobby.Member{Owner: lobby.Owner{Guest: longName(i)}, Name: longName(i)}})
	}
	for _, sitter := range sitters {
		script.Seats, script.Seeds = append(script.Seats, record.Seat{Name: sitter.Name}), append(script.Seeds, "")
	}
	match := rules.NewMatch(game, script.Options, len(sitters), rules.NewStream(script.Secret, script.Seeds))
	for !match.Over() {
		play := rulestest.Play(match, random)
		require.NoError(h, match.Apply(play.Seat, play.Move))
		script.Moves = append(script.Moves, play)
	}
	finished := &lobby.Finished{Script: script, End: match.View(rules.Nobody), Sitters: sitters}
	require.NoError(h, h.store.Commit(lobby.Change{Code: "K7QF2M", Finished: finished}))
	return script
}

func (p *person) clipped(size term.Size) bool {
	screen := term.NewScreen(io.Discard, term.Terminal{Size: size})
	_, err := screen.Show(p.Look(), p.Draw)
	require.NoError(p.house, err)
	return screen.Clipped()
}
