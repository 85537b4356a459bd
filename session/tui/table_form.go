package tui

import (
	"slices"
	"strconv"
	"time"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/games"
	"undercup/session/tui/table/board"
)

var (
	turnTimes = []time.Duration{10 * time.Second, 15 * time.Second, 20 * time.Second, lobby.DefaultTurn, time.Minute, 2 * time.Minute, 5 * time.Minute}

	levelMeanings = map[bot.Level]string{
		bot.Easy:   "Bots that a beginner can beat",
		bot.Normal: "Bots that know the odds, and bluff now and then",
		bot.Hard:   "Bots that read your moves, and hide their own",
	}
	paceMeanings = map[lobby.Pace]string{
		lobby.NormalPace:  "Time to follow each move and read each reveal",
		lobby.FastPace:    "Shorter pauses for bots and reveals",
		lobby.InstantPace: "No pauses. Alone with bots, the record is kept for a day",
	}
)

func newTableForm(m *model) screen {
	setup := lobby.NewSetup(games.All[0])
	return &form{
		title: "New table", heading: "Table",
		fields: func() []field {
			return setupFields(&setup, seatsField(&setup), botsField(&setup))
		},
		submit: key("enter", "open", func() error { return m.sit(func() error { return m.Visitor.New(setup) }) }),
	}
}

// newRulesForm is for a host between games, who adds bots at the table itself.
func newRulesForm(m *model, setup lobby.Setup) *form {
	setup.Bots = 0
	return &form{
		title: "Change the rules", heading: "Table",
		fields: func() []field { return setupFields(&setup, seatsField(&setup)) },
		submit: key("enter", "save", func() error { return m.sit(func() error { return m.Visitor.ChangeSetup(setup) }) }),
	}
}

func setupFields(setup *lobby.Setup, seating ...field) []field {
	return slices.Concat(
		[]field{gameField("Game", setup, lobby.NewSetup), presetField("Preset", setup)},
		seating,
		[]field{
			levelField(setup), turnField(setup, append(slices.Clone(turnTimes), 0)), paceField(setup),
			toggle("Public", &setup.Public, "Only those with the code can find the table", "Listed in the lobby, for anyone to join or watch"),
			coachField(setup),
		},
		houseFields(setup),
	)
}

func coachField(setup *lobby.Setup) field {
	if _, coached := board.New(setup.Game).(board.Coached); !coached {
		return moot("Coach", setup.Game.Title+" has no coach at the table")
	}
	return toggle("Coach", &setup.Coach, "Nobody is shown the odds", "Every seat may press c for the odds, from its own dice alone")
}

func seatsField(setup *lobby.Setup) field {
	return choice("Seats", &setup.Seats, append([]int{0}, span(rules.FewestSeats, rules.MostSeats)...), func(seats int) rules.Choice {
		switch {
		case seats > 0:
			return rules.Choice{Value: strconv.Itoa(seats), Meaning: "The first game starts when every seat is taken, or when you say"}
		case setup.Bots > 0:
			return rules.Choice{Value: "you and bots", Meaning: "The game starts at once. Choose more seats to leave room for friends"}
		}
		return rules.Choice{Value: "up to " + strconv.Itoa(rules.MostSeats), Meaning: "The game starts when you say"}
	})
}

func botsField(setup *lobby.Setup) field {
	f := choice("Bots", &setup.Bots, span(0, rules.MostSeats-1), func(bots int) rules.Choice {
		return rules.Choice{Value: strconv.Itoa(bots), Meaning: "Bots that sit down with you. More can be added at the table"}
	})
	if setup.Bots >= setup.Capacity() {
		f.problem = "That many bots leave no seat for you: choose fewer, or more seats"
	}
	return f
}

func levelField(setup *lobby.Setup) field {
	return choice("Bot level", &setup.Level, bot.Levels, func(level bot.Level) rules.Choice {
		return rules.Choice{Value: string(level), Meaning: levelMeanings[level]}
	})
}

func turnField(setup *lobby.Setup, times []time.Duration) field {
	return choice("Turn clock", &setup.Turn, times, func(turn time.Duration) rules.Choice {
		if turn == 0 {
			return rules.Choice{Value: lobby.Brief(turn), Meaning: "Everyone takes as long as they like"}
		}
		return rules.Choice{Value: lobby.Brief(turn), Meaning: "When the time runs out, a bot makes that one move"}
	})
}

func paceField(setup *lobby.Setup) field {
	return choice("Pace", &setup.Pace, lobby.Paces, func(pace lobby.Pace) rules.Choice {
		return rules.Choice{Value: string(pace), Meaning: paceMeanings[pace]}
	})
}
