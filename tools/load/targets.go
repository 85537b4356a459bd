package main

import (
	"fmt"
	"io"
	"time"
)

// figures are all that the table of targets is made of.
type figures struct {
	floor, stock, lobby, seated sessionCost
	small, large                gameCost
}

func (b bench) measureTargets() (f figures, err error) {
	sessions := func(cost *sessionCost, start func() (*server, error), command string, idle time.Duration) {
		var s *server
		if err == nil {
			s, err = start()
		}
		if err == nil {
			*cost, err = b.measureSessions(s, command, idle)
		}
	}
	if b.stock != "" {
		sessions(&f.stock, func() (*server, error) { return b.startStock() }, "", 0)
		sessions(&f.floor, func() (*server, error) { return b.startStock("-bare") }, "", 0)
	}
	sessions(&f.seated, b.startUndercup, "play", 0)
	sessions(&f.lobby, b.startUndercup, "", b.brief)
	if err == nil {
		f.small, err = b.measureGames(b.brief, seat(b.scaled(1000), quickPlay))
	}
	if err == nil {
		f.large, err = b.measureGames(b.long, seat(b.players, quickPlay))
	}
	return f, err
}

func (b bench) printTargets(out io.Writer) error {
	f, err := b.measureTargets()
	if err != nil {
		return err
	}
	fmt.Fprintln(out, "| Figure | undercup | Target | Met |\n|---|---|---|---|")
	row := func(name, format string, got, most float64, basis string) {
		met := map[bool]string{true: "yes", false: "no"}[got <= most]
		fmt.Fprintf(out, "| %s | "+format+" | ≤ "+format+"%s | %s |\n", name, got, most, basis, met)
	}
	against := func(name, format string, got, share float64, baseline string, its float64) {
		if b.stock == "" {
			fmt.Fprintf(out, "| %s | "+format+" | %s | |\n", name, got, baseline)
		} else {
			row(name, format, got, share*its, fmt.Sprintf(": %s "+format, baseline, its))
		}
	}
	for _, run := range []gameCost{f.small, f.large} {
		of := fmt.Sprintf(", %d players", run.sessions)
		against("Memory for a seated session"+of, "%.0f KiB", run.kib, 0.1, "1/10 of stock's", f.stock.kib)
		against("CPU for a move"+of, "%.2f ms", run.moveMillis, 0.125, "1/8 of a stock key's", f.stock.keyMillis)
		against("Bytes for a move"+of, "%.0f", run.moveBytes, 1, "a stock key's", f.stock.keyBytes)
	}
	against("CPU for a key at a table", "%.2f ms", f.seated.keyMillis, 2.5, "2.5 × the floor's", f.floor.keyMillis)
	against("CPU for a key in the lobby", "%.2f ms", f.lobby.keyMillis, 2.5, "2.5 × the floor's", f.floor.keyMillis)
	against("CPU for a login to the lobby", "%.2f ms", f.lobby.loginMillis, 1.5, "1.5 × the floor's", f.floor.loginMillis)
	against("CPU for a login to a seat", "%.2f ms", f.seated.loginMillis, 1.5, "1.5 × the floor's", f.floor.loginMillis)
	row(fmt.Sprintf("%d idle in the lobby, of a core", wholeTables(b.scaled(600))), "%.2f%%", f.lobby.idlePercent, 0.5, "")

	large := fmt.Sprintf("%d players for %v: ", f.large.sessions, b.long)
	row(large+"drops", "%.0f", float64(f.large.drops), 0, "")
	row(large+"moves lost or timed out", "%.0f", float64(f.large.lost+f.large.unasked), 0, "")
	row(large+"p99 of a move", "%.1f ms", millis(f.large.p99), 50, "")
	row(large+"peak memory", "%.0f MiB", f.large.peakMiB, 1280, "")
	growth := fmt.Sprintf(", %d players against %d", f.large.sessions, f.small.sessions)
	row("Memory for a session"+growth, "%.2f ×", f.large.kib/f.small.kib, 1.2, "")
	row("CPU for a move"+growth, "%.2f ×", f.large.moveMillis/f.small.moveMillis, 1.2, "")

	fmt.Fprintln(out, "\n"+gamesHeader)
	f.small.print(out, "small")
	f.large.print(out, "large")
	return nil
}
