package main

import (
	"cmp"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"os/signal"
	"strings"
	"syscall"

	"golang.org/x/crypto/ssh"

	"undercup/lobby"
	"undercup/server"
	"undercup/session"
	"undercup/session/invite"
	"undercup/store"
)

func (c *serveCommand) Run() (err error) {
	slog.SetDefault(slog.New(slog.NewTextHandler(os.Stderr, &slog.HandlerOptions{Level: c.LogLevel})))
	signals := make(chan os.Signal, 4)
	signal.Notify(signals, os.Interrupt, syscall.SIGTERM, syscall.SIGHUP)

	config, err := c.config()
	if err != nil {
		return err
	}
	door, err := server.Listen("--listen", c.Listen)
	if err != nil {
		return err
	}
	defer door.Close()
	db, err := store.Open(c.Data)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, db.Close()) }()
	if config.HostKey, err = c.hostKey(db); err != nil {
		return err
	}
	failed := make(chan error, 2)
	if c.Metrics != "" && c.Metrics != "off" {
		l, err := server.Listen("--metrics", c.Metrics)
		if err != nil {
			return err
		}
		defer l.Close()
		go func() { failed <- server.Metrics().Serve(l) }()
		fmt.Printf("Metrics at    http://%s/metrics\n", l.Addr())
	}

	hall, err := lobby.Open(lobby.Config{Store: db})
	if err != nil {
		return err
	}
	srv, err := server.New(config, session.NewHouse(hall, db))
	if err == nil {
		go func() { failed <- srv.Serve(door) }()
		announce(config, door.Addr().(*net.TCPAddr))
		err = awaitStop(srv, signals, failed)
		defer srv.Close()
	}
	// The lobby closes before the connections do, so that it can tell the players.
	door.Close()
	hall.Close()
	return err
}

func (c *serveCommand) config() (server.Config, error) {
	config := server.Config{PublicAddress: c.PublicAddress, MaxPerAddress: c.MaxPerAddress}
	for _, proxy := range c.TrustedProxy {
		config.TrustedProxies = append(config.TrustedProxies, netip.Prefix(proxy))
	}
	var err error
	if config.Access, err = server.ReadAccess(c.Admins, *cmp.Or(c.Members, new(""))); err != nil {
		return config, err
	}
	capacity, err := server.Capacity()
	config.MaxSessions = *cmp.Or(c.MaxSessions, &capacity)
	if err == nil && config.MaxSessions > capacity {
		slog.Warn("--max-sessions is more than memory and the open-file limit hold", "hold", capacity)
	}
	return config, err
}

func announce(config server.Config, at *net.TCPAddr) {
	host := at.String()
	if at.IP.IsUnspecified() {
		host = fmt.Sprint("localhost:", at.Port)
	}
	fmt.Printf("Listening on  %s, for up to %d sessions\n", at, config.MaxSessions)
	fmt.Printf("Connect with  %s\n", strings.TrimSpace(invite.Command(cmp.Or(config.PublicAddress, host), "")))
	fmt.Printf("Host key      %s\n", ssh.FingerprintSHA256(config.HostKey.PublicKey()))
}

func awaitStop(srv *server.Server, signals <-chan os.Signal, failed <-chan error) error {
	for {
		select {
		case err := <-failed:
			return err
		case received := <-signals:
			if received != syscall.SIGHUP {
				slog.Info("stopping", "signal", received)
				return nil
			}
			if err := srv.Reload(); err != nil {
				slog.Error("admins and members are as they were", "cause", err)
			} else {
				slog.Info("read admins and members again")
			}
		}
	}
}
