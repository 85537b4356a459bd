package store

import (
	"fmt"
	"slices"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules"
)

// Score is so many successes of so many tries.
type Score struct {
	Won int `json:"won"`
	Of  int `json:"of"`
}

// String writes "3 of 7".
func (s Score) String() string { return fmt.Sprintf("%d of %d", s.Won, s.Of) }

func (s Score) plus(other Score) Score { return Score{s.Won + other.Won, s.Of + other.Of} }

func oneTry(won bool) Score {
	if won {
		return Score{1, 1}
	}
	return Score{0, 1}
}

// Tally is what a player has done at one kind of game, rated or not. Its JSON
// is a storage format too.
type Tally struct {
	Games Score `json:"games"`
	// Bluffs that held and Calls that were right. A game may count neither.
	Bluffs Score `json:"bluffs"`
	Calls  Score `json:"calls"`
	// Bots counts the games with bots of a level, won by placing above them all.
	Bots map[bot.Level]Score `json:"bots"`
}

func (t *Tally) add(game Tally) {
	t.Games, t.Bluffs, t.Calls = t.Games.plus(game.Games), t.Bluffs.plus(game.Bluffs), t.Calls.plus(game.Calls)
	for level, score := range game.Bots {
		t.Bots[level] = t.Bots[level].plus(score)
	}
}

// tallyGame returns each seat's tally of one game.
func tallyGame(game *lobby.Finished, places []int) []Tally {
	bestBots := map[bot.Level]int{}
	for seat, sitter := range game.Sitters {
		if best, ok := bestBots[sitter.Level]; sitter.Level != "" && (!ok || places[seat] < best) {
			bestBots[sitter.Level] = places[seat]
		}
	}
	tallies := make([]Tally, len(places))
	for seat, place := range places {
		// A game that is stopped while all are level is nobody's win.
		tallies[seat] = Tally{Games: oneTry(place == 1 && slices.Max(places) > 1), Bots: map[bot.Level]Score{}}
		for level, best := range bestBots {
			tallies[seat].Bots[level] = oneTry(place < best)
		}
	}
	for _, round := range game.End.Rounds {
		if round.Void || game.Script.Game.Feats == nil {
			continue
		}
		for _, feat := range game.Script.Game.Feats(round) {
			switch tally := &tallies[feat.Seat]; {
			case game.Sitters[feat.Seat].Forfeit: // a bot made some of these moves
			case feat.Kind == rules.Bluff:
				tally.Bluffs = tally.Bluffs.plus(oneTry(feat.CameOff))
			case feat.Kind == rules.Call:
				tally.Calls = tally.Calls.plus(oneTry(feat.CameOff))
			}
		}
	}
	return tallies
}
