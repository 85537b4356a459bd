package server

import (
	"context"
	"errors"
	"fmt"
	"net"
	"os"
	"strings"
	"syscall"
)

// Listen opens the address that a flag names. Its errors say what to do.
func Listen(flag, address string) (net.Listener, error) {
	// Go would pick any port, and an environment variable that is empty beats a default.
	if address == "" || strings.HasSuffix(address, ":") {
		return nil, withCure(fmt.Errorf("%q names no port", address), flag, address)
	}
	// SSH keepalives pass through proxies, so TCP's own would add nothing.
	config := net.ListenConfig{KeepAlive: -1}
	l, err := config.Listen(context.Background(), "tcp", address)
	if err != nil {
		return nil, withCure(err, flag, address)
	}
	return l, nil
}

func withCure(err error, flag, address string) error {
	switch {
	case errors.Is(err, syscall.EADDRINUSE):
		return fmt.Errorf("%s is already in use: stop the program that holds it, or choose another port with %s", address, flag)
	case errors.Is(err, os.ErrPermission):
		return fmt.Errorf("this user may not listen on %s: choose a port above 1023 with %s, or grant CAP_NET_BIND_SERVICE as the packaged systemd unit does", address, flag)
	}
	return fmt.Errorf("%w: give %s a free port, as :PORT or HOST:PORT", err, flag)
}

// listener accepts no faster than logins finish, so that a rush waits in the
// kernel's queue, where it costs no memory and no descriptors.
type listener struct {
	net.Listener
	server *Server
}

func (l listener) Accept() (net.Conn, error) {
	socket, err := l.Listener.Accept()
	if err != nil {
		return nil, err
	}
	l.server.gate.makeRoom()
	return newConnection(l.server, socket), nil
}
