// Solver solves small rounds of Liar's Dice by playing them through the game's own rules.
package main

import "github.com/alecthomas/kong"

func main() {
	var commands struct {
		Values  valuesCommand  `cmd:"" default:"1" help:"Solve the six rounds whose values are published."`
		Exploit exploitCommand `cmd:"" help:"Find the exact best response to the hard bot at one die each."`
		Book    bookCommand    `cmd:"" help:"Write the hard bot's book for one die each."`
	}
	cli := kong.Parse(&commands, kong.Description("Solve small rounds of Liar's Dice."))
	cli.FatalIfErrorf(cli.Run())
}
