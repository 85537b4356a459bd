package store

import (
	"fmt"
	"slices"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/record"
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
	for _, feat := range featsOf(game.Script) {
		switch tally := &tallies[feat.Seat]; {
		case game.Sitters[feat.Seat].Forfeit: // a bot made some of these moves
		case feat.Kind == rules.Bluff:
			tally.Bluffs = tally.Bluffs.plus(oneTry(feat.CameOff))
		case feat.Kind == rules.Call:
			tally.Calls = tally.Calls.plus(oneTry(feat.CameOff))
		}
	}
	return tallies
}

// featsOf replays a game, since its rounds lack the dice that were never shown.
func featsOf(script record.Script) (feats []rules.Feat) {
	if script.Game.Feats == nil {
		return nil
	}
	match := rules.NewMatch(script.Game, script.Options, len(script.Seats), rules.NewStream(script.Secret, script.Seeds))
	cups := map[int][]rules.Dice{}
	for _, play := range script.Moves {
		if round := match.Rounds(); cups[round] == nil {
			for seat := range rules.Seat(len(script.Seats)) {
				cups[round] = append(cups[round], match.View(seat).Dice)
			}
		}
		if match.Apply(play.Seat, play.Move) != nil {
			return nil
		}
	}
	for i, round := range match.View(rules.Nobody).Rounds {
		if !round.Void && cups[i] != nil {
			feats = append(feats, script.Game.Feats(round, cups[i])...)
		}
	}
	return feats
}
