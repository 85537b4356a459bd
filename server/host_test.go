package server

import (
	"io/fs"
	"net"
	"net/http"
	"os"
	"path/filepath"
	"syscall"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

func mode(t *testing.T, path string) fs.FileMode {
	info, err := os.Stat(path)
	require.NoError(t, err)
	return info.Mode().Perm()
}

func TestTheHostKeyLastsAndLeavesItsFolderAlone(t *testing.T) {
	folder := t.TempDir()
	require.NoError(t, os.Chmod(folder, 0o755))
	path := filepath.Join(folder, "key")
	_, err := ReadHostKey(path)
	require.ErrorIs(t, err, fs.ErrNotExist)

	made, err := MakeHostKey(path)
	require.NoError(t, err)
	_, err = MakeHostKey(path)
	require.ErrorIs(t, err, fs.ErrExist)

	read, err := ReadHostKey(path)
	require.NoError(t, err)
	assert.Equal(t, made.PublicKey(), read.PublicKey())
	assert.Equal(t, fs.FileMode(0o600), mode(t, path))
	assert.Equal(t, fs.FileMode(0o755), mode(t, folder))
}

func TestADamagedHostKeyIsReported(t *testing.T) {
	_, err := ReadHostKey(writeFile(t, "not a key"))
	require.ErrorContains(t, err, "restore it from a backup")
	assert.NotErrorIs(t, err, fs.ErrNotExist)
}

func TestListenSaysWhatToDo(t *testing.T) {
	taken := start(t).address
	_, err := Listen("--listen", taken)
	require.EqualError(t, err, taken+" is already in use: stop the program that holds it, or choose another port with --listen")
	denied := &net.OpError{Op: "listen", Err: os.NewSyscallError("bind", syscall.EACCES)}
	require.ErrorContains(t, withCure(denied, "--listen", ":22"), "may not listen on :22: choose a port above 1023")
	for _, address := range []string{"9100", "", "127.0.0.1:"} {
		_, err = Listen("--metrics", address)
		assert.ErrorContains(t, err, "give --metrics a free port, as :PORT or HOST:PORT", address)
	}
}

func TestSessionsAreLimitedByWhatRunsOutFirst(t *testing.T) {
	assert.Equal(t, 7864, sessionsThatFit(1<<30, 1<<20))
	assert.Equal(t, 563, sessionsThatFit(1<<30, 1024))
	assert.Equal(t, 16, sessionsThatFit(1<<20, 64))
}

func TestMetricsCountSessions(t *testing.T) {
	r := start(t)
	r.sit(r.dial(nil), "")
	serve := Metrics().Handler.ServeHTTP
	assert.HTTPBodyContains(t, serve, http.MethodGet, "/metrics", nil, "\nundercup_sessions 1\n")
	assert.HTTPBodyContains(t, serve, http.MethodGet, "/healthz", nil, "ok")
	assert.HTTPStatusCode(t, serve, http.MethodGet, "/debug/pprof/", nil, http.StatusNotFound)
}
