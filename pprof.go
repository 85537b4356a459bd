//go:build pprof

package main

import (
	"log/slog"
	"net/http"
	_ "net/http/pprof"
)

// Profiles are open to every user of the machine, so only a build with -tags pprof serves them.
func init() {
	go func() { slog.Error("no profiles", "cause", http.ListenAndServe("127.0.0.1:6060", nil)) }()
}
