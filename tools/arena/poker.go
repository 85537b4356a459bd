package main

import (
	"math"
	"math/rand/v2"
	"slices"

	"undercup/bot"
	"undercup/bot/pokerbot"
	"undercup/rules"
	"undercup/rules/poker"
)

var openDice = rules.Options{"open": "3"}

var pokerRows = []row{
	hardAtPoker("always-call", 0.70, nil, alwaysCall),
	hardAtPoker("always-raise, the least", 0.70, nil, alwaysRaise(0)),
	hardAtPoker("always-raise, two pots", 0.70, nil, alwaysRaise(2)),
	hardAtPoker("always-raise, all in", 0.70, nil, alwaysRaise(1000)),
	hardAtPoker("by strength, in pots", 0.70, nil, byStrengthInPots),
	hardAtPoker("by strength, to a limit", 0.70, nil, byStrengthToLimit),
	hardAtPoker("by strength, by kind", 0.70, nil, byKind),
	hardAtPoker("normal", 0, nil, level(bot.Normal)),
	hardAtPoker("normal, --open 3", 0, openDice, level(bot.Normal)),
	hardAtPoker("normal, --rounds 0", 0, rules.Options{"rounds": "0", "ante": "5"}, level(bot.Normal)),
	hardAtPoker("three normal", 0, nil, slices.Repeat([]bot.Strategy{level(bot.Normal)}, 3)...),
	hardAtPoker("seven normal, --open 3", 0, openDice, slices.Repeat([]bot.Strategy{level(bot.Normal)}, 7)...),
	{name: "poker: normal v easy", game: poker.Game, hero: level(bot.Normal), rivals: []bot.Strategy{level(bot.Easy)}},
}

func hardAtPoker(name string, target float64, options rules.Options, rivals ...bot.Strategy) row {
	return row{name: "poker: hard v " + name, game: poker.Game, options: options, hero: level(bot.Hard), rivals: rivals, target: target}
}

func alwaysCall(view rules.View, _ *rand.Rand) (rules.Move, bool) { return wager(view, 0, true) }

func alwaysRaise(pots int) bot.Strategy {
	return func(view rules.View, _ *rand.Rand) (rules.Move, bool) {
		b := view.Detail.(poker.Betting)
		return wager(view, b.Highest+max(1, pots*b.Pot), true)
	}
}

// byStrengthInPots raises by up to three pots with its best hands, and calls by
// the odds of the pot.
func byStrengthInPots(view rules.View, _ *rand.Rand) (rules.Move, bool) {
	b, strength := view.Detail.(poker.Betting), pokerbot.Strength(view)
	toCall := float64(b.ToCall(view.You))
	return wager(view, b.Highest+int(7.5*(strength-0.6)*float64(b.Pot)), strength > toCall/(float64(b.Pot)+toCall))
}

// byStrengthToLimit values its hand at up to a quarter of the starting points.
// It bids half of that, and calls up to all of it.
func byStrengthToLimit(view rules.View, _ *rand.Rand) (rules.Move, bool) {
	b := view.Detail.(poker.Betting)
	limit := int(math.Pow(pokerbot.Strength(view), 3) * float64(b.House.Points) / 4)
	return wager(view, limit/2, b.Highest <= limit)
}

// byKind bids a point for each rung of the ladder above Two Pair. It calls a
// small bid with Two Pair or better, and any bid with a Small Straight.
func byKind(view rules.View, _ *rand.Rand) (rules.Move, bool) {
	b := view.Detail.(poker.Betting)
	kind := b.Hand(view.Dice).Kind
	return wager(view, int(kind-poker.TwoPair), kind >= poker.SmallStraight || kind >= poker.TwoPair && b.Highest <= 5)
}

// wager raises to a bid if it can, and otherwise stays in or folds.
func wager(view rules.View, bid int, stay bool) (rules.Move, bool) {
	b := view.Detail.(poker.Betting)
	switch least, most, ok := b.RaiseRange(view.You); {
	case ok && bid >= least:
		return poker.RaiseTo(min(bid, most)), true
	case b.ToCall(view.You) == 0:
		return rules.Move{Verb: poker.Check}, true
	case stay:
		return rules.Move{Verb: poker.Call}, true
	}
	return rules.Move{Verb: poker.Fold}, true
}
