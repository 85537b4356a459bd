package e2e

import (
	"bufio"
	"context"
	"encoding/json"
	"fmt"
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/e2e/sshtest"
)

// sshProgram returns the command line that connects with a key in OpenSSH's
// format, or with none if keyFile is empty.
type sshProgram func(t *testing.T, port, fingerprint, keyFile string) []string

var sshPrograms = map[string]sshProgram{
	"OpenSSH": func(t *testing.T, port, _, keyFile string) []string {
		if keyFile == "" {
			keyFile = "none"
		}
		return []string{
			needProgram(t, "ssh"), "-F", "none", "-p", port, "-o", "IdentityFile=" + keyFile, "-o", "IdentityAgent=none",
			"-o", "StrictHostKeyChecking=no", "-o", "UserKnownHostsFile=" + os.DevNull,
		}
	},
	"PuTTY": func(t *testing.T, port, fingerprint, keyFile string) []string {
		args := []string{needProgram(t, "plink"), "-batch", "-noagent", "-P", port, "-hostkey", fingerprint}
		if keyFile != "" {
			convertKey(t, "puttygen", keyFile, "-o", keyFile+".ppk")
			args = append(args, "-i", keyFile+".ppk")
		}
		return args
	},
	"Dropbear": func(t *testing.T, port, _, keyFile string) []string {
		args := []string{needProgram(t, "dbclient"), "-y", "-y", "-p", port}
		if keyFile != "" {
			convertKey(t, "dropbearconvert", "openssh", "dropbear", keyFile, keyFile+".db")
			args = append(args, "-i", keyFile+".db")
		}
		return args
	},
}

func needProgram(t *testing.T, name string) string {
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") != "true" {
		t.Skipf("%s is not installed", name)
	}
	require.NoError(t, err)
	return path
}

func convertKey(t *testing.T, program string, args ...string) {
	output, err := exec.Command(needProgram(t, program), args...).CombinedOutput()
	require.NoError(t, err, "%s", output)
}

func TestEachClientPlaysAGameWithEachKindOfKey(t *testing.T) {
	server := sshtest.Start(t)
	host, port, err := net.SplitHostPort(server.Address)
	require.NoError(t, err)
	kinds := map[string]func() *sshtest.Key{
		"ed25519": sshtest.NewKey, "ECDSA": sshtest.NewECDSAKey, "RSA": sshtest.NewRSAKey, "no key": nil,
	}
	for name, program := range sshPrograms {
		for kind, newKey := range kinds {
			t.Run(name+"/"+kind, func(t *testing.T) {
				t.Parallel()
				home, keyFile := t.TempDir(), ""
				if newKey != nil {
					keyFile = filepath.Join(home, "key")
					require.NoError(t, os.WriteFile(keyFile, newKey().PEM(), 0o600))
				}
				args := append(program(t, port, server.Fingerprint, keyFile), "tester@"+host, "new --bots 1 --pace instant --json")
				ctx, cancel := context.WithTimeout(t.Context(), sshtest.Patience)
				defer cancel()
				client := exec.CommandContext(ctx, args[0], args[1:]...)
				client.Env = []string{"HOME=" + home}

				end := playThroughProgram(t, client)
				assert.Len(t, end.Winners, 1)
				assert.Equal(t, newKey == nil, end.Token != "", "a token is for guests alone")
			})
		}
	}
}

type programState struct {
	Phase, Token string
	Seq          int
	Legal        []string
	Winners      []int
}

// playThroughProgram calls every bid until the game is over, and then leaves.
func playThroughProgram(t *testing.T, client *exec.Cmd) (end programState) {
	var stderr strings.Builder
	client.Stderr = &stderr
	stdin, err := client.StdinPipe()
	require.NoError(t, err)
	stdout, err := client.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, client.Start())

	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		var state programState
		require.NoError(t, json.Unmarshal(lines.Bytes(), &state), lines.Text())
		switch {
		case state.Phase == "over" && end.Phase == "":
			end = state
			fmt.Fprintln(stdin, "leave")
		case slices.Contains(state.Legal, "liar"):
			fmt.Fprintf(stdin, "#%d liar\n", state.Seq)
		case len(state.Legal) > 0:
			fmt.Fprintf(stdin, "#%d %s\n", state.Seq, state.Legal[0])
		}
	}
	err = client.Wait()
	require.NoError(t, err, stderr.String())
	require.Equal(t, "over", end.Phase, stderr.String())
	return end
}
