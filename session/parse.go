package session

import (
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"undercup/suggest"
)

// commonFlags go with every command.
type commonFlags struct {
	JSON  bool `name:"json" help:"Print JSON, one object a line"`
	Guest bool `help:"Ignore your key, and be a guest"`
	Help  bool `short:"h" help:"Explain the command"`
}

// parse reads what followed the host on the ssh command line. Kong is given
// only the command that was named: building the grammar of them all would cost
// more than the rest of a login.
func parse(typed string) (runner, commonFlags, error) {
	words := split(typed)
	if len(words) == 0 {
		return &lobbyCommand{}, commonFlags{}, nil
	}
	c, args, err := findCommand(words)
	if slices.Contains(words, "--help") || slices.Contains(words, "-h") {
		topic := slices.DeleteFunc(words, isFlag)
		return &helpCommand{Command: topic}, commonFlags{JSON: slices.Contains(split(typed), "--json")}, nil
	}
	var flags commonFlags
	if err != nil {
		return nil, flags, err
	}
	run := c.blank()
	if _, err := newParser(run, &flags).Parse(args); err != nil {
		return nil, flags, fmt.Errorf("%.200s (see %s --help)", err, c.name)
	}
	if c.forAdmins() {
		run = adminOnly{c.name, run}
	}
	return run, flags, nil
}

// newParser panics only on a wrong struct tag, which any test of help finds.
func newParser(grammar any, flags *commonFlags) *kong.Kong {
	options := []kong.Option{kong.NoDefaultHelp(), kong.Exit(func(int) {}), kong.Writers(io.Discard, io.Discard)}
	if flags != nil {
		options = append(options, kong.Embed(flags))
	}
	parser := kong.Must(grammar, options...)
	if table, ok := grammar.(hasHouseRules); ok {
		parser.Model.Flags = append(parser.Model.Flags, table.houseRuleFlags()...)
	}
	return parser
}

// wordPattern honours quotes only around whole words. The person's own shell
// has taken most away, and what is left is usually an apostrophe.
var wordPattern = regexp.MustCompile(`"([^"]*)"(?:\s|$)|'([^']*)'(?:\s|$)|(\S+)`)

// split returns a command's words, with the names of its flags in lower case.
func split(typed string) []string {
	var words []string
	for _, match := range wordPattern.FindAllStringSubmatch(typed, -1) {
		word := match[1] + match[2] + match[3]
		if isFlag(word) {
			name, _, _ := strings.Cut(word, "=")
			word = strings.ToLower(name) + word[len(name):]
		}
		words = append(words, word)
	}
	return words
}

func isFlag(word string) bool { return strings.HasPrefix(word, "-") }

// findCommand takes a command's name out of the words, and returns the rest.
func findCommand(words []string) (command, []string, error) {
	args := slices.Clone(words)
	for group := ""; ; {
		var choices []string
		for _, c := range commands {
			if rest, ok := strings.CutPrefix(c.name, group); ok {
				choice, _, _ := strings.Cut(rest, " ")
				choices = append(choices, choice)
			}
		}
		choices = slices.Compact(choices)

		word := "lobby"
		if i := slices.IndexFunc(args, func(w string) bool { return !isFlag(w) }); i >= 0 {
			word = strings.ToLower(args[i])
			args = slices.Delete(args, i, i+1)
		} else if group != "" {
			return command{}, nil, fmt.Errorf("%sneeds one of %s after it", group, suggest.List(choices, "or"))
		}
		if !slices.Contains(choices, word) {
			return command{}, nil, suggest.Unknown(group+"command", word, choices)
		}
		if i := slices.IndexFunc(commands, func(c command) bool { return c.name == group+word }); i >= 0 {
			return commands[i], args, nil
		}
		group += word + " "
	}
}
