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
	if options := words[:endOfOptions(words)]; slices.Contains(options, "--help") || slices.Contains(options, "-h") {
		flags := commonFlags{JSON: slices.Contains(options, "--json")}
		return &helpCommand{Command: slices.DeleteFunc(options, isFlag)}, flags, nil
	}
	c, args, err := findCommand(words)
	if err != nil {
		return nil, commonFlags{}, err
	}
	run, flags, err := c.fill(args)
	if err != nil {
		return nil, flags, fmt.Errorf("%.200s (the command is %s, and %s --help lists its options)", explain(err), manuals()[c.name].Usage, c.name)
	}
	if c.forAdmins() {
		run = adminOnly{c.name, run}
	}
	return run, flags, nil
}

// endOfOptions is the index of "--", after which all is text, or else the length.
func endOfOptions(words []string) int {
	if i := slices.Index(words, "--"); i >= 0 {
		return i
	}
	return len(words)
}

var missingArgument = regexp.MustCompile(`^expected "<(\w+)>`)

// explain names a missing argument as help does.
func explain(err error) string {
	if match := missingArgument.FindStringSubmatch(err.Error()); match != nil {
		return strings.ToUpper(match[1]) + " is missing"
	}
	return err.Error()
}

// wordPattern honours quotes only around whole words. The person's own shell
// has taken most away, and what is left is usually an apostrophe.
var wordPattern = regexp.MustCompile(`"([^"]*)"(?:\s|$)|'([^']*)'(?:\s|$)|(\S+)`)

// split returns a command's words, with its flags as kong knows them.
func split(typed string) []string {
	var words []string
	for _, match := range wordPattern.FindAllStringSubmatch(typed, -1) {
		words = append(words, match[1]+match[2]+match[3])
	}
	end := endOfOptions(words)
	for i, word := range words[:end] {
		words[i] = respell(word)
	}
	return append(joinLists(words[:end]), words[end:]...)
}

// respell puts a flag's name in lower case, and gives it back the two dashes
// that a phone or a word processor has made into one.
func respell(word string) string {
	name, _, _ := strings.Cut(word, "=")
	value := word[len(name):]
	name = strings.ToLower(name)
	switch bare := strings.TrimLeft(name, "-–—"); {
	case bare != name && !strings.HasPrefix(name, "--") && isFlagName(bare):
		return "--" + bare + value
	case isFlag(word):
		return name + value
	}
	return word
}

func isFlagName(name string) bool {
	for _, m := range manuals() {
		if slices.ContainsFunc(m.Options, func(e entry) bool { return strings.HasPrefix(e.Usage+" ", "--"+name+" ") }) {
			return true
		}
	}
	return false
}

// joinLists makes one word of "31, 32". Even if it was quoted, ssh sends it bare.
func joinLists(words []string) (joined []string) {
	for _, word := range words {
		if last := len(joined) - 1; last >= 0 && strings.HasSuffix(joined[last], ",") && !isFlag(word) {
			joined[last] += " " + word
		} else {
			joined = append(joined, word)
		}
	}
	return joined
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
		if group == "" && isGame(word) {
			return command{}, nil, fmt.Errorf("%s is a game: start one with play %[1]s or new %[1]s", word)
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
