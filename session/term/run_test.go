package term

import (
	"context"
	"errors"
	"fmt"
	"io"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// echo shows its size, and how many keys it has had. The last key fills the rest.
type echo struct {
	keys int
	last tea.KeyPressMsg
}

func (e *echo) Init() tea.Cmd { return nil }
func (e *echo) Look() Look    { return testLook }

func (e *echo) Update(msg tea.Msg) tea.Cmd {
	e.keys, e.last = e.keys+1, msg.(tea.KeyPressMsg)
	switch e.last.Text {
	case "q":
		return tea.Quit
	case "p":
		return Print("kept")
	case "!":
		panic("a fault in a screen")
	}
	return nil
}

func (e *echo) Draw(c Canvas) {
	c.Text(0, 0, 0, fmt.Sprintf("%dx%d keys=%d last=%v", c.Width(), c.Height(), e.keys, e.last))
	if e.last.Text != "" {
		c.Inset(0, 1).Fill(0, e.last.Text)
	}
}

// client is the far end of a Run. synctest fails a test that leaves a goroutine.
type client struct {
	io.Reader
	keys    *io.PipeWriter
	resized chan Size
	cancel  func()
	done    chan error

	mu     sync.Mutex
	output strings.Builder
	broken error
}

func connect(t *testing.T) *client { return connectTo(t, &echo{}) }

func connectTo(t *testing.T, model Model) *client {
	ctx, cancel := context.WithCancel(t.Context())
	c := &client{resized: make(chan Size), cancel: cancel, done: make(chan error, 1)}
	c.Reader, c.keys = io.Pipe()
	t.Cleanup(func() { c.keys.Close() })
	go func() { c.done <- Run(ctx, c, Terminal{Resized: c.resized}, model) }()
	synctest.Wait()
	return c
}

func (c *client) Write(b []byte) (int, error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.output.Write(b)
	return len(b), c.broken
}

func (c *client) press(keys string) { _, _ = io.WriteString(c.keys, keys) }

func (c *client) received() string {
	synctest.Wait()
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.output.String()
}

func (c *client) screen() string { return emulate(usualSize, c.received()).String() }

func TestEveryExitRestoresTheTerminal(t *testing.T) {
	for name, exit := range map[string]func(*client){
		"quit":               func(c *client) { c.press("q") },
		"ctrl-c":             func(c *client) { c.press("\x03") },
		"with input pending": func(c *client) { go c.press("\x03\x1b[" + strings.Repeat("x", 100_000)) },
		"end of input":       func(c *client) { c.keys.Close() },
		"cancelled":          func(c *client) { c.cancel() },
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				c := connect(t)
				assert.Contains(t, c.screen(), "80x24 keys=0", "the first frame comes unasked")
				exit(c)
				require.NoError(t, <-c.done)
				assert.True(t, strings.HasSuffix(c.received(), leaveModes))
			})
		})
	}
}

func TestPanicEndsOnlyTheSession(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(t)
		c.press("!")
		require.ErrorIs(t, <-c.done, tea.ErrProgramPanic)
		assert.True(t, strings.HasSuffix(c.received(), leaveModes))
	})
}

func TestFailedWriteEndsTheSession(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(t)
		c.broken = errors.New("stalled")
		c.press("a")
		require.ErrorIs(t, <-c.done, c.broken)
	})
}

func TestLoneEscapeArrives(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(t)
		c.press("\x1b")
		time.Sleep(burstGap)
		assert.Contains(t, c.screen(), "keys=1 last=esc")
	})
}

func TestFloodOfKeysIsSlowedNotDropped(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c, start := connect(t), time.Now()
		c.press(strings.Repeat("\x1b[A", 20_000))
		assert.Greater(t, time.Since(start), 20*time.Second)
		time.Sleep(time.Minute)
		assert.Contains(t, c.screen(), "keys=20000 ")
	})
}

func TestSizeComesFromRequestsAlone(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(t)
		c.press("\x1b[8;500;500t")
		assert.Contains(t, c.screen(), "80x24")
		c.resized <- Size{20, 10}
		synctest.Wait()
		c.press("a")
		assert.Contains(t, c.screen(), "larger")
		c.resized <- Size{50, 20}
		assert.Contains(t, c.screen(), "50x20 keys=0")
	})
}

func TestFramesAreSkippedNotQueued(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(t)
		for range 200 {
			c.press("a")
			c.press("b")
		}
		time.Sleep(time.Second)
		assert.Contains(t, c.screen(), "keys=400 last=b")
		assert.Less(t, len(c.received()), bytesAtOnce+bytesASecond)
	})
}

func TestPrintReachesTheNormalScreen(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		c := connect(t)
		c.press("p")
		assert.Contains(t, c.screen(), "last=p")
		c.press("q")
		assert.Equal(t, "kept", strings.TrimSpace(c.screen()))
	})
}
