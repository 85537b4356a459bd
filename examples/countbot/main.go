// Countbot plays one game or one tournament of Liar's Dice through line mode,
// with the stock ssh client. Its arguments are ssh's:
//
//	go run ./examples/countbot -p 2222 localhost new --bots 1 --pace instant
//	go run ./examples/countbot play.example.com join K7QF2M
package main

import (
	"bufio"
	"encoding/json"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"slices"
)

// line is the part of any output line that this bot reads.
type line struct {
	Type, Message, Phase, ID string
	Tournament               string
	Seq                      int
	You, Turn                *int
	Seats                    []struct{ Stock int }
	Dice, Places             []int
	Legal                    []string
}

func main() {
	ssh := exec.Command("ssh", slices.Concat([]string{"-T"}, os.Args[1:], []string{"--json"})...)
	ssh.Stderr = os.Stderr
	in, _ := ssh.StdinPipe()
	out, _ := ssh.StdoutPipe()
	if err := ssh.Start(); err != nil {
		log.Fatal(err)
	}
	play(out, in)
	if err := ssh.Wait(); err != nil {
		log.Fatal(err)
	}
}

func play(from io.Reader, to io.Writer) {
	reported := ""
	for lines := bufio.NewScanner(from); lines.Scan(); {
		// Lines of other types use some of the same names for other things.
		var l line
		_ = json.Unmarshal(lines.Bytes(), &l)
		switch {
		case l.Type == "error":
			log.Print(l.Message)
		case l.Type != "state" || l.You == nil:
		case l.Phase == "over" && l.ID != reported:
			reported = l.ID
			fmt.Printf("game %s: place %d of %d\n", l.ID, l.Places[*l.You], len(l.Seats))
		case len(l.Legal) > 0 && *l.Turn == *l.You:
			// With the seq, a line that comes late is refused and not misread.
			fmt.Fprintf(to, "#%d %s\n", l.Seq, choose(l))
		}
		if l.Phase == "over" && (l.Type == "tournament" || l.Tournament == "") {
			fmt.Fprintln(to, "leave")
			_, _ = io.Copy(io.Discard, from)
			return
		}
	}
}

// choose makes the safest raise, or calls if even that asks too much.
func choose(l line) string {
	best, bestMargin := "liar", -0.5
	if !slices.Contains(l.Legal, "liar") {
		best = l.Legal[0]
	}
	for _, move := range l.Legal {
		var quantity, face int
		if _, err := fmt.Sscanf(move, "bid %d %d", &quantity, &face); err != nil {
			continue
		}
		if margin := expected(l, face) - float64(quantity); margin > bestMargin {
			best, bestMargin = move, margin
		}
	}
	return best
}

// expected is how many dice at the table should count as a face, with 1s wild.
func expected(l line, face int) float64 {
	unseen, held, chance := -len(l.Dice), 0, 1.0/3
	for _, seat := range l.Seats {
		unseen += seat.Stock
	}
	for _, die := range l.Dice {
		if die == face || die == 1 {
			held++
		}
	}
	if face == 1 {
		chance = 1.0 / 6
	}
	return float64(held) + chance*float64(unseen)
}
