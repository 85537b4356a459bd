package session

// runner is a command's arguments and options, as kong fills them in.
type runner interface{ run(*visit) error }

type command struct {
	// name is one word, or two for a command in a group.
	name  string
	help  string
	blank func() runner
}

// commands is every SSH command, in the order of help.
var commands = []command{
	{"play", "Quick play: join those waiting, or bots", blank[playCommand]},
	{"new", "Open a table, as its host", blank[newCommand]},
	{"join", "Sit at a table, by its code", blank[joinCommand]},
	{"watch", "Watch a table or a tournament", blank[watchCommand]},
	{"resume", "Go back to your seat", blank[resumeCommand]},
	{"lobby", "Open the lobby, as ssh alone does", blank[lobbyCommand]},
	{"tournament new", "Open a tournament, as its host", blank[tournamentCommand]},
	{"tournament join", "Enter a tournament, by its code", blank[joinCommand]},
	{"tables", "List the public tables", blank[tablesCommand]},
	{"rules", "Tell a game's rules and house rules", blank[rulesCommand]},
	{"top", "List the best rated players", blank[topCommand]},
	{"me", "Show your name, ratings and record", blank[meCommand]},
	{"games", "List your finished games", blank[gamesCommand]},
	{"record", "Print a finished game as JSON, to verify", blank[recordCommand]},
	{"replay", "Go through a finished game, cups lifted", blank[replayCommand]},
	{"name", "Change your name", blank[nameCommand]},
	{"settings", "Show or change your settings", blank[settingsCommand]},
	{"keys", "List your keys", blank[keysCommand]},
	{"link", "Get a code, then use it with another key", blank[linkCommand]},
	{"unlink", "Take a key off your account", blank[unlinkCommand]},
	{"forget", "Delete your account", blank[forgetCommand]},
	{"help", "List the commands, or explain one", blank[helpCommand]},
	{"admin who", "List who is online", blank[whoCommand]},
	{"admin kick", "Disconnect someone", blank[kickCommand]},
	{"admin ban", "Ban someone's keys, or a guest's address", blank[banCommand]},
	{"admin unban", "Lift a ban", blank[unbanCommand]},
	{"admin mute", "Stop someone from talking", blank[muteCommand]},
	{"admin unmute", "Let someone talk again", blank[unmuteCommand]},
	{"admin close", "Close a table or a tournament", blank[closeCommand]},
	{"admin announce", "Tell everyone something", blank[announceCommand]},
}

// pointerTo is a *T that can run.
type pointerTo[T any] interface {
	*T
	runner
}

func blank[T any, P pointerTo[T]]() runner { return P(new(T)) }
