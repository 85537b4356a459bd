package rules

import (
	"fmt"
	"maps"
	"slices"
	"strings"

	"undercup/suggest"
)

// Preset is a named set of options.
type Preset struct {
	Name    string
	Help    string
	Options Options
}

// Clash is two options that cannot both hold. Typed together they are refused.
// Otherwise the one that was not typed gives way.
type Clash struct {
	A, B *Option
	When func(Options) bool
	Why  string
	// Moot means that B has no meaning at all then, so it is left out.
	Moot bool
}

// Resolve returns the full house rules from a preset, which may be empty, and
// the options typed beside it.
func (g *Game) Resolve(preset string, typed Options) (Options, error) {
	base, err := g.preset(preset)
	if err != nil {
		return nil, err
	}
	options := Options{}
	for _, option := range g.Options {
		options[option.Name] = option.Default
	}
	maps.Copy(options, base)
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		option, err := g.option(name)
		if err != nil {
			return nil, err
		}
		if options[name], err = option.read(typed[name]); err != nil {
			return nil, fmt.Errorf("--%s: %w", name, err)
		}
	}
	for _, clash := range g.Clashes {
		if err := clash.settle(options, typed); err != nil {
			return nil, err
		}
	}
	return options, nil
}

func (c Clash) settle(options, typed Options) error {
	if !c.When(options) {
		return nil
	}
	_, typedA := typed[c.A.Name]
	_, typedB := typed[c.B.Name]
	switch {
	case !typedB && c.Moot:
		delete(options, c.B.Name)
		return nil
	case !typedB:
		options[c.B.Name] = c.B.Default
	case !typedA:
		options[c.A.Name] = c.A.Default
	}
	if c.When(options) {
		return fmt.Errorf("--%s %s clashes with --%s %s: %s",
			c.A.Name, options.Value(c.A), c.B.Name, options.Value(c.B), c.Why)
	}
	return nil
}

// PresetOf returns the preset that full house rules amount to, or nil.
func (g *Game) PresetOf(options Options) *Preset {
	for i, preset := range g.Presets {
		if full, _ := g.Resolve(preset.Name, nil); maps.Equal(full, options) {
			return &g.Presets[i]
		}
	}
	return nil
}

// Changes lists what has Changed as it is typed: "dice 3".
func (g *Game) Changes(from, to Options) (changes []string) {
	for _, option := range g.Changed(from, to) {
		changes = append(changes, option.Name+" "+to[option.Name])
	}
	return changes
}

// Changed returns the options of to that differ from those of from or, with no
// from, from the defaults.
func (g *Game) Changed(from, to Options) (changed []*Option) {
	for _, option := range g.Options {
		was, ok := from[option.Name]
		if !ok {
			was = option.Default
		}
		if now, applies := to[option.Name]; applies && now != was {
			changed = append(changed, option)
		}
	}
	return changed
}

func (g *Game) preset(name string) (Options, error) {
	name = strings.ToLower(strings.TrimSpace(name))
	var names []string
	for _, preset := range g.Presets {
		if preset.Name == name || name == "" {
			return preset.Options, nil
		}
		names = append(names, preset.Name)
	}
	for _, other := range g.Among {
		if slices.ContainsFunc(other.Presets, func(preset Preset) bool { return preset.Name == name }) {
			return nil, fmt.Errorf("%s is a preset of %s. %s has %s", name, other.Title, g.Title, suggest.List(names, "and"))
		}
	}
	return nil, suggest.Unknown(g.Title+" preset", name, names)
}

func (g *Game) option(name string) (*Option, error) {
	var flags []string
	for _, option := range g.Options {
		if option.Name == name {
			return option, nil
		}
		flags = append(flags, "--"+option.Name)
	}
	whose := ""
	for _, other := range g.Among {
		if slices.ContainsFunc(other.Options, func(option *Option) bool { return option.Name == name }) {
			whose = ". It belongs to " + other.Title
		}
	}
	return nil, fmt.Errorf("%.40q is not a house rule of %s, which has %s%s", "--"+name, g.Title, suggest.List(flags, "and"), whose)
}
