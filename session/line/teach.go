package line

import (
	"fmt"
	"strings"
)

func (s *session) tellRules(string) error {
	setup := s.setup()
	lines := append([]string{setup.Game.Title + "."}, setup.Game.HowTo...)
	for i, hand := range setup.Game.Hands(setup.Options) {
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
