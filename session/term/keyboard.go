package term

import (
	"context"
	"io"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"

	"undercup/limit"
)

// keyRate slows a flood of input down. It drops nothing.
var keyRate = limit.Rate{Name: "key-rate", Amount: 1000, Per: 2 * time.Second}

const readSize = 256

// typed is the keys and pastes that came together. They share one frame.
type typed []tea.Msg

// keyboard reads a client's input for as long as there is any.
type keyboard struct {
	send func(tea.Msg)

	mu      sync.Mutex // orders the reader and the timer of a silence
	decoder decoder
	silence *time.Timer
}

func (k *keyboard) listen(ctx context.Context, input io.Reader) {
	limiter := keyRate.Limiter()
	buffer := make([]byte, readSize)
	for ctx.Err() == nil {
		n, err := input.Read(buffer)
		keys := k.feed(buffer[:n])
		if err != nil {
			return
		}
		for owed := max(keys, 1); owed > 0; owed -= keyRate.Amount {
			if limiter.WaitN(ctx, min(owed, keyRate.Amount)) != nil {
				return
			}
		}
		k.awaitSilence()
	}
}

func (k *keyboard) feed(chunk []byte) (keys int) {
	k.mu.Lock()
	defer k.mu.Unlock()
	if k.silence != nil {
		k.silence.Stop()
		k.silence = nil
	}
	return k.deliver(k.decoder.feed(chunk, len(chunk) == readSize))
}

func (k *keyboard) awaitSilence() {
	k.mu.Lock()
	defer k.mu.Unlock()
	k.startTimer()
}

func (k *keyboard) startTimer() {
	patience := k.decoder.patience()
	if patience == 0 {
		return
	}
	var timer *time.Timer
	timer = time.AfterFunc(patience, func() {
		k.mu.Lock()
		defer k.mu.Unlock()
		if k.silence == timer {
			k.deliver(k.decoder.quiet())
			k.startTimer()
		}
	})
	k.silence = timer
}

func (k *keyboard) deliver(msgs []tea.Msg) int {
	if len(msgs) > 0 {
		k.send(typed(msgs))
	}
	return len(msgs)
}
