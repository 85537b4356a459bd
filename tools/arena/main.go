// Arena plays the bots against reference opponents and prints how often they win.
package main

import (
	"fmt"
	"regexp"
	"slices"
	"time"

	"github.com/alecthomas/kong"
)

// rows is the whole table. Each game keeps its rows in a file of its own.
var rows = slices.Concat(liarsRows, pokerRows, mexicoRows)

type flags struct {
	Rows  *regexp.Regexp `default:"." help:"Play only the rows whose name matches this regular expression."`
	Games int            `default:"4000" help:"Games a row."`
	Seed  uint64         `default:"1" help:"The same seed plays the same games."`
}

func (f flags) Validate() error {
	if f.Games < 1 {
		return fmt.Errorf("--games is %d: play at least 1", f.Games)
	}
	if !slices.ContainsFunc(rows, func(r row) bool { return f.Rows.MatchString(r.name) }) {
		return fmt.Errorf("no row matches %q: try --games 1 to see their names", f.Rows)
	}
	return nil
}

func main() {
	var f flags
	cli := kong.Parse(&f, kong.Description("Play the bots against reference opponents."))
	const layout = "| %-44s | %6s | %12s | %-10s | %7s | %7s |\n"
	fmt.Printf(layout, "Row", "Wins", "95% interval", "Target", "Mean ms", "p99 ms")
	fmt.Printf(layout, "---", "---", "---", "---", "---", "---")
	for _, row := range rows {
		if !f.Rows.MatchString(row.name) {
			continue
		}
		score, err := row.play(f.Games, f.Seed)
		cli.FatalIfErrorf(err)
		low, high := score.interval()
		fmt.Printf(layout, row.name, fmt.Sprintf("%.1f%%", 100*score.rate()), fmt.Sprintf("%.1f–%.1f", 100*low, 100*high),
			verdict(score.rate(), row.target), milliseconds(score.meanTime()), milliseconds(score.p99Time()))
	}
}

func verdict(rate, target float64) string {
	switch {
	case target == 0:
		return ""
	case rate < target:
		return fmt.Sprintf("%.0f%% missed", 100*target)
	}
	return fmt.Sprintf("%.0f%% met", 100*target)
}

func milliseconds(d time.Duration) string { return fmt.Sprintf("%.2f", d.Seconds()*1000) }
