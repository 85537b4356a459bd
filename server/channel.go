package server

import (
	"context"
	"fmt"
	"slices"
	"strings"

	gossh "golang.org/x/crypto/ssh"

	"undercup/player"
	"undercup/session/term"
)

// channel is one SSH session channel. A connection has several when OpenSSH's
// ControlMaster shares it.
type channel struct {
	connection *connection
	origin     player.Origin
	user       string
	input      input

	// Only the request loop changes these, and only before the session starts.
	started   bool
	command   string
	variables int
	terminal  *term.Terminal
	resized   chan term.Size

	size term.Size // the latest; only the request loop uses it
}

// serveChannel answers a channel's requests, and serves its session.
func (c *connection) serveChannel(peer *gossh.ServerConn, key gossh.PublicKey, offer gossh.NewChannel) {
	c.countRequest()
	// A session has no extra data (RFC 4254, section 6.1), and the library would keep it.
	if offer.ChannelType() != "session" || len(offer.ExtraData()) > 0 {
		_ = offer.Reject(gossh.Prohibited, "this server plays dice, and forwards nothing")
		return
	}
	ch := &channel{connection: c, origin: player.Origin{Address: c.address}, user: clip(peer.User())}
	if key != nil {
		ch.origin.Key, ch.origin.KeyType = fingerprint(key), key.Type()
		ch.origin.Admin = c.server.config.Access.isAdmin(ch.origin.Key)
	}
	// The channel is counted before the client learns that it may send.
	ch.input.emptyAt = c.received.Load()
	if !c.add(ch, peer) {
		why := channelsLimit.Refuse(fmt.Sprintf("one connection carries at most %d sessions: open another", mostChannels))
		_ = offer.Reject(gossh.ResourceShortage, why.Error())
		return
	}
	defer func() {
		if !ch.started { // or else the request loop removes it
			c.remove(ch)
		}
	}()
	wire, requests, err := offer.Accept()
	if err != nil {
		return
	}
	ch.input.channel = wire
	ch.input.accepted.Store(true)
	if ch.answerUntilStart(requests); !ch.started {
		return
	}
	// The session stays on this goroutine, whose stack has already grown.
	ctx, end := context.WithCancel(c.server.sessions)
	go func() {
		defer c.hangUpOnPanic()
		defer c.remove(ch)
		defer end()
		for request := range requests {
			ch.answer(request)
		}
	}()
	ch.run(ctx)
}

func (ch *channel) answerUntilStart(requests <-chan *gossh.Request) {
	for request := range requests {
		if ch.answer(request); ch.started {
			return
		}
	}
}

func (c *connection) add(ch *channel, peer gossh.Conn) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if len(c.channels) >= mostChannels {
		return false
	}
	c.peer, c.channels = peer, append(c.channels, ch)
	return true
}

func (c *connection) remove(ch *channel) {
	ch.input.ended.Store(true)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.channels = slices.DeleteFunc(c.channels, func(other *channel) bool { return other == ch })
}

// clip bounds a name that the client chose, and lets go of its packet.
func clip(name string) string {
	return strings.Clone(strings.ToValidUTF8(name[:min(len(name), mostNameBytes)], ""))
}
