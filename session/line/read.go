package line

import (
	"bufio"
	"context"
	"fmt"
	"io"
	"time"

	"undercup/limit"
	"undercup/plain"
)

const (
	// longestLine holds the longest chat in any script.
	longestLine            = 4096
	lineLength  limit.Name = "line-length"
)

var lineRate = limit.Rate{Name: "line-rate", Amount: 2000, Per: 2 * time.Second}

// A client with a PTY sends these keys as they are.
const (
	ctrlC = 3
	ctrlD = 4
)

// input is one typed line, or why it cannot be read.
type input struct {
	text string
	err  error
}

// readLines sends each line that is not blank, and closes at the end of input.
func readLines(ctx context.Context, r io.Reader) <-chan input {
	lines := make(chan input)
	go func() {
		defer close(lines)
		reader, limiter := bufio.NewReaderSize(r, 256), lineRate.Limiter()
		pace := func() bool {
			if limiter.Allow() {
				return true
			}
			_ = lineRate.Refuse() // counted, though the line is only slowed
			return limiter.Wait(ctx) == nil
		}
		for more := true; more; {
			var line input
			if line, more = readLine(reader, pace); line == (input{}) {
				continue
			}
			select {
			case lines <- line:
			case <-ctx.Done():
				return
			}
		}
	}()
	return lines
}

// readLine asks pace before it returns a line, and along one that never ends.
func readLine(r *bufio.Reader, pace func() bool) (line input, more bool) {
	var text []byte
	for n := 1; ; n++ {
		b, err := r.ReadByte()
		switch {
		case b == ctrlC || b == ctrlD || n%longestLine == 0 && !pace():
			return input{}, false
		case err == nil && b != '\r' && b != '\n':
			if len(text) <= longestLine {
				text = append(text, b)
			}
		case err == nil && len(text) == 0: // a blank line, or the rest of a CRLF
		case len(text) > longestLine:
			return input{err: lineLength.Refuse(fmt.Sprintf("a line is at most %d bytes long", longestLine))}, err == nil
		default:
			return input{text: plain.Line(string(text))}, pace() && err == nil
		}
	}
}
