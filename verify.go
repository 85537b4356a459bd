package main

import (
	"fmt"
	"os"

	"undercup/rules/record"
)

type verifyCommand struct {
	File       *os.File `arg:"" help:"A record, as \"ssh HOST record ID\" prints it; - reads standard input."`
	Commitment string   `placeholder:"HEX" help:"The commitment that you saw before the game, to compare."`
}

func (c *verifyCommand) Run() error {
	defer c.File.Close()
	game, err := record.Verify(c.File, c.Commitment)
	if err != nil {
		return err
	}
	fmt.Printf("The record holds: %d dice follow from the secret and the seeds, and %d rounds follow the rules.\n", len(game.Rolls), len(game.Rounds))
	if c.Commitment == "" {
		fmt.Printf("Compare its commitment with the one that you saw before the game:\n%s\n", game.Commitment)
	}
	return nil
}
