package server

import (
	"strings"
	"testing"
	"time"

	"charm.land/ssh"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	gossh "golang.org/x/crypto/ssh"

	"undercup/e2e/sshtest"
)

// lateOffer is accepted late, as on a busy machine.
type lateOffer struct {
	gossh.NewChannel
	gossh.Channel
	wait func()
}

func (o lateOffer) Accept() (gossh.Channel, <-chan *gossh.Request, error) {
	o.wait()
	return o.NewChannel.Accept()
}

func TestAFloodWhileAChannelOpensHarmsNothing(t *testing.T) {
	r := newRig(t, Config{})
	r.patience.stall = soon
	opening, dropped := make(chan struct{}), make(chan struct{})
	serve := r.wish.ChannelHandlers["default"]
	r.wish.ChannelHandlers["default"] = func(s *ssh.Server, peer *gossh.ServerConn, offer gossh.NewChannel, ctx ssh.Context) {
		serve(s, peer, lateOffer{offer, offer.(gossh.Channel), func() { close(opening); <-dropped }}, ctx)
	}
	client := r.start().dial(nil)
	go client.NewSession() //nolint:errcheck // it never opens
	<-opening
	defer close(dropped)

	var err error
	for range 10 {
		_, _, err = client.SendRequest("x", true, make([]byte, mostUnreadBytes/2))
	}
	assert.Error(t, err)
}

func TestASessionIsOpenedWithNothingAttached(t *testing.T) {
	_, _, err := start(t).dial(nil).OpenChannel("session", make([]byte, 1000))
	require.ErrorContains(t, err, "prohibited")
}

func TestAZeroInANewSizeIsIgnored(t *testing.T) {
	screen := start(t).dial(nil).Screen(t, "sizes", 100, 30)
	screen.WaitFor("100 by 30")
	screen.Resize(0, 40)
	assert.Eventually(t, func() bool { return strings.Contains(screen.Raw(), "100 by 40") }, sshtest.Patience, time.Millisecond)
}
