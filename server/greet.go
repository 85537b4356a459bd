package server

import (
	"encoding/binary"
	"errors"
	"io"
	"net"
	"net/netip"
	"slices"
	"time"

	"github.com/pires/go-proxyproto"
	gossh "golang.org/x/crypto/ssh"

	"undercup/limit"
)

// greet finds where a connection comes from, and reports whether it may log in.
func (c *connection) greet() bool {
	from, err := c.locate()
	if err == nil {
		c.address = limit.AddressOf(from)
		err = c.server.gate.letIn(c, c.address)
	}
	if err != nil {
		c.turnAway(err)
		return false
	}
	if socket, ok := c.Conn.(*net.TCPConn); ok {
		_ = socket.SetWriteBuffer(sendBufferBytes)
	}
	return true
}

// locate believes a PROXY header from a trusted proxy alone, and insists on
// one: were the proxy to send none, its clients could send their own.
func (c *connection) locate() (netip.Addr, error) {
	from := addrPort(c.RemoteAddr()).Addr()
	c.reached = addrPort(c.LocalAddr())
	if !slices.ContainsFunc(c.server.config.TrustedProxies, func(p netip.Prefix) bool { return p.Contains(from) }) {
		return from, nil
	}
	header, err := proxyproto.Read(c.input)
	if err != nil {
		return from, errors.New("this address is a --trusted-proxy, and must send a PROXY protocol header")
	}
	// A LOCAL header is the proxy's own connection, whatever addresses it holds.
	if source, destination, ok := header.TCPAddrs(); ok && !header.Command.IsLocal() {
		from, c.reached = addrPort(source).Addr(), addrPort(destination)
	}
	return from, nil
}

func addrPort(address net.Addr) netip.AddrPort {
	tcp, _ := address.(*net.TCPAddr)
	at := tcp.AddrPort()
	return netip.AddrPortFrom(at.Addr().Unmap().WithZone(""), at.Port())
}

// host is where invitations send people.
func (c *connection) host() string {
	switch {
	case c.server.config.PublicAddress != "":
		return c.server.config.PublicAddress
	case c.reached.Port() == 22:
		return c.reached.Addr().String()
	}
	return c.reached.String()
}

// turnAway says why in a disconnect message, which clients print, and which
// needs no key exchange (RFC 4253, sections 6 and 11.1).
func (c *connection) turnAway(why error) {
	const tooManyConnections = 12
	message := gossh.Marshal(struct {
		Reason         uint32 `sshtype:"1"`
		Text, Language string
	}{Reason: tooManyConnections, Text: why.Error()})
	padding := 4 + (8-(len(message)+9)%8)%8
	packet := binary.BigEndian.AppendUint32([]byte("SSH-2.0-undercup\r\n"), uint32(1+len(message)+padding))

	_ = c.SetDeadline(time.Now().Add(c.server.patience.farewell))
	_, _ = c.Write(slices.Concat(packet, []byte{byte(padding)}, message, make([]byte, padding)))
	// To close with input unread would reset the connection and lose the message.
	_, _ = io.CopyN(io.Discard, c.input, mostUnreadBytes)
}
