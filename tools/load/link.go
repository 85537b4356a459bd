package main

import (
	"io"
	"net"
	"time"
)

// A slow link has a round trip of 300 ms, and carries 64 kbit/s each way.
const (
	oneWay   = 150 * time.Millisecond
	byteTime = time.Second / 8000
)

func slowLink(socket net.Conn) net.Conn {
	near, far := net.Pipe()
	go carry(socket, far)
	go carry(far, socket)
	return near
}

// carry queues without limit, as a bloated router does, so the sender is never
// told to slow down.
func carry(to io.WriteCloser, from io.Reader) {
	type packet struct {
		data    []byte
		arrives time.Time
	}
	queue := make(chan packet, 1<<14)
	defer close(queue)
	go func() {
		defer to.Close()
		for p := range queue {
			time.Sleep(time.Until(p.arrives))
			_, _ = to.Write(p.data)
		}
	}()
	for free := time.Now(); ; {
		data := make([]byte, 1400)
		n, err := from.Read(data)
		if err != nil {
			return
		}
		free = time.Now().Add(max(time.Until(free), 0) + time.Duration(n)*byteTime)
		queue <- packet{data[:n], free.Add(oneWay)}
	}
}
