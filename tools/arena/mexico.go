package main

import (
	"slices"

	"undercup/bot"
	"undercup/rules"
	"undercup/rules/mexico"
)

var mexicoRows = []row{
	atMexico("hard v normal", bot.Hard, bot.Normal, 1),
	atMexico("hard v three normal", bot.Hard, bot.Normal, 3),
	atMexico("hard v seven normal", bot.Hard, bot.Normal, 7),
	atMexico("normal v easy", bot.Normal, bot.Easy, 1),
}

// atMexico plays with every choice that the game can have: by default it has none.
func atMexico(name string, hero, rival bot.Level, rivals int) row {
	return row{
		name: "mexico: " + name, game: mexico.Game, options: rules.Options{"rolls": "3", "reroll": rules.On},
		hero: level(hero), rivals: slices.Repeat([]bot.Strategy{level(rival)}, rivals),
	}
}
