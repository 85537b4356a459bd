package tui

import (
	"slices"

	tea "charm.land/bubbletea/v2"

	"undercup/rules"
	"undercup/session/term"
	"undercup/session/tui/look"
)

// field is a row of a form.
type field struct {
	label, value, meaning string
	// step goes to the next value (1) or the one before (-1). It is nil for a
	// field that does not apply.
	step func(by int) error
	// enter, if set, takes the digits that have been typed so far.
	enter func(typed string)
	// problem is why the value cannot stand.
	problem string
	// choices are the values that step goes round.
	choices []string
	// unusual marks a house rule that is not the standard one.
	unusual bool
	// heads starts the second column under this heading, where there is room for two.
	heads string
}

// form is a list of fields, which are built afresh from their owner's values.
type form struct {
	title string
	// heading is that of the first of two columns.
	heading string
	fields  func() []field
	submit  action
	// preview, if set, is drawn above the fields.
	preview func(term.Canvas)

	menu  look.Menu
	typed string
}

// choice is a field that goes round some values, each with its meaning.
func choice[T comparable](label string, value *T, values []T, tell func(T) rules.Choice) field {
	told := tell(*value)
	var choices []string
	for _, value := range values {
		choices = append(choices, tell(value).Value)
	}
	return field{label: label, value: told.Value, meaning: told.Meaning, choices: choices, step: func(by int) error {
		*value = next(values, *value, by)
		return nil
	}}
}

// then adds work that follows each change of the field.
func (f field) then(work func() error) field {
	step := f.step
	f.step = func(by int) error {
		if err := step(by); err != nil {
			return err
		}
		return work()
	}
	return f
}

// next goes round values. From one that is not among them it goes to the first.
func next[T comparable](values []T, value T, by int) T {
	i := slices.Index(values, value)
	if i < 0 {
		return values[0]
	}
	return values[(i+by+len(values))%len(values)]
}

// moot is a field that does not apply.
func moot(label, why string) field { return field{label: label, value: "–", meaning: why} }

func toggle(label string, on *bool, ifOff, ifOn string) field {
	return choice(label, on, []bool{false, true}, func(on bool) rules.Choice {
		if on {
			return rules.Choice{Value: rules.On, Meaning: ifOn}
		}
		return rules.Choice{Value: rules.Off, Meaning: ifOff}
	})
}

// span lists the numbers from least to most.
func span(least, most int) (numbers []int) {
	for n := least; n <= most; n++ {
		numbers = append(numbers, n)
	}
	return numbers
}

func (f *form) header() (title, status string) { return f.title, "" }

func (f *form) current(fields []field) field { return fields[min(f.menu.Cursor, len(fields)-1)] }

func (f *form) actions() []action {
	fields, actions := f.fields(), []action{moveKeys, key("←→", "change", nil)}
	if secondColumn(fields) > 0 {
		actions = append(actions, key("tab", "next part", f.jump).minor(7))
	}
	if f.current(fields).enter != nil {
		actions = append(actions, key("0-9", "type", nil).minor(6))
	}
	return append(actions, key(f.submit.Name, f.submit.Does, func() error {
		if i := slices.IndexFunc(f.fields(), func(f field) bool { return f.problem != "" }); i >= 0 {
			f.menu.Cursor = i
			return nil
		}
		return f.submit.do()
	}))
}

// secondColumn returns the field that starts it, or -1.
func secondColumn(fields []field) int {
	return slices.IndexFunc(fields, func(f field) bool { return f.heads != "" })
}

func (f *form) jump() error {
	if split := secondColumn(f.fields()); f.menu.Cursor < split {
		f.menu.Cursor = split
	} else {
		f.menu.Cursor = 0
	}
	f.typed = ""
	return nil
}

func (f *form) press(key tea.KeyPressMsg) error {
	const mostTyped = 8
	fields, typed := f.fields(), f.typed
	field := f.current(fields)
	f.typed = ""
	switch name := key.String(); {
	case f.menu.Update(key, len(fields)), field.step == nil:
	case name == "right", name == "space":
		return field.step(1)
	case name == "left":
		return field.step(-1)
	case field.enter == nil:
	case name == "backspace":
		f.typed = typed[:max(len(typed)-1, 0)]
		field.enter(f.typed)
	case len(name) == 1 && (name >= "0" && name <= "9" || name == ","):
		f.typed = typed[:len(typed)%mostTyped] + name
		field.enter(f.typed)
	}
	return nil
}
