package term

import (
	"context"
	"errors"
	"io"
	"time"

	tea "charm.land/bubbletea/v2"
)

// Model is a Bubble Tea model that draws on a Canvas instead of returning a
// string. From the terminal it gets only [tea.KeyPressMsg], [tea.PasteMsg] and
// [LongPasteMsg]; the window's size is the size of the Canvas. Of Bubble Tea's
// own commands, it may use [tea.Quit] and [tea.Batch].
type Model interface {
	Init() tea.Cmd
	Update(tea.Msg) tea.Cmd
	Look() Look
	Draw(Canvas)
}

// Listener is a Model with news from elsewhere. Each signal on Changed reaches
// it as a ChangedMsg, without the goroutine that a waiting command would hold.
type Listener interface{ Changed() <-chan struct{} }

// ChangedMsg tells a [Listener] that there is news.
type ChangedMsg struct{}

// Run shows model until it quits, the person presses Ctrl-C, the input ends or
// ctx is done; none of these is an error. It leaves the terminal as it found
// it. One goroutine stays in stream.Read until the caller closes the stream.
func Run(ctx context.Context, stream io.ReadWriter, terminal Terminal, model Model) error {
	ctx, cancel := context.WithCancel(ctx)
	defer cancel()
	d := newDriver(model, NewScreen(stream, terminal))
	program := tea.NewProgram(d,
		tea.WithContext(ctx),
		tea.WithInput(nil),
		tea.WithOutput(io.Discard),
		tea.WithEnvironment([]string{}),
		tea.WithColorProfile(d.screen.profile),
		tea.WithoutSignalHandler(),
		tea.WithoutRenderer(),
		tea.WithFilter(d.shortcut),
		// Even without a renderer, a message starts its ticker. At this rate
		// the ticker stops again after one tick.
		tea.WithFPS(1),
	)
	d.send, d.stop = program.Send, cancel
	go func() {
		(&keyboard{send: program.Send}).listen(ctx, stream)
		program.Send(tea.Quit())
	}()
	var changed <-chan struct{}
	if listener, ok := model.(Listener); ok {
		changed = listener.Changed()
	}
	go relay(ctx, terminal.Resized, changed, program.Send)

	_, err := program.Run()
	d.drawAgain(time.Time{})
	if !errors.Is(err, tea.ErrProgramPanic) {
		err = d.err
	}
	if d.err == nil {
		_ = d.screen.Leave() // The client may well have gone.
	}
	return err
}

func relay(ctx context.Context, resized <-chan Size, changed <-chan struct{}, send func(tea.Msg)) {
	for {
		select {
		case size, open := <-resized:
			if !open {
				return
			}
			send(size)
		case <-changed:
			send(ChangedMsg{})
		case <-ctx.Done():
			return
		}
	}
}
