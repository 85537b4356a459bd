package server

import (
	"fmt"
	"os"
	"runtime/debug"

	"github.com/KimMachineGun/automemlimit/memlimit"
)

const (
	sessionBytes = 125 << 10
	// ownBytes and ownFiles are for the program itself and its database.
	ownBytes = 64 << 20
	ownFiles = 64
	// memoryShare leaves the rest to the kernel's sockets and the system.
	memoryShare = 0.8
	// garbagePercent is how far the heap grows between collections. Nearly all
	// of it is sessions that last, so Go's usual 100 would add half to their cost.
	garbagePercent = 30
)

// Capacity tells Go's collector how much memory there is, and returns how many
// sessions fit in that and in the open-file limit. GOMEMLIMIT and GOGC are obeyed.
func Capacity() (int, error) {
	if os.Getenv("GOGC") == "" {
		debug.SetGCPercent(garbagePercent)
	}
	_, err := memlimit.Set(memlimit.WithRatio(memoryShare), memlimit.WithProvider(availableMemory))
	if err != nil {
		return 0, fmt.Errorf("cannot tell how much memory there is (%w): set GOMEMLIMIT, such as to 800MiB", err)
	}
	return sessionsThatFit(debug.SetMemoryLimit(-1), openFileLimit()), nil
}

// availableMemory is the machine's, or the cgroup's if that is less.
func availableMemory() (uint64, error) {
	machine, err := memlimit.FromSystem()
	if cgroup, cgroupErr := memlimit.FromCgroup(); cgroupErr == nil {
		return min(machine, cgroup), err
	}
	return machine, err
}

// sessionsThatFit keeps descriptors back for those who are still logging in.
func sessionsThatFit(memory, files int64) int {
	byMemory := (memory - ownBytes) / sessionBytes
	byFiles := (files - ownFiles - leastWaiting) * 4 / 5
	return int(max(min(byMemory, byFiles), 16))
}
