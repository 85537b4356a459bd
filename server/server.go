// Package server is the SSH layer: the host key, who may connect, the limits
// on connections, and a clean stop. It hands each session to a House, and
// knows nothing of tables or screens.
package server

import (
	"context"
	"errors"
	"net"
	"net/netip"
	"slices"
	"time"

	"charm.land/ssh"
	"charm.land/wish/v2"
	gossh "golang.org/x/crypto/ssh"

	"undercup/player"
	"undercup/session"
)

// House is what people come for.
type House interface {
	// Serve runs one session until ctx ends, and returns its exit status.
	Serve(ctx context.Context, c session.Client) int
	// Banned says why someone may not come in, or returns nil.
	Banned(player.Origin) error
	// HoldsSeat and Resumes tell whom a full server still lets in.
	HoldsSeat(player.Key) bool
	Resumes(command string) bool
}

// Config is what the host chose.
type Config struct {
	HostKey        gossh.Signer
	Access         *Access
	PublicAddress  string
	MaxSessions    int
	MaxPerAddress  int
	TrustedProxies []netip.Prefix
}

// Server serves a House over SSH.
type Server struct {
	config   Config
	house    House
	patience patience
	gate     *gate
	wish     *ssh.Server
	born     time.Time

	sessions    context.Context
	endSessions context.CancelFunc
}

type connectionKey struct{}

// New returns a server that is ready to Serve.
func New(config Config, house House) (*Server, error) {
	s := &Server{config: config, house: house, patience: usualPatience, gate: newGate(config), born: time.Now()}
	s.sessions, s.endSessions = context.WithCancel(context.Background())
	var err error
	s.wish, err = wish.NewServer(wish.WithVersion("undercup"), wish.WithPublicKeyAuth(s.acceptKey), s.configure)
	return s, err
}

// configure replaces Wish's session handler, which takes requests without
// limit, hangs on an early resize and outlives its channel.
func (s *Server) configure(w *ssh.Server) error {
	w.AddHostKey(s.config.HostKey)
	w.ServerConfigCallback = s.handshakeConfig
	w.ConnCallback = func(ctx ssh.Context, socket net.Conn) net.Conn {
		c := socket.(*connection)
		if !c.greet() {
			return nil
		}
		ctx.SetValue(connectionKey{}, c)
		return c
	}
	w.ChannelHandlers = map[string]ssh.ChannelHandler{
		"default": func(_ *ssh.Server, peer *gossh.ServerConn, offer gossh.NewChannel, ctx ssh.Context) {
			connectionOf(ctx).serveChannel(peer, signingKey(ctx), offer)
		},
	}
	w.RequestHandlers = map[string]ssh.RequestHandler{
		"default": func(ctx ssh.Context, _ *ssh.Server, _ *gossh.Request) (bool, []byte) {
			connectionOf(ctx).countRequest()
			return false, nil
		},
	}
	return nil
}

func connectionOf(ctx ssh.Context) *connection { return ctx.Value(connectionKey{}).(*connection) }

// Serve takes connections from l until it is closed.
func (s *Server) Serve(l net.Listener) error {
	if err := s.wish.Serve(listener{l, s}); !errors.Is(err, net.ErrClosed) {
		return err
	}
	return nil
}

// Close ends every connection within three seconds. Sessions get a moment to
// end by themselves, and another to restore their terminals once told to.
func (s *Server) Close() {
	s.await(s.noChannels)
	s.endSessions()
	s.await(s.noChannels)
	for _, c := range s.gate.shut() {
		c.hangUp()
	}
	s.await(func() bool { return s.gate.openSessions() == 0 })
}

func (s *Server) noChannels() bool {
	return !slices.ContainsFunc(s.gate.connections(), func(c *connection) bool { return len(c.openChannels()) > 0 })
}

func (s *Server) await(done func() bool) {
	for deadline := time.Now().Add(s.patience.farewell); !done() && time.Now().Before(deadline); {
		time.Sleep(glance)
	}
}

// Reload reads the admins and members again, and hangs up on those who may no
// longer connect. If a file is bad, the lists stay as they were.
func (s *Server) Reload() error {
	if err := s.config.Access.reload(); err != nil {
		return err
	}
	for _, c := range s.gate.connections() {
		for _, ch := range c.openChannels() {
			if !s.config.Access.allows(ch.origin.Key) || ch.origin.Admin && !s.config.Access.isAdmin(ch.origin.Key) {
				c.hangUp()
			}
		}
	}
	return nil
}
