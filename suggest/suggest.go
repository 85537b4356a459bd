// Package suggest answers a mistyped word with the nearest right one.
package suggest

import (
	"cmp"
	"fmt"
	"strings"

	"github.com/agnivade/levenshtein"
)

// longest is the most characters of a wrong word that are compared or quoted.
const longest = 40

// Nearest returns the known word that typed most likely meant.
func Nearest(typed string, known []string) (string, bool) {
	typed = strings.ToLower(fmt.Sprintf("%.*s", longest, typed))
	best, least := "", min(len(typed)/2, 3)+1
	for _, word := range known {
		distance := levenshtein.ComputeDistance(typed, strings.ToLower(word))
		if len(typed) > 2 && strings.HasPrefix(word, typed) {
			distance = min(distance, 1)
		}
		if distance < least {
			best, least = word, distance
		}
	}
	return best, best != ""
}

// Unknown is the error for a word that is not among the known ones of its kind.
func Unknown(kind, typed string, known []string) error {
	if word, ok := Nearest(typed, known); ok {
		return fmt.Errorf("unknown %s %.*q: did you mean %s?", kind, longest, typed, word)
	}
	return fmt.Errorf("unknown %s %.*q: choose %s", kind, longest, typed, List(known, "or"))
}

// OneOf reads a typed word, in any case, as one of the values. No word is the usual one.
func OneOf[T ~string](kind, typed string, values []T, usual T) (T, error) {
	typed = cmp.Or(strings.ToLower(strings.TrimSpace(typed)), string(usual))
	var known []string
	for _, value := range values {
		if string(value) == typed {
			return value, nil
		}
		known = append(known, string(value))
	}
	return "", Unknown(kind, typed, known)
}

// List joins words as a sentence does: "a, b or c".
func List(words []string, conjunction string) string {
	if len(words) < 2 {
		return strings.Join(words, "")
	}
	last := len(words) - 1
	return strings.Join(words[:last], ", ") + " " + conjunction + " " + words[last]
}
