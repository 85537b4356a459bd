package main

import (
	"slices"

	"undercup/bot"
	"undercup/rules"
	"undercup/rules/liars"
)

var perudo = rules.Options{"aces": "perudo", "spot": "regain", "palifico": "on"}

var liarsRows = []row{
	againstHard("odds", 0.90, nil, odds{}.choose),
	againstHard("odds, --aces perudo", 0.90, rules.Options{"aces": "perudo"}, odds{}.choose),
	againstHard("odds, calls early, 10% random", 0.85, nil, odds{shift: 0.1, slips: 0.1}.choose),
	againstHard("odds, calls late, 10% random", 0.85, nil, odds{shift: -0.1, slips: 0.1}.choose),
	againstHard("timid", 0.75, nil, timid),
	againstHard("trusting", 0.75, nil, trusting),
	againstHard("wild (held out)", 0.75, nil, wild),
	againstHard("suspicious (held out)", 0.75, nil, suspicious),
	againstHard("three odds", 0.55, nil, odds{}.choose, odds{}.choose, odds{}.choose),
	againstHard("reader", 0.58, nil, reader),
	againstHard("normal", 0.62, nil, level(bot.Normal)),
	againstHard("normal, classic", 0, rules.Options{"raise": "strict", "aces": "low"}, level(bot.Normal)),
	againstHard("normal, plain, --spot others", 0, rules.Options{"wild": "off", "spot": "others"}, level(bot.Normal)),
	againstHard("three normal, perudo", 0, perudo, slices.Repeat([]bot.Strategy{level(bot.Normal)}, 3)...),
	againstHard("seven normal, short", 0, rules.Options{"dice": "3"}, slices.Repeat([]bot.Strategy{level(bot.Normal)}, 7)...),
	{name: "liars: odds v easy", game: liars.Game, hero: odds{}.choose, rivals: []bot.Strategy{level(bot.Easy)}},
	{name: "liars: normal v easy", game: liars.Game, hero: level(bot.Normal), rivals: []bot.Strategy{level(bot.Easy)}, target: 0.62},
	{name: "liars: reader v odds", game: liars.Game, hero: reader, rivals: []bot.Strategy{odds{}.choose}, target: 0.88},
}

func againstHard(name string, target float64, options rules.Options, rivals ...bot.Strategy) row {
	return row{name: "liars: hard v " + name, game: liars.Game, options: options, hero: level(bot.Hard), rivals: rivals, target: target}
}
