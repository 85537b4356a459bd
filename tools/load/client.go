package main

import (
	"crypto/ed25519"
	"fmt"
	"io"
	"net"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"
)

// visit is how a client connects, and what it does then.
type visit struct {
	command string
	// With no window the client is in line mode.
	window window
	slow   bool
	plays  bool
}

// display takes in a server's output, as a person's terminal or a script would.
type display interface {
	io.Writer
	sight() sight
	// move returns the input that makes a move, on the client's turn.
	move() string
}

// client is one person, with their own key and address.
type client struct {
	visit
	crowd  *crowd
	number int
	key    ssh.Signer
	socket net.Conn
	input  io.Writer

	mu      sync.Mutex
	display display
	seen    sight
	heardAt time.Time
}

func newKey() (ssh.Signer, error) {
	_, private, err := ed25519.GenerateKey(nil)
	if err != nil {
		return nil, err
	}
	return ssh.NewSignerFromKey(private)
}

// connect returns when the first screen has come.
func (c *client) connect() (err error) {
	dialer := net.Dialer{KeepAlive: -1, LocalAddr: &net.TCPAddr{IP: net.IPv4(127, 1, byte(c.number/250), byte(c.number%250+1))}}
	if c.socket, err = dialer.Dial("tcp", c.crowd.server.address); err != nil {
		return err
	}
	if c.slow {
		c.socket = slowLink(c.socket)
	}
	defer func() {
		if err != nil {
			_ = c.socket.Close()
		}
	}()
	_ = c.socket.SetDeadline(time.Now().Add(6 * patience))
	session, err := c.openSession()
	if err != nil {
		return err
	}
	c.display = &lines{}
	if c.window != (window{}) {
		c.display = newScreen(c.window)
		if err := session.RequestPty("xterm-256color", c.window.height, c.window.width, nil); err != nil {
			return err
		}
	}
	// The pipes fail only once the session has started.
	c.input, _ = session.StdinPipe()
	output, _ := session.StdoutPipe()
	refusal, _ := session.StderrPipe()
	if c.command == "" {
		err = session.Shell()
	} else {
		err = session.Start(c.command)
	}
	if err != nil {
		return err
	}
	buffer := make([]byte, 8<<10)
	if !c.read(output, buffer) {
		why, _ := io.ReadAll(refusal)
		return fmt.Errorf("%q was refused: %s", c.command, why)
	}
	c.crowd.readers.Go(func() {
		for c.read(output, buffer) {
		}
		c.crowd.drops.Add(1)
	})
	return c.socket.SetDeadline(time.Time{})
}

func (c *client) openSession() (*ssh.Session, error) {
	conn, channels, requests, err := ssh.NewClientConn(c.socket, c.crowd.server.address, &ssh.ClientConfig{
		User: "load", Auth: []ssh.AuthMethod{ssh.PublicKeys(c.key)},
		HostKeyCallback: ssh.InsecureIgnoreHostKey(), // The server is our own child.
	})
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(conn, channels, requests).NewSession()
}

// read takes the next output, and reports whether there was any.
func (c *client) read(output io.Reader, buffer []byte) bool {
	n, err := output.Read(buffer)
	if err != nil {
		return false
	}
	c.crowd.bytes.Add(int64(n))
	c.mu.Lock()
	defer c.mu.Unlock()
	c.heardAt = time.Now()
	if c.plays || c.seen.table == "" {
		_, _ = c.display.Write(buffer[:n])
		was := c.seen
		if c.seen = c.display.sight(); c.plays && c.seen != was {
			c.react(was)
		}
	}
	return true
}

// press ignores a closed connection, which counts as a drop.
func (c *client) press(keys string) { _, _ = io.WriteString(c.input, keys) }

func (c *client) lastHeard() time.Time {
	c.mu.Lock()
	defer c.mu.Unlock()
	return c.heardAt
}

// code is that of the table or tournament on show, once there is one.
func (c *client) code() (code string) {
	eventually(func() bool {
		c.mu.Lock()
		defer c.mu.Unlock()
		code = c.seen.table
		return code != ""
	})
	return code
}
