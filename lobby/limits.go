package lobby

import (
	"time"

	"undercup/limit"
)

// The lobby's limits. docs/limits.md states each.
const (
	// LongestChat and LongestSeed are in characters.
	LongestChat = 300
	LongestSeed = 64

	mostTables       = 10_000
	tablesPerAddress = 200
	// A tournament counts as the most heats that it could play at once.
	tournamentWeight = MostEntrants / 2
	// longestGame is in moves. A game that gets there is stopped.
	longestGame = 10_000
	// The latest of those muted by one person, and removed by one host, are remembered.
	mostMuted  = 200
	mostBarred = 200
)

const (
	chatLength    limit.Name = "chat-length"
	seedLength    limit.Name = "seed-length"
	tablesInAll   limit.Name = "max-tables"
	addressTables limit.Name = "tables-per-address"
	gameLength    limit.Name = "game-length"
)

var (
	chatRate = limit.Rate{
		Name: "chat-rate", Amount: 10, Per: 10 * time.Second,
		Reason: "you are talking too fast: wait a second",
	}
	// galleryRate is shared by a table's watchers, so that a crowd cannot drown its players.
	galleryRate = limit.Rate{
		Name: "watcher-chat-rate", Amount: 20, Per: 10 * time.Second,
		Reason: "the watchers are talking too fast: wait a second",
	}
	// changeRate slows what is stored or shown to others, but is not a move.
	changeRate     = limit.Rate{Name: "change-rate", Amount: 100, Per: 2 * time.Second}
	newAccountRate = limit.Rate{
		Name: "new-accounts", Amount: 200, Per: 24 * time.Hour,
		Reason: "too many new players have come from your address today: play with --guest, or try later",
	}
	guessRate = limit.Rate{
		Name: "code-guesses", Amount: 200, Per: time.Hour,
		Reason: "too many wrong codes and tokens have come from your address: wait a minute",
	}
	// The two rates of stored games are in bytes, as reckoned by storedSize.
	keptGameRate = limit.Rate{
		Name: "stored-games", Amount: 20 << 20, Per: 24 * time.Hour,
		Reason: "your address has played all the games that can be kept for now: wait a few minutes",
	}
	practiceGameRate = limit.Rate{
		Name: "stored-practice", Amount: 1 << 30, Per: 24 * time.Hour,
		Reason: "your address has played all the practice games that can be kept for now: wait a minute",
	}
)

// storedSize reckons what a finished game takes on disk, erring high.
func storedSize(seats, moves int) int { return 400 + 100*seats + 4*moves }

func (l *Lobby) storedGames(practice bool) *limit.Budget {
	if practice {
		return l.practiceGames
	}
	return l.keptGames
}
