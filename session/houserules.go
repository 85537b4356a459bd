package session

import (
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/alecthomas/kong"

	"undercup/rules"
	"undercup/rules/games"
)

// houseRules are the typed options of a game. Their flags are made from the
// games' own declarations.
type houseRules struct {
	Preset string `placeholder:"NAME" help:"A named set of house rules, listed below"`
	typed  rules.Options
}

type hasHouseRules interface{ houseRuleFlags() []*kong.Flag }

// houseRuleFlags has those of every game, so that one of another game is
// refused by the game that was named. Help lists them by game instead.
func (h *houseRules) houseRuleFlags() []*kong.Flag {
	var flags []*kong.Flag
	for _, game := range games.All {
		for _, option := range game.Options {
			if slices.ContainsFunc(flags, func(f *kong.Flag) bool { return f.Name == option.Name }) {
				continue
			}
			flag := &kong.Flag{Hidden: true}
			flag.Value = &kong.Value{
				Flag: flag, Name: option.Name, Tag: &kong.Tag{}, Target: reflect.ValueOf(new(string)).Elem(),
				Mapper: kong.MapperFunc(func(ctx *kong.DecodeContext, _ reflect.Value) error { return h.read(option, ctx.Scan.Pop()) }),
			}
			flags = append(flags, flag)
		}
	}
	return flags
}

func (h *houseRules) read(option *rules.Option, value kong.Token) error {
	if value.IsEOL() || strings.HasPrefix(value.String(), "--") {
		return errors.New("a value must follow, such as " + option.Default)
	}
	if h.typed == nil {
		h.typed = rules.Options{}
	}
	h.typed[option.Name] = value.String()
	return nil
}

// over returns a game's options after these. With no preset, those that it had
// are kept unless they clash with a typed one.
func (h houseRules) over(game *rules.Game, had rules.Options) (rules.Options, error) {
	options, err := game.Resolve(h.Preset, h.typed)
	if err != nil || h.Preset != "" {
		return options, err
	}
	kept := rules.Options{}
	for _, change := range game.Changes(nil, had) {
		name, value, _ := strings.Cut(change, " ")
		kept[name] = value
		maps.Copy(kept, h.typed)
		if with, err := game.Resolve("", kept); err == nil {
			options = with
		} else {
			delete(kept, name)
		}
	}
	return options, nil
}

func houseRuleEntries(game *rules.Game) []entry {
	var presets []string
	for _, preset := range game.Presets {
		presets = append(presets, preset.Name)
	}
	entries := []entry{{"--preset NAME", strings.Join(presets, ", "), game.Name}}
	for _, option := range game.Options {
		entries = append(entries, entry{optionUsage(option), fmt.Sprintf("%s (%s)", option.Help, option.Default), game.Name})
	}
	return entries
}

func optionUsage(option *rules.Option) string {
	switch {
	case option.Choices == nil:
		return fmt.Sprintf("--%s %d..%d", option.Name, option.Least, option.Most)
	case option.Read != nil:
		return fmt.Sprintf("--%s VALUE", option.Name)
	}
	return fmt.Sprintf("--%s %s", option.Name, strings.Join(option.Values(), "|"))
}
