package term

import (
	"io"
	"log/slog"
	"runtime/debug"
	"time"

	tea "charm.land/bubbletea/v2"
	"golang.org/x/time/rate"
)

// A socket takes in minutes of a slow link's traffic before a write blocks.
// So frames are held to what 64 kbit/s carries, and those in between skipped.
const (
	bytesASecond = 8000
	bytesAtOnce  = 8000
	// packetBytes is what SSH, TCP and IP add to a frame.
	packetBytes = 100
)

type (
	printMsg string
	frameDue struct{}
)

// Print writes a line on the terminal's normal screen, where it stays after
// the full screen has gone, also if the connection drops.
func Print(line string) tea.Cmd { return func() tea.Msg { return printMsg(line) } }

// driver is the tea.Model that stands between a program and a [Model].
type driver struct {
	model  Model
	screen *Screen
	send   func(tea.Msg)
	stop   func()

	link    *rate.Limiter
	changed bool
	held    bool // until the link has carried the frames before
	timer   *time.Timer
	err     error
}

func newDriver(model Model, screen *Screen) *driver {
	return &driver{model: model, screen: screen, link: rate.NewLimiter(bytesASecond, bytesAtOnce), changed: true}
}

func (d *driver) Init() tea.Cmd { return d.model.Init() }

func (d *driver) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	var cmd tea.Cmd
	switch msg := msg.(type) {
	case tea.WindowSizeMsg, tea.ColorProfileMsg, tea.EnvMsg:
		return d, nil // Bubble Tea's guesses about a terminal that it cannot see.
	case Size:
		d.screen.Resize(msg)
	case frameDue:
		d.held = false
	case printMsg:
		d.check(d.screen.Leave())
		_, err := io.WriteString(d.screen.out, string(msg)+"\r\n")
		d.check(err)
	case typed:
		cmd = d.press(msg)
	default:
		cmd = d.model.Update(msg)
	}
	d.changed = true
	return d, cmd
}

// shortcut is the program's filter. After its own call of Update, the program
// wakes two more goroutines and a ticker, even with no command and no renderer.
// Calling Update from here instead saves an eighth of the CPU of a move.
func (d *driver) shortcut(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg.(type) {
	case tea.QuitMsg, tea.BatchMsg, nil:
		return msg
	}
	defer d.survive()
	_, cmd := d.Update(msg)
	if d.View(); cmd == nil {
		return nil
	}
	return tea.BatchMsg{cmd}
}

func (d *driver) press(keys typed) tea.Cmd {
	var cmds []tea.Cmd
	for _, msg := range keys {
		if key, ok := msg.(tea.KeyPressMsg); ok && key.Code == 'c' && key.Mod == tea.ModCtrl {
			d.stop()
			break
		}
		// Nobody should make a move on a screen that they cannot see.
		if d.screen.window.playable() {
			cmds = append(cmds, d.model.Update(msg))
		}
	}
	return tea.Batch(cmds...)
}

// View is called after each message. It shows the frame itself.
func (d *driver) View() tea.View {
	if !d.changed || d.held || d.err != nil {
		return tea.View{}
	}
	defer d.survive()
	d.changed = false
	sent, err := d.screen.Show(d.model.Look(), d.model.Draw)
	d.check(err)
	due := d.screen.until
	if sent > 0 {
		now := time.Now()
		if wait := d.link.ReserveN(now, min(sent+packetBytes, bytesAtOnce)).Delay(); wait > 0 {
			d.held, due = true, now.Add(wait)
		}
	}
	d.drawAgain(due)
	return tea.View{}
}

// drawAgain sets the one timer, or stops it for the zero time.
func (d *driver) drawAgain(at time.Time) {
	switch {
	case d.timer != nil && at.IsZero():
		d.timer.Stop()
	case d.timer != nil:
		d.timer.Reset(time.Until(at))
	case !at.IsZero():
		d.timer = time.AfterFunc(time.Until(at), func() { d.send(frameDue{}) })
	}
}

// survive must be deferred. Bubble Tea would catch a panic too, and print it past the log.
func (d *driver) survive() {
	if cause := recover(); cause != nil {
		slog.Error("screen panicked", "cause", cause, "stack", string(debug.Stack()))
		_ = d.screen.Leave()
		d.check(tea.ErrProgramPanic)
	}
}

func (d *driver) check(err error) {
	if err != nil {
		d.err = err
		d.stop()
	}
}
