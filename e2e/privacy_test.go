package e2e

import (
	"bytes"
	"context"
	"fmt"
	"io"
	"math/rand/v2"
	"reflect"
	"slices"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/e2e/sshtest"
	"undercup/lobby"
	"undercup/player"
	"undercup/rules"
	"undercup/rules/games"
	"undercup/session"
	"undercup/session/term"
	"undercup/store"
)

// TestNoByteDependsOnAnotherSeatsDice plays each game twice, with other hidden
// dice the second time. Seat 0, and a watcher in each mode, get the same bytes.
func TestNoByteDependsOnAnotherSeatsDice(t *testing.T) {
	t.Parallel()
	wentOut, hidden := 0, map[*rules.Game]int{}
	for _, game := range games.All {
		for seats := rules.FewestSeats; seats <= rules.MostSeats; seats++ {
			trial := privacyTrial{setup: lobby.NewSetup(game), seats: seats, mode: clientModes[seats%len(clientModes)]}
			if short, err := game.Resolve("", rules.Options{"dice": "1"}); err == nil && seats > 4 {
				trial.setup.Options = short
			}
			dice := randomDice(uint64(seats))
			received, moves := trial.play(t, dice)
			others, changed := trial.hide(dice, moves)
			again, _ := trial.play(t, others)
			for i := range received {
				require.NotEmpty(t, received[i])
				require.Equal(t, received[i], again[i], "%s at %d seats, client %d", game.Name, seats, i)
			}
			if end, _ := trial.replay(dice, moves); !end.Over() && !end.In(0) && changed > 0 {
				wentOut++
			}
			hidden[game] += changed
		}
	}
	assert.Positive(t, wentOut, "no trial had a player who was out")
	for _, game := range games.All {
		holdsDice := rules.NewMatch(game, lobby.NewSetup(game).Options, 2, &listedDice{faces: randomDice(0)}).View(0).Dice != nil
		assert.Equal(t, holdsDice, hidden[game] > 20, game.Name)
	}
}

// The trial can tell: a change to the seat's own dice does show.
func TestBytesDependOnOwnDice(t *testing.T) {
	t.Parallel()
	for _, mode := range clientModes {
		trial := privacyTrial{setup: lobby.NewSetup(games.All[0]), seats: 2, mode: mode}
		dice := append(rules.Dice{6, 1}, randomDice(1)...)
		received, _ := trial.play(t, dice)
		dice[2] = dice[2]%rules.Faces + 1
		again, _ := trial.play(t, dice)
		assert.NotEqual(t, received[0], again[0], mode)
	}
}

type clientMode string

var clientModes = []clientMode{"screen", "text", "json"}

type privacyTrial struct {
	setup lobby.Setup
	seats int
	mode  clientMode // of seat 0
}

// play runs part of a game on a still clock. It returns what seat 0 and then
// each watcher received, and the moves.
func (p privacyTrial) play(t *testing.T, dice rules.Dice) (received []string, moves []rules.Play) {
	dir := t.TempDir()
	synctest.Test(t, func(t *testing.T) {
		db, err := store.Open(dir)
		require.NoError(t, err)
		defer db.Close()
		hall, err := lobby.Open(lobby.Config{
			Store: db, Random: rand.NewChaCha8([32]byte{}),
			Dice: func(rules.Secret, []string) rules.Roller { return &listedDice{faces: dice} },
		})
		require.NoError(t, err)
		defer hall.Close()
		house := session.NewHouse(hall, db)

		// The host leaves, so that the client under test has seat 0.
		host, err := hall.Enter(player.Origin{}, nil)
		require.NoError(t, err)
		require.NoError(t, host.New(p.setup))
		code := string(host.Take().Table.Code)
		clients := []*pipeClient{connectPipe(t, house, p.mode, "join "+code)}
		require.NoError(t, host.Leave())
		others := []*lobby.Visitor{nil}
		for range p.seats - 1 {
			settle()
			v, err := hall.Enter(player.Origin{}, nil)
			require.NoError(t, err)
			require.NoError(t, v.Join(code))
			others = append(others, v)
		}
		for _, mode := range clientModes {
			settle()
			clients = append(clients, connectPipe(t, house, mode, "watch "+code))
		}
		clients[0].act("s", "start")

		choice := rand.New(rand.NewPCG(1, uint64(p.seats)))
		for range 24 {
			view := others[1].Take().Table
			require.NotEqual(t, lobby.Waiting, view.Phase)
			match, _ := p.replay(dice, view.Game.AllMoves())
			if match.Over() || match.Seq() > 6 && len(view.Game.Moves) > 0 && !match.In(0) {
				break
			}
			legal := match.Legal(match.Turn())
			move := legal[[]int{0, len(legal) - 1, choice.IntN(len(legal))}[choice.IntN(3)]]
			if match.Turn() == 0 {
				clients[0].act(sshtest.Enter, move.String())
			} else {
				require.NoError(t, others[match.Turn()].Move(view.GameID, view.Game.Seq, move))
				settle()
			}
		}
		moves = others[1].Take().Table.Game.AllMoves()
		for _, client := range clients {
			received = append(received, client.received())
		}
	})
	return received, moves
}

// settle lets every frame, reveal and relay finish, and no clock run out. Its odd
// length keeps it from ending at the same instant as one of a screen's timers.
func settle() {
	<-time.After(7013 * time.Millisecond)
	synctest.Wait()
}

// replay returns the game after its moves, and what seat 0 had a right to know
// of the dice: its own after each move, and those that were shown to all.
func (p privacyTrial) replay(dice rules.Dice, moves []rules.Play) (match *rules.Match, known []string) {
	match = rules.NewMatch(p.setup.Game, p.setup.Options, p.seats, &listedDice{faces: dice})
	for _, play := range moves {
		known = append(known, fmt.Sprint(match.Turn(), match.View(0).Dice))
		if match.Apply(play.Seat, play.Move) != nil {
			return match, nil
		}
	}
	end := match.View(0)
	for _, round := range end.Rounds {
		known = append(known, fmt.Sprint(round.Dice, round.Open, round.Change))
	}
	return match, append(known, fmt.Sprint(end.Turn, end.Dice))
}

// hide changes every die that is in another seat's cup and was never shown, and
// all those not yet rolled. It returns how many of the first kind there were.
func (p privacyTrial) hide(dice rules.Dice, moves []rules.Play) (others rules.Dice, changed int) {
	cups := func(dice rules.Dice) (all []rules.Dice, drawn int) {
		roller := &listedDice{faces: dice}
		match := rules.NewMatch(p.setup.Game, p.setup.Options, p.seats, roller)
		for i := 0; ; i++ {
			for seat := range rules.Seat(p.seats) {
				all = append(all, match.View(seat).Dice)
			}
			if i == len(moves) || match.Apply(moves[i].Seat, moves[i].Move) != nil {
				return all, roller.drawn
			}
		}
	}
	_, known := p.replay(dice, moves)
	held, drawn := cups(dice)
	others = slices.Clone(dice)
	for i := range others {
		others[i] = others[i]%rules.Faces + 1
		if i >= drawn {
			continue
		}
		_, stillKnown := p.replay(others, moves)
		if nowHeld, _ := cups(others); slices.Equal(known, stillKnown) && !reflect.DeepEqual(held, nowHeld) {
			held = nowHeld
			changed++
		} else {
			others[i] = dice[i]
		}
	}
	return others, changed
}

type listedDice struct {
	faces rules.Dice
	drawn int
}

func (d *listedDice) Roll() rules.Face {
	d.drawn++
	return d.faces[d.drawn-1]
}

func randomDice(seed uint64) (dice rules.Dice) {
	random := rand.New(rand.NewPCG(seed, 0))
	for range 1000 {
		dice = append(dice, rules.Face(1+random.IntN(rules.Faces)))
	}
	return dice
}

// pipeClient is a session without its SSH wrapping, which a still clock cannot drive.
type pipeClient struct {
	io.Reader
	input *io.PipeWriter
	mode  clientMode

	mu     sync.Mutex
	output bytes.Buffer
}

func connectPipe(t *testing.T, house *session.House, mode clientMode, command string) *pipeClient {
	c := &pipeClient{mode: mode}
	c.Reader, c.input = io.Pipe()
	client := session.Client{Command: command, Host: "localhost", Stream: c, Stderr: c}
	switch mode {
	case "screen":
		client.Terminal = &term.Terminal{Name: "xterm-256color"}
	case "json":
		client.Command += " --json"
	}
	context.AfterFunc(t.Context(), func() { c.input.Close() })
	go house.Serve(t.Context(), client)
	settle()
	return c
}

// act presses a key on the full screen, or types a line in line mode.
func (c *pipeClient) act(key, line string) {
	if c.mode != "screen" {
		key = line + "\n"
	}
	_, _ = io.WriteString(c.input, key)
	settle()
}

func (c *pipeClient) Write(p []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.output.Write(p)
}

func (c *pipeClient) received() string {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.output.String()
}
