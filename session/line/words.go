package line

import (
	"undercup/bot"
	"undercup/lobby"
)

// words lists all that may be typed besides moves, in the order of help.
func words() []word {
	return []word{
		{"start", "", "Start the game, as host", anywhere, plainly((*lobby.Visitor).Start)},
		{"bot", "[LEVEL]", "Add a bot, as host: easy, normal or hard", anywhere, (*session).addBot},
		{"remove", "NAME", "Remove a bot or a person, as host", anywhere, withText((*lobby.Visitor).Remove)},
		{"set", "OPTION VALUE...", "Change the rules between games, as host: set sips on turn 1m", outsideTournament, (*session).set},
		{"seed", "[TEXT]", "Mix your own text into the next game's dice", outsideTournament, withText((*lobby.Visitor).Seed)},
		{"say", "TEXT", "Talk", anywhere, withText((*lobby.Visitor).Say)},
		{"mute", "NAME", "Stop hearing someone, or hear them again", anywhere, (*session).mute},
		{"look", "", "Repeat how things stand", anywhere, (*session).look},
		{"rules", "", "Tell the rules in force", anywhere, (*session).tellRules},
		{"odds", "[BID]", "Give the chance that a bid is true, where the coach is allowed", anywhere, (*session).tellOdds},
		{"rematch", "", "Ask for another game", outsideTournament, plainly((*lobby.Visitor).Rematch)},
		{"stop", "", "End an unrated game, as host", outsideTournament, plainly((*lobby.Visitor).Stop)},
		{"standings", "", "Tell how the tournament stands", inTournament, (*session).standings},
		{"watch", "CODE", "Watch another table of the tournament", inTournament, (*session).watch},
		{"leave", "", "Give up your seat", anywhere, (*session).leave},
		{"quit", "", "Disconnect, and keep your seat", anywhere, (*session).quit},
		{"help", "", "List these", anywhere, (*session).help},
	}
}

func plainly(call func(*lobby.Visitor) error) func(*session, string) error {
	return func(s *session, _ string) error { return call(s.Visitor) }
}

func withText(call func(*lobby.Visitor, string) error) func(*session, string) error {
	return func(s *session, text string) error { return call(s.Visitor, text) }
}

func (s *session) addBot(typed string) error {
	if typed == "" {
		return s.Visitor.AddBot("") // the table's own level
	}
	level, err := bot.ParseLevel(typed)
	if err != nil {
		return err
	}
	return s.Visitor.AddBot(level)
}

func (s *session) leave(string) error {
	if err := s.Visitor.Leave(); err != nil {
		return err
	}
	// What is still untold comes before the last word.
	_ = s.catchUp() // the next look at the mailbox finds any error again
	s.voice.notice("You have left.")
	return nil
}
