// Package sshtest drives undercup as its users do: over real SSH on loopback,
// by commands, in line mode, or through a terminal emulator.
//
//	server := sshtest.Start(t)
//	screen := server.Dial(t, sshtest.NewKey()).Screen(t, "", 80, 24)
//	screen.WaitFor("Quick play")
//	screen.Press(sshtest.Enter)
//
// What takes a testing.TB fails the test on an error, and cleans up after it.
// Tools use Dialer.Connect, Build and Launch, which return errors instead.
package sshtest

import (
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"net"
	"net/netip"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"
)

// Patience is how long anything is waited for. It is long because only a
// failing test waits it out, and a busy machine should fail none.
const Patience = 30 * time.Second

// Dialer is who connects. The zero value is a guest at 127.0.0.1.
type Dialer struct {
	Key  *Key   // nil for a guest
	From string // a source address such as "127.0.0.2"
	User string
}

// Client is one SSH connection.
type Client struct{ *ssh.Client }

// Config signs in with the key, or else as a guest who will answer no question.
func (d Dialer) Config() *ssh.ClientConfig {
	auth := ssh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) { return nil, nil })
	if d.Key != nil {
		auth = ssh.PublicKeys(d.Key.Signer)
	}
	return &ssh.ClientConfig{
		User: cmp.Or(d.User, "tester"), Auth: []ssh.AuthMethod{auth}, HostKeyCallback: ssh.InsecureIgnoreHostKey(),
	}
}

// Socket opens a bare TCP connection to a loopback address.
func (d Dialer) Socket(address string) (net.Conn, error) {
	if to, err := netip.ParseAddrPort(address); err != nil || !to.Addr().IsLoopback() {
		return nil, fmt.Errorf("%s is not a loopback address and port", address)
	}
	dialer := net.Dialer{Timeout: Patience, KeepAlive: -1}
	if d.From != "" {
		dialer.LocalAddr = &net.TCPAddr{IP: net.ParseIP(d.From)}
	}
	return dialer.Dial("tcp", address)
}

// Connect logs in at a loopback address.
func (d Dialer) Connect(address string) (*Client, error) {
	socket, err := d.Socket(address)
	if err != nil {
		return nil, err
	}
	return Handshake(socket, d.Config())
}

// Handshake logs in over a socket that is already open.
func Handshake(socket net.Conn, config *ssh.ClientConfig) (*Client, error) {
	defer time.AfterFunc(Patience, func() { socket.Close() }).Stop()
	conn, channels, requests, err := ssh.NewClientConn(socket, socket.RemoteAddr().String(), config)
	if err != nil {
		return nil, err
	}
	return &Client{ssh.NewClient(conn, channels, requests)}, nil
}

// Dial is Connect for tests.
func (d Dialer) Dial(t testing.TB, address string) *Client {
	t.Helper()
	client, err := d.Connect(address)
	require.NoError(t, err)
	t.Cleanup(func() { client.Close() })
	return client
}

// Result is what a command left behind.
type Result struct {
	Stdout, Stderr string
	Status         int // Dropped if the connection ended first
}

// Dropped is the status of a session that ended without one.
const Dropped = -1

// Run runs a command to its end, with no terminal and no input.
func (c *Client) Run(t testing.TB, command string) Result {
	t.Helper()
	return c.RunWithInput(t, command, "")
}

// RunWithInput is Run with text on standard input.
func (c *Client) RunWithInput(t testing.TB, command, input string) Result {
	t.Helper()
	session, err := c.NewSession()
	require.NoError(t, err)
	defer session.Close()
	var stdout, stderr bytes.Buffer
	session.Stdin, session.Stdout, session.Stderr = bytes.NewBufferString(input), &stdout, &stderr
	require.NoError(t, start(session, command))
	deadline := time.AfterFunc(Patience, func() { c.Close() })
	status := exitStatus(session.Wait())
	require.True(t, deadline.Stop(), "%q did not end; it printed:\n%s%s", command, &stdout, &stderr)
	return Result{stdout.String(), stderr.String(), status}
}

func start(session *ssh.Session, command string) error {
	if command == "" {
		return session.Shell()
	}
	return session.Start(command)
}

func exitStatus(err error) int {
	if exit, ok := errors.AsType[*ssh.ExitError](err); ok {
		return exit.ExitStatus()
	}
	if _, ok := errors.AsType[*ssh.ExitMissingError](err); ok {
		return Dropped
	}
	// Any other error is from sending input to a command that had ended well.
	return 0
}
