package server

import (
	"io"
	"sync"
	"time"
)

// output is a channel's standard output or error. A write blocks when either
// the socket or the client's SSH window is full, and only closing the socket
// ends both, so its deadline is a timer that hangs up.
type output struct {
	to         io.Writer
	connection *connection

	mu       sync.Mutex
	deadline *time.Timer
}

// writeBytes is how much a client must take within the deadline.
const writeBytes = 16 << 10

func (out *output) Write(p []byte) (written int, err error) {
	out.mu.Lock()
	defer out.mu.Unlock()
	patience := out.connection.server.patience.stall
	if out.deadline == nil {
		out.deadline = time.AfterFunc(patience, out.connection.dropStalled)
	}
	defer out.deadline.Stop()
	for written < len(p) && err == nil {
		out.deadline.Reset(patience)
		var n int
		n, err = out.to.Write(p[written:min(len(p), written+writeBytes)])
		written += n
	}
	return written, err
}
