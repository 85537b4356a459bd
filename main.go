// Command undercup serves dice games of bluff over SSH.
package main

import (
	"cmp"
	"os"
	"runtime/debug"

	"github.com/alecthomas/kong"
)

// version is set by the release build.
var version string

type commandLine struct {
	Serve   serveCommand     `cmd:"" default:"withargs" help:"Run the server. This is the default."`
	Verify  verifyCommand    `cmd:"" help:"Check a game's record, offline."`
	Backup  backupCommand    `cmd:"" help:"Copy the host key and the database, also while the server runs."`
	Version kong.VersionFlag `help:"Print the version."`
}

func main() {
	if build, ok := debug.ReadBuildInfo(); ok {
		version = cmp.Or(version, build.Main.Version)
	}
	tidyEnvironment()
	command := kong.Parse(&commandLine{},
		kong.Name("undercup"),
		kong.Description("Dice games of bluff, played over SSH."),
		kong.Vars{"version": "undercup " + version},
		kong.Exit(func(status int) { os.Exit(min(status, 1)) }), // kong has 80 for a bad flag or a missing file
	)
	command.FatalIfErrorf(command.Run())
}
