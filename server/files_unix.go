//go:build unix

package server

import (
	"math"
	"syscall"
)

// openFileLimit is the soft limit, which Go has raised as far as it may.
func openFileLimit() int64 {
	limit := syscall.Rlimit{Cur: 1024}
	_ = syscall.Getrlimit(syscall.RLIMIT_NOFILE, &limit)
	return int64(min(limit.Cur, math.MaxInt32))
}
