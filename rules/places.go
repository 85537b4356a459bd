package rules

import "cmp"

// Rank gives each of n a place from 1, ties sharing. compare is positive when
// a did better than b.
func Rank(n int, compare func(a, b int) int) []int {
	places := make([]int, n)
	for a := range n {
		places[a] = 1
		for b := range n {
			if compare(b, a) > 0 {
				places[a]++
			}
		}
	}
	return places
}

// PlaceLast puts the marked seats last, and moves the others up. A marked seat
// never wins, even if all are marked.
func PlaceLast(places []int, marked []bool) []int {
	key := func(seat int) int {
		if marked[seat] {
			return len(places) + 1
		}
		return places[seat]
	}
	ranked := Rank(len(places), func(a, b int) int { return cmp.Compare(key(b), key(a)) })
	for seat := range ranked {
		if marked[seat] {
			ranked[seat] = max(ranked[seat], 2)
		}
	}
	return ranked
}
