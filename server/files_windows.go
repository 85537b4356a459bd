package server

import "math"

// openFileLimit is none to speak of on Windows.
func openFileLimit() int64 { return math.MaxInt32 }
