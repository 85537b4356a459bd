//go:build unix

package main

import (
	"time"

	"golang.org/x/sys/unix"
)

// clock is the CPU time of this thread, which a busy machine does not inflate.
func clock() time.Duration {
	var now unix.Timespec
	if err := unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &now); err != nil {
		panic(err)
	}
	return time.Duration(now.Nano())
}
