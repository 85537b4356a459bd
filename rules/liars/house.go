package liars

import "undercup/rules"

// Aces is how bids on wild 1s work.
type Aces string

const (
	AcesHalf   Aces = "half"
	AcesPerudo Aces = "perudo"
	AcesLow    Aces = "low"
	AcesNever  Aces = "never"
)

// SpotPrize is what a right call of Spot brings.
type SpotPrize string

const (
	SpotOff    SpotPrize = rules.Off
	SpotRegain SpotPrize = "regain"
	SpotOthers SpotPrize = "others"
)

// House is a table's house rules.
type House struct {
	Dice     int
	Wild     bool
	Aces     Aces
	Strict   bool
	Spot     SpotPrize
	Palifico bool
	// Anyone may call Liar out of turn.
	Anyone bool
	// Rounds above zero is the length of a game in which nobody loses dice.
	Rounds int
}

func HouseOf(o rules.Options) House {
	return House{
		Dice:     o.Number(diceOption),
		Wild:     o.On(wildOption),
		Aces:     Aces(o.Value(acesOption)),
		Strict:   o.Value(raiseOption) == "strict",
		Spot:     SpotPrize(o.Value(spotOption)),
		Palifico: o.On(palificoOption),
		Anyone:   o.Value(challengeOption) == "anyone",
		Rounds:   o.Number(roundsOption),
	}
}

var (
	diceOption = &rules.Option{
		Name: "dice", Label: "Dice each", Help: "Dice that each seat starts with", Default: "5", Least: 1, Most: 6,
	}
	wildOption = &rules.Option{
		Name: "wild", Label: "Wild 1s", Help: "Whether 1s count as any face", Default: rules.On,
		Choices: []rules.Choice{
			{Value: rules.On, Meaning: "1s count as any face; a bid on 1s counts only 1s"},
			{Value: rules.Off, Meaning: "1 is simply the lowest face"},
		},
	}
	acesOption = &rules.Option{
		Name: "aces", Label: "Bids on 1s", Help: "How bids on wild 1s work", Default: string(AcesHalf),
		Choices: []rules.Choice{
			{Value: string(AcesHalf), Meaning: "To move to 1s, bid half the quantity, rounded up; to leave them, double it and add one"},
			{Value: string(AcesPerudo), Meaning: "Half the quantity to move to 1s, double and one to leave them, and no opening on 1s"},
			{Value: string(AcesLow), Meaning: "In bids, 1 is the lowest face"},
			{Value: string(AcesNever), Meaning: "Nobody may bid on 1s"},
		},
	}
	raiseOption = &rules.Option{
		Name: "raise", Label: "Raising", Help: "What beats a bid", Default: "free",
		Choices: []rules.Choice{
			{Value: "free", Meaning: "Bid a higher face, or a higher quantity of any face"},
			{Value: "strict", Meaning: "Neither quantity nor face may fall, and one must rise"},
		},
	}
	spotOption = &rules.Option{
		Name: "spot", Label: "Spot on", Help: "Calling a bid exact", Default: rules.Off,
		Choices: []rules.Choice{
			{Value: string(SpotOff), Meaning: "Nobody may call a bid exact"},
			{Value: string(SpotRegain), Meaning: "Call a bid exact: if right you regain a die, if wrong you lose one"},
			{Value: string(SpotOthers), Meaning: "Call a bid exact: if right all others lose a die, if wrong you do"},
		},
	}
	palificoOption = &rules.Option{
		Name: "palifico", Label: "Palifico", Help: "A special round when a seat falls to one die", Default: rules.Off,
		Choices: []rules.Choice{
			{Value: rules.Off, Meaning: "No special round for a last die"},
			{Value: rules.On, Meaning: "A seat that first falls to one die, with three or more in, opens a round with no wild 1s and a fixed face"},
		},
	}
	challengeOption = &rules.Option{
		Name: "challenge", Label: "Who may call", Help: "Who may call Liar", Default: "next",
		Choices: []rules.Choice{
			{Value: "next", Meaning: "Only the seat on turn may call Liar"},
			{Value: "anyone", Meaning: "Anyone but the bidder may call Liar, even out of turn"},
		},
	}
	roundsOption = &rules.Option{
		Name: "rounds", Label: "Rounds", Default: "0", Least: 0, Most: 100,
		Help: "0 plays to the last die. Above 0 nobody loses dice, and the fewest lost calls win",
	}
)

var options = []*rules.Option{
	diceOption, wildOption, acesOption, raiseOption, spotOption, palificoOption, challengeOption, roundsOption, rules.Sips,
}

var presets = []rules.Preset{
	{Name: "standard", Help: "Five dice each, and 1s are wild"},
	{Name: "classic", Help: "Strict raises, and 1 is the lowest face", Options: rules.Options{"raise": "strict", "aces": "low"}},
	{Name: "party", Help: "With a tally of sips", Options: rules.Options{"sips": rules.On}},
	{Name: "perudo", Help: "With spot calls and palifico rounds", Options: rules.Options{"aces": "perudo", "spot": "regain", "palifico": rules.On}},
	{Name: "short", Help: "Three dice each", Options: rules.Options{"dice": "3"}},
	{Name: "plain", Help: "No wild 1s", Options: rules.Options{"wild": rules.Off}},
}

var clashes = []rules.Clash{
	{
		A: wildOption, B: acesOption, Moot: true, Why: "--aces is about wild 1s",
		When: func(o rules.Options) bool { return !HouseOf(o).Wild },
	},
	{
		A: roundsOption, B: spotOption, Why: "nobody gains or loses dice in a game of fixed rounds",
		When: func(o rules.Options) bool { h := HouseOf(o); return h.Rounds > 0 && h.Spot != SpotOff },
	},
	{
		A: roundsOption, B: palificoOption, Why: "nobody falls to one die in a game of fixed rounds",
		When: func(o rules.Options) bool { h := HouseOf(o); return h.Rounds > 0 && h.Palifico },
	},
	{
		A: diceOption, B: palificoOption, Why: "nobody falls to one die if all start with one",
		When: func(o rules.Options) bool { h := HouseOf(o); return h.Dice == 1 && h.Palifico },
	},
}
