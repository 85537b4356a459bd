package bot

import (
	"math/rand/v2"

	"undercup/bot/liarsbot"
	"undercup/bot/mexicobot"
	"undercup/bot/pokerbot"
	"undercup/rules"
	"undercup/rules/liars"
	"undercup/rules/mexico"
	"undercup/rules/poker"
)

// players gives each game its bots.
var players = map[*rules.Game]player{
	liars.Game:  {easy: liarsbot.Easy, normal: liarsbot.Normal, hard: liarsbot.Hard, judge: liarsbot.Judge},
	poker.Game:  {easy: pokerbot.Easy, normal: pokerbot.Normal, hard: pokerbot.Hard, judge: pokerbot.Judge},
	mexico.Game: {easy: mexicobot.Easy, normal: mexicobot.Normal, hard: mexicobot.Hard, judge: mexicobot.Judge},
}

// Strategy picks a move from a view that has legal moves. It may decline only
// out of turn.
type Strategy func(rules.View, *rand.Rand) (move rules.Move, ok bool)

type player struct {
	easy, normal, hard Strategy
	// judge, if the game has one, returns the best move and how much more of the
	// game's stock the move made was expected to lose.
	judge func(view rules.View, made rules.Move) (best rules.Move, cost float64)
}

func (p player) at(level Level) Strategy {
	switch level {
	case Easy:
		return p.easy
	case Hard:
		return p.hard
	default:
		return p.normal
	}
}
