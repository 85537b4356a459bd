package session

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"undercup/suggest"
)

// commonFlags go with every command.
type commonFlags struct {
	JSON  bool `name:"json" help:"Print JSON, one object a line"`
	Guest bool `help:"Ignore your key, and be a guest"`
	Help  bool `short:"h" help:"Explain the command"`
}

// parse reads what followed the host on the ssh command line.
func parse(typed string) (runner, commonFlags, error) {
	words := split(typed)
	if len(words) == 0 {
		return &lobbyCommand{}, commonFlags{}, nil
	}
	if slices.Contains(words, "--help") || slices.Contains(words, "-h") {
		flags := commonFlags{JSON: slices.Contains(words, "--json")}
		return &helpCommand{Command: slices.DeleteFunc(words, isFlag)}, flags, nil
	}
	c, args, err := findCommand(words)
	if err != nil {
		return nil, commonFlags{}, err
	}
	run, flags, err := c.fill(args)
	if err != nil {
		return nil, flags, fmt.Errorf("%.200w (the command is %s, and %s --help lists its options)", err, manuals()[c.name].Usage, c.name)
	}
	if c.forAdmins() {
		run = adminOnly{c.name, run}
	}
	return run, flags, nil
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
