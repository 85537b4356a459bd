// Package limit is how the server says no: a refusal names its limit and is
// counted. docs/limits.md lists every limit.
package limit

import (
	"fmt"

	"undercup/metrics"
)

// Name is a limit's name in refusals, metrics and the docs.
type Name string

// Error is a refusal by a limit.
type Error struct {
	Limit  Name
	Reason string
}

func (e *Error) Error() string { return fmt.Sprintf("%s (limit: %s)", e.Reason, e.Limit) }

// Refuse counts a refusal by this limit and returns it.
func (n Name) Refuse(reason string) error {
	metrics.Refusals.WithLabelValues(string(n)).Inc()
	return &Error{Limit: n, Reason: reason}
}
