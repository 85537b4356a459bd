package lobby_test

import (
	"net/netip"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/require"

	"undercup/limit"
	"undercup/lobby"
	"undercup/player"
	"undercup/rules"
	"undercup/rules/liars"
)

// club is a lobby under test, on a clock that only pass moves.
type club struct {
	*testing.T
	*lobby.Lobby
	store  *memory
	config lobby.Config
	// arrivals numbers the addresses.
	arrivals int
}

// inClub runs a test, which fails if it leaves any goroutine behind.
func inClub(t *testing.T, test func(c *club)) {
	t.Helper()
	synctest.Test(t, func(t *testing.T) {
		c := &club{T: t, store: newMemory()}
		c.config.Store = c.store
		c.open()
		defer func() { c.Close() }()
		test(c)
	})
}

func (c *club) open() {
	var err error
	c.Lobby, err = lobby.Open(c.config)
	require.NoError(c, err)
	synctest.Wait()
}

func (c *club) restart() {
	c.Close()
	c.open()
}

// pass moves the test's clock on.
func (c *club) pass(d time.Duration) {
	<-time.After(d)
	synctest.Wait()
}

type person struct {
	*lobby.Visitor
	c *club
}

// enter connects from a new address. An empty key is a guest.
func (c *club) enter(key player.Key) person {
	c.arrivals++
	return c.enterFrom(key, c.arrivals)
}

func (c *club) enterFrom(key player.Key, place int) person {
	address := limit.AddressOf(netip.AddrFrom4([4]byte{127, 0, byte(place >> 8), byte(place)}))
	v, err := c.Enter(player.Origin{Key: key, Address: address}, nil)
	require.NoError(c, err)
	return person{v, c}
}

func (p person) name() string { return p.Account().Name }

func (p person) table() *lobby.TableView {
	synctest.Wait()
	return p.Take().Table
}

func (p person) code() string { return string(p.table().Code) }

func (p person) move(move rules.Move) error {
	view := p.table()
	return p.Move(view.GameID, view.Game.Seq, move)
}

// playOn makes the last legal move, which in Liar's Dice is a call when there
// can be one. It reports whether there was any.
func (p person) playOn() bool {
	view := p.table()
	if view == nil || view.Phase != lobby.Playing || view.Game.Turn != view.You {
		return false
	}
	require.NoError(p.c, p.move(view.Game.Legal[len(view.Game.Legal)-1]))
	return true
}

func (p person) heard() (texts []string) {
	for _, line := range p.table().Talk {
		texts = append(texts, line.Text)
	}
	return texts
}

func setupWith(edit func(*lobby.Setup)) lobby.Setup {
	setup := lobby.NewSetup(liars.Game)
	edit(&setup)
	return setup
}

// seat starts a game between people, the first of whom is its host.
func (c *club) seat(setup lobby.Setup, people ...person) {
	require.NoError(c, people[0].New(setup))
	for _, p := range people[1:] {
		require.NoError(c, p.Join(people[0].code()))
	}
	require.NoError(c, people[0].Start())
}

// pair starts a standard game between two keys, and returns first the one on turn.
func (c *club) pair() (onTurn, other person) {
	a, b := c.enter("a"), c.enter("b")
	c.seat(lobby.NewSetup(liars.Game), a, b)
	if a.table().Game.Turn == 0 {
		return a, b
	}
	return b, a
}

// playUntil has people play, and time pass, until something is so.
func (c *club) playUntil(done func() bool, people ...person) {
	for range 20_000 {
		if done() {
			return
		}
		if !slices.ContainsFunc(people, person.playOn) {
			c.pass(time.Second)
		}
	}
	require.FailNow(c, "the game never got there")
}

func (c *club) finish(people ...person) {
	c.playUntil(func() bool { return people[0].table().Phase == lobby.Over }, people...)
}

func (c *club) finished() (games []lobby.Finished) {
	synctest.Wait()
	c.store.with(func() { games = slices.Clone(c.store.finished) })
	return games
}

func (c *club) storedTables() (n int) {
	synctest.Wait()
	c.store.with(func() { n = len(c.store.tables) })
	return n
}

func (c *club) fillDisk(full bool) { c.store.with(func() { c.store.full, c.store.spare = full, 0 }) }

func (c *club) fillDiskAfter(commits int) {
	c.store.with(func() { c.store.full, c.store.spare = true, commits })
}

func bid(quantity int, face rules.Face) rules.Move {
	return liars.Bid{Quantity: quantity, Face: face}.Move()
}

var liar = rules.Move{Verb: liars.Liar}
