package sshtest

import (
	"bufio"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"syscall"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

// Server is the real program, serving on a loopback port.
type Server struct {
	Address     string // such as 127.0.0.1:40123; the same after a restart
	Fingerprint string // of the host key
	MetricsURL  string // with --metrics
	Dir         string // the working folder: it holds Data, HostKey and the log
	Data        string
	HostKey     string
	Flags       []string // may be changed before a restart
	Process     *os.Process

	command *exec.Cmd
}

var (
	portLine        = regexp.MustCompile(`^Listening on +([^,]+)`)
	metricsLine     = regexp.MustCompile(`^Metrics at +(\S+)`)
	fingerprintLine = regexp.MustCompile(`SHA256:\S+`)
)

// Launch builds the program and serves from dir, on a free port.
func Launch(dir string, flags ...string) (*Server, error) {
	s := &Server{
		Address: "127.0.0.1:0", Dir: dir, Flags: flags,
		Data: filepath.Join(dir, "data"), HostKey: filepath.Join(dir, "host_key"),
	}
	return s, s.Relaunch()
}

// Start is Launch for tests.
func Start(t testing.TB, flags ...string) *Server {
	t.Helper()
	s, err := Launch(t.TempDir(), flags...)
	require.NoError(t, err)
	t.Cleanup(func() {
		s.Kill()
		if t.Failed() {
			t.Logf("the server's log:\n%s", s.Log())
		}
	})
	return s
}

// Relaunch kills the server if it runs, and starts it on the same port and data.
func (s *Server) Relaunch() error {
	s.Kill()
	program, err := Build()
	if err != nil {
		return err
	}
	log, err := os.OpenFile(s.logPath(), os.O_WRONLY|os.O_CREATE|os.O_APPEND, 0o600)
	if err != nil {
		return err
	}
	defer log.Close()
	command := exec.Command(program, append([]string{"--listen", s.Address, "--data", s.Data, "--host-key", s.HostKey}, s.Flags...)...)
	command.Dir, command.Stderr = s.Dir, log
	stdout, err := command.StdoutPipe()
	if err != nil {
		return err
	}
	if err := command.Start(); err != nil {
		return err
	}
	s.command, s.Process = command, command.Process
	defer time.AfterFunc(Patience, func() { _ = command.Process.Kill() }).Stop()
	// The fingerprint is the last thing that the server prints.
	for lines := bufio.NewScanner(stdout); lines.Scan(); {
		if match := portLine.FindStringSubmatch(lines.Text()); match != nil {
			s.Address = match[1]
		}
		if match := metricsLine.FindStringSubmatch(lines.Text()); match != nil {
			s.MetricsURL = match[1]
		}
		if s.Fingerprint = fingerprintLine.FindString(lines.Text()); s.Fingerprint != "" {
			return nil
		}
	}
	return fmt.Errorf("the server did not start (%w):\n%s", s.wait(), s.Log())
}

// Restart is Relaunch for tests. Call Stop first for a clean restart.
func (s *Server) Restart(t testing.TB) {
	t.Helper()
	require.NoError(t, s.Relaunch())
}

// Dial connects with a key, or as a guest if it is nil.
func (s *Server) Dial(t testing.TB, key *Key) *Client {
	t.Helper()
	return Dialer{Key: key}.Dial(t, s.Address)
}

// Kill ends the server with SIGKILL, if it runs.
func (s *Server) Kill() {
	if s.command != nil {
		_ = s.Process.Kill()
		_ = s.wait()
	}
}

// Stop sends SIGTERM, and returns an error unless the server exits with 0.
func (s *Server) Stop() error {
	process := s.Process
	if err := process.Signal(syscall.SIGTERM); err != nil {
		return err
	}
	defer time.AfterFunc(Patience, func() { _ = process.Kill() }).Stop()
	return s.wait()
}

func (s *Server) wait() error {
	defer func() { s.command = nil }()
	return s.command.Wait()
}

// Log is all that the server has written to standard error, over every start.
func (s *Server) Log() string {
	log, _ := os.ReadFile(s.logPath())
	return string(log)
}

func (s *Server) logPath() string { return filepath.Join(s.Dir, "log") }
