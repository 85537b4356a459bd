package poker

import "undercup/rules"

// House is a table's house rules.
type House struct {
	Points, Ante int
	// Rounds is the length of the game. At zero it lasts until one seat holds all.
	Rounds int
	// Open is how many dice are rolled for all to use.
	Open int
	Ladder
}

func HouseOf(o rules.Options) House {
	return House{
		Points: o.Number(pointsOption),
		Ante:   o.Number(anteOption),
		Rounds: o.Number(roundsOption),
		Open:   o.Number(openOption),
		Ladder: Ladder{SmallStraight: o.On(smallStraightOption), TwoPair: o.On(twoPairOption), Pair: o.On(pairOption)},
	}
}

var (
	pointsOption = &rules.Option{
		Name: "points", Label: "Points each", Help: "Points that each seat starts with", Default: "100", Least: 10, Most: 1000,
	}
	anteOption = &rules.Option{
		Name: "ante", Label: "Ante", Default: "1", Least: 0, Most: 100,
		Help: "What each seat pays into every pot, at most a tenth of the starting points",
	}
	roundsOption = &rules.Option{
		Name: "rounds", Label: "Rounds", Default: "12", Least: 0, Most: 100,
		Help: "The most points after this many rounds win. 0 plays until one seat holds all",
	}
	openOption = &rules.Option{
		Name: "open", Label: "Open dice", Help: "Dice rolled for all to use, before a second betting round", Default: "0",
		Choices: []rules.Choice{
			{Value: "0", Meaning: "No open dice, and one betting round"},
			openChoice("2"), openChoice("3"), openChoice("4"), openChoice("5"),
		},
	}
	smallStraightOption = handOption("small-straight", SmallStraight)
	twoPairOption       = handOption("two-pair", TwoPair)
	pairOption          = handOption("pair", Pair)
)

func openChoice(dice string) rules.Choice {
	return rules.Choice{Value: dice, Meaning: dice + " colourless dice are rolled for all, then a second betting round; your best five count"}
}

func handOption(name string, kind Kind) *rules.Option {
	return &rules.Option{
		Name: name, Label: kind.String(), Help: "Whether " + kind.String() + " is a hand", Default: rules.On,
		Choices: []rules.Choice{
			{Value: rules.On, Meaning: kind.String() + " is a hand"},
			{Value: rules.Off, Meaning: "No " + kind.String() + ": those dice count as the next best hand they make"},
		},
	}
}

var options = []*rules.Option{
	pointsOption, anteOption, roundsOption, openOption, smallStraightOption, twoPairOption, pairOption, rules.Sips,
}

var presets = []rules.Preset{
	{Name: "standard", Help: "100 points each, and twelve rounds"},
	{Name: "open", Help: "Three open dice and a second betting round", Options: rules.Options{"open": "3"}},
	{
		Name: "purist", Help: "No Small Straight, Two Pair or Pair",
		Options: rules.Options{"small-straight": rules.Off, "two-pair": rules.Off, "pair": rules.Off},
	},
}

var clashes = []rules.Clash{
	{
		A: anteOption, B: pointsOption, Why: "the ante is at most a tenth of the points",
		When: func(o rules.Options) bool { h := HouseOf(o); return 10*h.Ante > h.Points },
	},
	{
		A: anteOption, B: roundsOption, Why: "with no ante and no last round the game need never end",
		When: func(o rules.Options) bool { h := HouseOf(o); return h.Ante == 0 && h.Rounds == 0 },
	},
}
