package main

import (
	"fmt"
	"os"
	"regexp"
	"strings"

	"undercup/rules/record"
)

type verifyCommand struct {
	File       *os.File   `arg:"" help:"A record, as \"ssh HOST record ID\" prints it; - reads standard input."`
	Commitment commitment `placeholder:"HEX" help:"The commitment that you saw before the game, to compare."`
}

// commitment must be whole. A host could try secrets until two began alike, and
// an empty one, from an unset variable, would pass any record.
type commitment string

var wholeCommitment = regexp.MustCompile(`^[[:xdigit:]]{64}$`)

func (c *commitment) UnmarshalText(text []byte) error {
	digits := strings.Join(strings.Fields(string(text)), "") // a narrow screen wraps it
	if !wholeCommitment.MatchString(digits) {
		return fmt.Errorf("%.80q is not a whole commitment of 64 hex digits: give all of it, or leave the flag out to have the record's printed", digits)
	}
	*c = commitment(digits)
	return nil
}

func (c *verifyCommand) Run() error {
	defer c.File.Close()
	game, err := record.Verify(c.File, string(c.Commitment))
	if err != nil {
		return err
	}
	fmt.Printf("The record holds: %d dice follow from the secret and the seeds, and %d rounds follow the rules.\n", len(game.Rolls), len(game.Rounds))
	if c.Commitment == "" {
		fmt.Printf("Compare its commitment with the one that you saw before the game:\n%s\n", game.Commitment)
	}
	return nil
}
