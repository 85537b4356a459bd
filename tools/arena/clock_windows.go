package main

import "time"

var started = time.Now()

// clock is the wall clock: Windows counts a thread's CPU time too coarsely.
func clock() time.Duration { return time.Since(started) }
