package term

import (
	"image/color"
	"strconv"
	"strings"

	"charm.land/lipgloss/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

// Style is a place in a [Palette]. The zero Style is the terminal's own text.
type Style uint8

// Span is text in one style.
type Span struct {
	Style Style
	Text  string
}

// Of returns text in this style.
func (s Style) Of(text string) Span { return Span{s, text} }

// Look is how one person wants every screen to be.
type Look struct {
	Palette *Palette
	// ASCII swaps borders, pips and arrows for plain characters.
	ASCII  bool
	Silent bool
}

// Palette is a set of Lip Gloss styles, compiled for every colour profile.
type Palette struct {
	byProfile map[colorprofile.Profile]*pens
}

// NewPalette compiles the colours of styles, and their bold, faint, underline
// and reverse. Style(i) stands for styles[i], and styles[0] must be empty.
func NewPalette(styles []lipgloss.Style) *Palette {
	p := &Palette{byProfile: map[colorprofile.Profile]*pens{}}
	for profile := colorprofile.NoTTY; profile <= colorprofile.TrueColor; profile++ {
		p.byProfile[profile] = compile(styles, profile)
	}
	return p
}

// profileOf goes by TERM alone, and opens no file.
func profileOf(name string) colorprofile.Profile {
	if strings.HasPrefix(name, "vt") && !strings.HasPrefix(name, "vte") {
		return colorprofile.ASCII
	}
	return colorprofile.Env([]string{"TERM=" + name})
}

// pens is a palette for one colour profile.
type pens struct {
	// change[a][b] is the shortest sequence that turns style a into style b.
	change [][]string
	// marksBlanks says which styles show on a space.
	marksBlanks []bool
}

// pen is a style as SGR parameters: foreground, background, then attributes.
type pen [6]string

func compile(styles []lipgloss.Style, profile colorprofile.Profile) *pens {
	p := &pens{}
	all := make([]pen, len(styles))
	for i, style := range styles {
		all[i] = penOf(style, profile)
		p.marksBlanks = append(p.marksBlanks, all[i][1] != "" || style.GetUnderline() || style.GetReverse())
	}
	for _, from := range all {
		changes := make([]string, len(all))
		for i, to := range all {
			changes[i] = from.changeTo(to)
		}
		p.change = append(p.change, changes)
	}
	return p
}

func penOf(style lipgloss.Style, profile colorprofile.Profile) pen {
	colour := func(c color.Color, set func(ansi.Style, ansi.Color) ansi.Style) string {
		if c == (lipgloss.NoColor{}) || profile < colorprofile.ANSI {
			return ""
		}
		return set(nil, profile.Convert(c))[0]
	}
	attribute := func(on bool, parameter int) string {
		if !on {
			return ""
		}
		return strconv.Itoa(parameter)
	}
	return pen{
		colour(style.GetForeground(), ansi.Style.ForegroundColor),
		colour(style.GetBackground(), ansi.Style.BackgroundColor),
		attribute(style.GetBold(), ansi.AttrBold),
		attribute(style.GetFaint(), ansi.AttrFaint),
		attribute(style.GetUnderline(), ansi.AttrUnderline),
		attribute(style.GetReverse(), ansi.AttrReverse),
	}
}

func (from pen) changeTo(to pen) string {
	switch to {
	case from:
		return ""
	case pen{}:
		return ansi.ResetStyle
	}
	var parameters []string
	for i := range to {
		if from[i] != "" && to[i] == "" {
			from, parameters = pen{}, []string{""} // An empty parameter is 0, which resets.
		}
	}
	for i := range to {
		if to[i] != from[i] {
			parameters = append(parameters, to[i])
		}
	}
	return "\x1b[" + strings.Join(parameters, ";") + "m"
}
