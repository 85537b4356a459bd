package line

import (
	"fmt"
	"strings"

	"undercup/rules"
	"undercup/rules/poker"
)

// Hand is a rung of a game's ranking of hands.
type Hand struct {
	Name    string `json:"name"`
	Meaning string `json:"meaning"`
}

// Hands lists the hands that are played, best first, or none for a game without.
func Hands(game *rules.Game, options rules.Options) (hands []Hand) {
	if game == poker.Game {
		for _, kind := range poker.HouseOf(options).Kinds() {
			hands = append(hands, Hand{kind.String(), kind.Meaning()})
		}
	}
	return hands
}

func (s *session) tellRules(string) error {
	setup := s.setup()
	lines := append([]string{setup.Game.Title + "."}, setup.Game.HowTo...)
	for i, hand := range Hands(setup.Game, setup.Options) {
		lines = append(lines, fmt.Sprintf("%s%s: %s.", when(i == 0, "The hands, best first.\n"), hand.Name, hand.Meaning))
	}
	for _, option := range setup.Game.Options {
		if value := setup.Options.Value(option); value != "" {
			lines = append(lines, fmt.Sprintf("%s %s: %s.", option.Name, value, option.Meaning(value)))
		}
	}
	s.voice.notice(strings.Join(lines, "\n"))
	return nil
}

func (s *session) help(string) error {
	lines := []string{"Type one of these, and press Enter."}
	for _, action := range s.setup().Game.Actions {
		lines = append(lines, action.Usage()+": "+action.Help+".")
	}
	for _, w := range words() {
		if s.checkScope(w) == nil {
			lines = append(lines, w.usage()+": "+w.help+".")
		}
	}
	s.voice.notice(strings.Join(lines, "\n"))
	return nil
}
