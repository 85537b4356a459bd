package lobby

import (
	"fmt"
	"slices"

	"undercup/bot"
	"undercup/plain"
	"undercup/player"
	"undercup/suggest"
)

// Owner is who holds a seat: an account, or a guest by the hash of their token.
// A bot's is zero.
type Owner struct {
	Account player.ID `json:"account,omitempty"`
	Guest   string    `json:"guest,omitempty"`
}

// Member is a person or a bot, at a table or in a tournament.
type Member struct {
	Owner Owner  `json:"owner,omitzero"`
	Name  string `json:"name"`
	// Level is set for a bot alone.
	Level bot.Level `json:"level,omitempty"`
	// Gone is set for someone who left, while their place is still shown.
	Gone bool `json:"gone,omitempty"`
}

func (m Member) isBot() bool { return m.Level != "" }

// stays reports whether this is a person who has not left.
func (m Member) stays() bool { return !m.isBot() && !m.Gone }

// indexOf returns where a person is among members, or -1.
func indexOf(members []Member, owner Owner) int {
	return slices.IndexFunc(members, func(m Member) bool { return m.stays() && m.Owner == owner })
}

// findNamed returns where a typed name is among the members who have not left.
func findNamed(members []Member, typed string) (int, error) {
	var names []string
	for i, member := range members {
		if member.Gone {
			continue
		}
		if player.FoldName(member.Name) == player.FoldName(typed) {
			return i, nil
		}
		names = append(names, member.Name)
	}
	return -1, suggest.Unknown("name", plain.Line(typed), names)
}

// newBot returns a bot with a name that none of the members has.
func (l *Lobby) newBot(level bot.Level, members []Member) Member {
	first := l.random.generator().IntN(len(bot.Names))
	for i := 0; ; i++ {
		name := bot.Names[(first+i)%len(bot.Names)]
		if lap := i / len(bot.Names); lap > 0 {
			name += fmt.Sprint(" ", lap+1)
		}
		if !slices.ContainsFunc(members, func(m Member) bool { return m.Name == name }) {
			return Member{Name: name, Level: level}
		}
	}
}
