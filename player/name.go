package player

import (
	"errors"
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/cases"
	"golang.org/x/text/secure/precis"
	"golang.org/x/text/unicode/norm"

	"undercup/plain"
)

// A name's width, in terminal cells.
const (
	NarrowestName = 2
	WidestName    = 16
)

// longestName is in bytes: room for a full width of letters with their marks.
const longestName = 256

// blanks are symbols that draw nothing.
const blanks = "\u2800\ufffc\ufffd\U0001d159"

var (
	errNameWidth = fmt.Errorf("a name is %d to %d characters wide", NarrowestName, WidestName)
	errNameChars = errors.New("a name may hold only letters, digits, spaces and visible signs")
	errNameStart = errors.New("a name cannot start with a dash or an accent")
)

// ReadName returns a typed name in its one spelling, or says what is wrong with
// it. It may not pass for one of the reserved names, for a bot or for the server.
func ReadName(typed string, reserved []string) (string, error) {
	typed = strings.TrimSpace(typed)
	if typed == "" || len(typed) > longestName {
		return "", errNameWidth
	}
	name, err := precis.Nickname.String(typed)
	if err != nil || name != plain.Line(name) || strings.ContainsAny(name, blanks) {
		return "", errNameChars
	}
	if width := ansi.StringWidth(name); width < NarrowestName || width > WidestName {
		return "", errNameWidth
	}
	if first, _ := utf8.DecodeRuneInString(name); first == '-' || unicode.IsMark(first) {
		return "", errNameStart
	}
	if passesFor(name, reserved) {
		return "", fmt.Errorf("%q could pass for a bot or the server: choose another name", name)
	}
	return name, nil
}

// FoldName is equal for names that count as the same, whatever their case or
// spacing. The store keeps its results, so they must not change.
func FoldName(name string) string {
	if !strings.ContainsFunc(name, func(r rune) bool { return r <= ' ' || r >= utf8.RuneSelf }) {
		return strings.ToLower(name)
	}
	name = strings.Map(func(r rune) rune {
		if unicode.Is(unicode.Join_Control, r) {
			return -1
		}
		return r
	}, norm.NFKC.String(name))
	return strings.Join(strings.Fields(norm.NFKC.String(cases.Fold().String(name))), " ")
}
