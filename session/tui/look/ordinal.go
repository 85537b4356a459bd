package look

import "fmt"

// Ordinal writes a place: "2nd".
func Ordinal(n int) string {
	suffix := "th"
	if ones := n % 10; n/10 != 1 && ones >= 1 && ones <= 3 {
		suffix = [...]string{"st", "nd", "rd"}[ones-1]
	}
	return fmt.Sprint(n, suffix)
}
