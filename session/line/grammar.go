package line

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"undercup/rules"
	"undercup/suggest"
)

// anySeq stands for a line that names no seq.
const anySeq = -1

// order is a line as it was understood: a word with its text, or else a move.
type order struct {
	seq  int
	word *word
	text string
	move rules.Move
}

var errSeq = errors.New("type it as: #SEQ LINE, where SEQ is the number of moves made so far")

// parse reads a line that [plain.Line] has cleaned.
func parse(line string, game *rules.Game) (order, error) {
	o := order{seq: anySeq}
	if after, ok := strings.CutPrefix(line, "#"); ok {
		var number string
		number, line, _ = strings.Cut(strings.TrimSpace(after), " ")
		seq, err := strconv.ParseUint(number, 10, 31)
		if err != nil || line == "" {
			return o, errSeq
		}
		o.seq = int(seq)
	}

	first, text, _ := strings.Cut(line, " ")
	if first = strings.ToLower(first); first == "?" {
		first = "help"
	}
	known := game.Verbs()
	for _, w := range words() {
		if known = append(known, w.name); w.name == first {
			o.word, o.text = &w, text
			return o, w.check(text)
		}
	}
	var err error
	if o.move, err = game.ReadMove(line); err != nil && !slices.Contains(known, first) {
		if near, ok := suggest.Nearest(first, known); ok {
			return o, fmt.Errorf("unknown word %.40q: did you mean %s?", first, near)
		}
		return o, fmt.Errorf("unknown word %.40q: the moves are %s, and help lists the rest", first, suggest.List(game.Verbs(), "and"))
	}
	return o, err
}

// word is something to type that is not a move.
type word struct {
	name string
	// follows names what comes after it, in brackets if it may be left out.
	follows string
	help    string
	scope   scope
	do      func(s *session, text string) error
}

// scope is where a word may be typed.
type scope int

const (
	anywhere scope = iota
	inTournament
	outsideTournament
)

func (w word) usage() string { return strings.TrimSpace(w.name + " " + w.follows) }

func (w word) check(text string) error {
	if (text == "") != (w.follows == "") && !strings.HasPrefix(w.follows, "[") {
		return fmt.Errorf("type it as: %s", w.usage())
	}
	return nil
}
