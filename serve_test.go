package main

import (
	"io"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/e2e/sshtest"
)

// run runs a command that ends by itself, and returns all that it printed.
func run(t *testing.T, input string, args ...string) (string, error) {
	command := exec.CommandContext(t.Context(), "undercup", args...)
	command.Dir, command.Stdin = t.TempDir(), strings.NewReader(input)
	output, err := command.CombinedOutput()
	return string(output), err
}

func TestTheHostKeyChangesOnlyWhenTheHostSaysSo(t *testing.T) {
	t.Parallel()
	server := sshtest.Start(t)
	known := server.Fingerprint
	server.Restart(t)
	assert.Equal(t, known, server.Fingerprint)

	require.NoError(t, os.Remove(server.HostKey))
	require.ErrorContains(t, server.Relaunch(), "there is no host key at "+server.HostKey+", and players know this server by "+known)
	assert.NoFileExists(t, server.HostKey)

	require.NoError(t, os.WriteFile(server.HostKey, sshtest.NewKey().PEM(), 0o600))
	require.ErrorContains(t, server.Relaunch(), "but players know this server by "+known)

	server.Flags = []string{"--new-host-key"}
	server.Restart(t)
	server.Flags = nil
	server.Restart(t)
	assert.NotEqual(t, known, server.Fingerprint)
}

func TestATakenPortIsAnError(t *testing.T) {
	t.Parallel()
	taken, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(t, err)
	defer taken.Close()
	output, err := run(t, "", "--listen", taken.Addr().String())
	require.Error(t, err)
	assert.Contains(t, output, "choose another port with --listen")
}

func TestSIGHUPReadsTheMembersAgain(t *testing.T) {
	t.Parallel()
	key, members := sshtest.NewKey(), filepath.Join(t.TempDir(), "members")
	require.NoError(t, os.WriteFile(members, nil, 0o600))
	server := sshtest.Start(t, "--members", members)
	_, err := sshtest.Dialer{Key: key}.Connect(server.Address)
	require.Error(t, err)

	require.NoError(t, os.WriteFile(members, []byte(key.AuthorizedLine()), 0o600))
	require.NoError(t, server.Process.Signal(syscall.SIGHUP))
	require.Eventually(t, func() bool { return strings.Contains(server.Log(), "members again") }, sshtest.Patience, time.Millisecond)
	assert.Equal(t, 0, server.Dial(t, key).Run(t, "help").Status)
}

func TestSIGTERMTellsThePlayersAndRestoresTheirTerminals(t *testing.T) {
	t.Parallel()
	server := sshtest.Start(t)
	lines := server.Dial(t, nil).Lines(t, "new")
	lines.Next()
	screen := server.Dial(t, sshtest.NewKey()).Screen(t, "", 80, 24)
	screen.WaitFor("Quick play")

	require.NoError(t, server.Stop())

	assert.NotEqual(t, sshtest.Dropped, lines.Wait())
	assert.Contains(t, lines.Raw()+lines.Stderr(), "the server is stopping")
	assert.NotEqual(t, sshtest.Dropped, screen.Wait())
	assert.Contains(t, screen.Raw(), "\x1b[?1049l")
	assert.Contains(t, screen.Stderr(), "the server is stopping")
}

func TestMetricsAreServedWhereTheHostSays(t *testing.T) {
	t.Parallel()
	server := sshtest.Start(t, "--metrics", "127.0.0.1:0")
	server.Dial(t, nil).Lines(t, "new").Next()
	response, err := http.Get(server.MetricsURL)
	require.NoError(t, err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	require.NoError(t, err)
	assert.Contains(t, string(body), "\nundercup_sessions 1\n")
	assert.Contains(t, string(body), "\nundercup_tables 1\n")
}

func TestABackupOfARunningServerRestoresItsKeyAndPlayers(t *testing.T) {
	t.Parallel()
	key, server := sshtest.NewKey(), sshtest.Start(t)
	require.Equal(t, 0, server.Dial(t, key).Run(t, "name ana").Status)
	backup := filepath.Join(t.TempDir(), "backup")
	output, err := run(t, "", "backup", backup, "--data", server.Data, "--host-key", server.HostKey)
	require.NoError(t, err, output)

	known := server.Fingerprint
	server.Data, server.HostKey = backup, filepath.Join(backup, "undercup_ed25519")
	server.Restart(t)
	assert.Equal(t, known, server.Fingerprint)
	assert.Contains(t, server.Dial(t, key).Run(t, "me").Stdout, "ana")
}

func TestVerifyChecksAGameThatWasPlayed(t *testing.T) {
	t.Parallel()
	client := sshtest.Start(t).Dial(t, sshtest.NewKey())
	table := client.Lines(t, "new --bots 1 --pace instant --json")
	var state struct {
		Type, ID, Phase, Commitment string
		Legal                       []string
	}
	commitment := ""
	for state.Phase != "over" {
		state.Legal = nil
		if table.NextJSON(&state); len(state.Legal) > 0 {
			commitment = state.Commitment
			table.Send(state.Legal[len(state.Legal)-1])
		}
	}
	record := client.Run(t, "record "+state.ID).Stdout

	output, err := run(t, record, "verify", "-", "--commitment", commitment[:36]+"\n "+commitment[36:])
	require.NoError(t, err, output)
	assert.Contains(t, output, "The record holds")
	output, err = run(t, record, "verify", "-", "--commitment", strings.Repeat("0", 64))
	require.EqualError(t, err, "exit status 1")
	assert.Contains(t, output, "commitment")
	_, err = run(t, "", "verify", "missing.json")
	require.EqualError(t, err, "exit status 1")
}

func TestBlankVariablesAreUnsetAndOthersTrimmed(t *testing.T) {
	for _, name := range []string{"NEW_HOST_KEY", "MAX_SESSIONS", "MAX_PER_ADDRESS", "TRUSTED_PROXY", "LOG_LEVEL"} {
		t.Setenv("UNDERCUP_"+name, "")
	}
	t.Setenv("UNDERCUP_METRICS", "off\r")
	t.Setenv("UNDERCUP_PUBLIC_ADDRESS", " play.example.com\r")
	sshtest.Start(t).Dial(t, nil).Lines(t, "new").WaitFor("ssh -t play.example.com join")
}

func TestFlagsReachTheServer(t *testing.T) {
	t.Parallel()
	server := sshtest.Start(t, "--public-address", "play.example.com:2022", "--max-sessions", "1", "--trusted-proxy", "127.0.1.0/24, 127.0.0.2")
	server.Dial(t, nil).Lines(t, "new").WaitFor("ssh -t -p 2022 play.example.com join")
	assert.Contains(t, server.Dial(t, nil).Run(t, "help").Stderr, "limit: max-sessions")
	_, err := sshtest.Dialer{From: "127.0.0.2"}.Connect(server.Address)
	assert.ErrorContains(t, err, "PROXY protocol")
}

func TestVisitorsWhoNeverPlayLeaveNothingInTheLog(t *testing.T) {
	t.Parallel()
	server := sshtest.Start(t)
	for _, key := range []*sshtest.Key{nil, sshtest.NewKey()} {
		assert.NotZero(t, server.Dial(t, key).Run(t, "uname -a").Status)
		assert.Zero(t, server.Dial(t, key).Run(t, "").Status)
	}
	assert.Empty(t, server.Log())
}
