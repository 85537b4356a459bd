package tui

import (
	"fmt"
	"maps"
	"strconv"

	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/games"
	"undercup/session/tui/look"
)

// gameField changes a setup's game, and starts its house rules from fresh's.
func gameField(label string, setup *lobby.Setup, fresh func(*rules.Game) lobby.Setup) field {
	return choice(label, &setup.Game, games.All, func(game *rules.Game) rules.Choice {
		return rules.Choice{Value: game.Title, Meaning: game.Blurb}
	}).then(func() error {
		setup.Options = fresh(setup.Game).Options
		return nil
	})
}

// presetField names the preset that the house rules amount to, if any.
func presetField(label string, setup *lobby.Setup) field {
	game := setup.Game
	current := game.PresetOf(setup.Options)
	var presets []*rules.Preset
	for i := range game.Presets {
		presets = append(presets, &game.Presets[i])
	}
	return choice(label, &current, presets, func(preset *rules.Preset) rules.Choice {
		if preset == nil {
			return rules.Choice{Value: "your own", Meaning: "Rules marked * differ from the standard ones"}
		}
		return rules.Choice{Value: preset.Name, Meaning: preset.Help}
	}).then(func() (err error) {
		setup.Options, err = game.Resolve(current.Name, nil)
		return err
	})
}

// houseFields has a field for each of the game's options.
func houseFields(setup *lobby.Setup) (fields []field) {
	for _, option := range setup.Game.Options {
		fields = append(fields, optionField(setup, option))
	}
	fields[0].heads = "House rules"
	return fields
}

func optionField(setup *lobby.Setup, option *rules.Option) field {
	game, options := setup.Game, setup.Options
	value := options.Value(option)
	f := field{label: option.Label, value: value, meaning: option.Meaning(value), choices: optionValues(option), unusual: value != option.Default}
	if f.unusual {
		f.meaning = look.Sentence(f.meaning) + " Standard: " + option.Default
	}
	f.step = func(by int) error {
		setOption(setup, option, stepOption(option, value, by))
		return nil
	}
	if option.Choices == nil || option.Read != nil {
		f.enter = func(typed string) { setOption(setup, option, typed) }
	}
	for _, clash := range game.Clashes {
		a, b := clash.A.Label+" "+options.Value(clash.A), clash.B.Label+" "+options.Value(clash.B)
		switch {
		case !clash.When(options):
		case clash.Moot && option == clash.B:
			return moot(option.Label, "Does not apply with "+a)
		case !clash.Moot && (option == clash.A || option == clash.B):
			f.problem = fmt.Sprintf("%s clashes with %s: %s", a, b, clash.Why)
		}
	}
	if err := checkTyped(option, value); err != nil {
		f.problem = err.Error()
	}
	return f
}

// optionValues is nil for a range that is too long to list.
func optionValues(option *rules.Option) (values []string) {
	const shortRange = 12
	if option.Choices != nil || option.Most-option.Least > shortRange {
		return option.Values()
	}
	for _, n := range span(option.Least, option.Most) {
		values = append(values, strconv.Itoa(n))
	}
	return values
}

func checkTyped(option *rules.Option, value string) error {
	if option.Read != nil {
		_, err := option.Read(value)
		return err
	}
	if n, err := strconv.Atoi(value); option.Choices == nil && (err != nil || n < option.Least || n > option.Most) {
		return fmt.Errorf("%s is from %d to %d", option.Label, option.Least, option.Most)
	}
	return nil
}

// setOption leaves out what then has no meaning, and brings back what has.
func setOption(setup *lobby.Setup, option *rules.Option, value string) {
	options := lobby.NewSetup(setup.Game).Options
	maps.Copy(options, setup.Options)
	if options[option.Name] = value; value == "" {
		options[option.Name] = option.Default
	}
	for _, clash := range setup.Game.Clashes {
		if clash.Moot && clash.When(options) {
			delete(options, clash.B.Name)
		}
	}
	setup.Options = options
}

func stepOption(option *rules.Option, value string, by int) string {
	if option.Choices != nil {
		return next(option.Values(), value, by)
	}
	const longRange = 200
	if option.Most-option.Least > longRange {
		by *= 10
	}
	n, _ := strconv.Atoi(value)
	return strconv.Itoa(min(max(n+by, option.Least), option.Most))
}
