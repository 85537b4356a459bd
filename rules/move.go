package rules

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"undercup/suggest"
)

// Verb is the first word of a move.
type Verb string

// Two moves belong to every game. Neither is ever listed as legal.
const (
	// Leave gives up the seat: a bot plays it on, and it places last.
	Leave Verb = "leave"
	// Stop voids the round in hand and ends the game.
	Stop Verb = "stop"
)

// Move is a verb with up to two numbers: "liar", "raise 10", "bid 4 5". Its
// text is what line mode reads and what the store keeps.
type Move struct {
	Verb Verb
	N    int32
	Face Face
}

func (m Move) String() string {
	text := string(m.Verb)
	if m.N != 0 {
		text += " " + strconv.Itoa(int(m.N))
	}
	if m.Face != 0 {
		text += " " + strconv.Itoa(int(m.Face))
	}
	return text
}

func (m Move) MarshalText() ([]byte, error) { return []byte(m.String()), nil }

// UnmarshalText reads what String writes.
func (m *Move) UnmarshalText(text []byte) error {
	var move Move
	// Scanning stops where the numbers do; writing it back catches the rest.
	_, _ = fmt.Sscan(string(text), &move.Verb, &move.N, &move.Face)
	if move.Verb == "" || move.String() != string(text) {
		return fmt.Errorf("%.40q is not a move", text)
	}
	*m = move
	return nil
}

// Action is one kind of move that a game has.
type Action struct {
	Verb Verb
	// Numbers names what follows the verb, such as QUANTITY and FACE.
	Numbers []string
	Help    string
}

// Usage shows how to type the action: "bid QUANTITY FACE".
func (a Action) Usage() string {
	return strings.Join(append([]string{string(a.Verb)}, a.Numbers...), " ")
}

// Verbs lists the first words of the game's moves.
func (g *Game) Verbs() []string {
	var verbs []string
	for _, action := range g.Actions {
		verbs = append(verbs, string(action.Verb))
	}
	return verbs
}

// ReadMove reads one of the game's moves as a person types it.
func (g *Game) ReadMove(line string) (Move, error) {
	words := strings.Fields(strings.ToLower(strings.TrimRight(line, "!. \t\r\n")))
	line = strings.Join(words, " ")
	if g.Spelling != nil {
		if move, ok := g.Spelling(line); ok {
			return move, nil
		}
	}
	verb, _, _ := strings.Cut(line, " ")
	i := slices.Index(g.Verbs(), verb)
	if i < 0 {
		return Move{}, suggest.Unknown("move", verb, g.Verbs())
	}
	var move Move
	if len(words) != 1+len(g.Actions[i].Numbers) || move.UnmarshalText([]byte(line)) != nil {
		return Move{}, fmt.Errorf("type it as: %s", g.Actions[i].Usage())
	}
	return move, nil
}

// admits checks that a move has the form of one of the game's actions.
func (g *Game) admits(move Move) error {
	for _, action := range g.Actions {
		if action.Verb != move.Verb {
			continue
		}
		if len(action.Numbers) < 1 && move.N != 0 || len(action.Numbers) < 2 && move.Face != 0 {
			return fmt.Errorf("type it as: %s", action.Usage())
		}
		return nil
	}
	return suggest.Unknown("move", string(move.Verb), g.Verbs())
}
