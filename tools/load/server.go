package main

import (
	"bufio"
	"errors"
	"fmt"
	"net"
	"net/http"
	"os"
	"os/exec"
	"path/filepath"
	"strconv"
	"strings"
	"syscall"
	"time"

	"github.com/prometheus/procfs"
)

// server is a process under load.
type server struct {
	command          []string
	address, metrics string
	process          *exec.Cmd
}

// startUndercup starts a server with an empty database and default settings.
func (b bench) startUndercup() (*server, error) {
	data, err := os.MkdirTemp(b.folder, "data")
	if err != nil {
		return nil, err
	}
	s := &server{address: freeAddress(), metrics: freeAddress()}
	s.command = []string{b.undercup, "--listen", s.address, "--metrics", s.metrics, "--data", data, "--host-key", filepath.Join(data, "key")}
	return s, s.start()
}

func (b bench) startStock(flags ...string) (*server, error) {
	s := &server{address: freeAddress()}
	s.command = append([]string{b.stock, "-addr", s.address, "-host-key", filepath.Join(b.folder, "key")}, flags...)
	return s, s.start()
}

// freeAddress falls back on a port that the server refuses to start with.
func freeAddress() string {
	l, err := net.Listen("tcp", "127.0.0.1:0")
	if err != nil {
		return "127.0.0.1:-1"
	}
	defer l.Close()
	return l.Addr().String()
}

// start returns once the server greets a connection.
func (s *server) start() error {
	s.process = exec.Command(s.command[0], s.command[1:]...)
	s.process.Stderr = os.Stderr
	if err := s.process.Start(); err != nil {
		return err
	}
	if !eventually(s.greets) {
		s.stop(os.Kill)
		return fmt.Errorf("%s did not start", s.command[0])
	}
	return nil
}

func (s *server) greets() bool {
	socket, err := net.Dial("tcp", s.address)
	if err != nil {
		return false
	}
	defer socket.Close()
	_, _ = socket.Write([]byte("SSH-2.0-load\r\n"))
	_ = socket.SetDeadline(time.Now().Add(patience))
	_, err = socket.Read(make([]byte, 1))
	return err == nil
}

func (s *server) stop(signal os.Signal) {
	_ = s.process.Process.Signal(signal)
	_ = s.process.Wait()
}

func (s *server) restart() error {
	s.stop(syscall.SIGTERM)
	return s.start()
}

// usage is what a server has used since it started. A dead one has used nothing.
type usage struct{ cpuMillis, residentKiB, peakKiB float64 }

func (s *server) usage() usage {
	process, _ := procfs.NewProc(s.process.Process.Pid)
	stat, _ := process.Stat()
	status, _ := process.NewStatus()
	return usage{stat.CPUTime() * 1000, float64(status.VmRSS) / 1024, float64(status.VmHWM) / 1024}
}

// moves is how many undercup has stored.
func (s *server) moves() (int, error) {
	response, err := http.Get("http://" + s.metrics + "/metrics")
	if err != nil {
		return 0, err
	}
	defer response.Body.Close()
	for lines := bufio.NewScanner(response.Body); lines.Scan(); {
		if count, ok := strings.CutPrefix(lines.Text(), "undercup_moves_total "); ok {
			n, err := strconv.ParseFloat(count, 64)
			return int(n), err
		}
	}
	return 0, errors.New("the metrics have no count of moves")
}

// patience is how long anything is waited for.
const patience = 20 * time.Second

func eventually(done func() bool) bool {
	for deadline := time.Now().Add(patience); !done(); time.Sleep(10 * time.Millisecond) {
		if time.Now().After(deadline) {
			return false
		}
	}
	return true
}
