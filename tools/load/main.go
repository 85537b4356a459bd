// Load plays real games over SSH on loopback, and prints what they cost the
// server. It needs Linux. docs/performance.md explains the figures.
package main

import (
	"flag"
	"fmt"
	"io"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"runtime/debug"
	"time"
)

// bench is what to measure, and for how long.
type bench struct {
	undercup, stock string
	scenarios       string
	players         int
	long, brief     time.Duration
	// folder holds the servers' data.
	folder string
}

func main() {
	var b bench
	flag.StringVar(&b.undercup, "undercup", "", "the server's binary (default: build it)")
	flag.StringVar(&b.stock, "stock", "", "the baseline's binary; without it, only undercup is measured")
	flag.StringVar(&b.scenarios, "scenarios", "", "instead of the targets, run the scenarios that match this regular expression")
	flag.IntVar(&b.players, "players", 10_000, "players in the largest run; every other run is scaled to it")
	flag.DurationVar(&b.long, "long", 5*time.Minute, "length of the largest run")
	flag.DurationVar(&b.brief, "brief", time.Minute, "length of the other runs")
	flag.Parse()
	debug.SetGCPercent(400) // The clients share the server's cores.
	if err := b.run(os.Stdout); err != nil {
		log.Fatal(err)
	}
}

func (b bench) run(out io.Writer) error {
	chosen, err := regexp.Compile(b.scenarios)
	if err != nil {
		return fmt.Errorf("-scenarios: %w", err)
	}
	if b.folder, err = os.MkdirTemp("", "undercup-load"); err != nil {
		return err
	}
	defer os.RemoveAll(b.folder)
	if b.undercup == "" {
		b.undercup = filepath.Join(b.folder, "undercup")
		if output, err := exec.Command("go", "build", "-o", b.undercup, "undercup").CombinedOutput(); err != nil {
			return fmt.Errorf("go build: %w\n%s", err, output)
		}
	}
	if b.scenarios != "" {
		return b.printScenarios(out, chosen)
	}
	return b.printTargets(out)
}

// scaled is n at the usual -players, and in proportion otherwise.
func (b bench) scaled(n int) int { return max(n*b.players/10_000, 1) }

// wholeTables rounds a number of players up.
func wholeTables(players int) int { return (players + seats - 1) / seats * seats }
