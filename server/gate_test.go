package server

import (
	"bytes"
	"fmt"
	"io"
	"log/slog"
	"net"
	"net/netip"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/pires/go-proxyproto"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/e2e/sshtest"
	"undercup/limit"
)

func assertRefused(t *testing.T, result sshtest.Result, name limit.Name) {
	t.Helper()
	assert.Equal(t, 1, result.Status)
	assert.Contains(t, result.Stderr, fmt.Sprintf("(limit: %s)", name))
}

func TestAFullServerLetsInOnlyAdminsAndThoseWithSeats(t *testing.T) {
	admin, seated := sshtest.NewKey(), sshtest.NewKey()
	r := newRig(t, Config{MaxSessions: 1, Access: access(t, writeFile(t, admin.AuthorizedLine()), "")})
	r.house.seated = seated.Fingerprint()
	r.start()
	r.sit(r.dial(nil), "")

	assertRefused(t, r.dial(nil).Run(t, "resume WRONG"), sessionsLimit)
	assertRefused(t, r.dial(sshtest.NewKey()).Run(t, ""), sessionsLimit)
	r.sit(r.dial(admin), "")
	r.sit(r.dial(nil), "resume TOKEN")
	for range mostReturns {
		r.sit(r.dial(seated), "")
	}
	assertRefused(t, r.dial(seated).Run(t, ""), sessionsLimit)
}

func TestAnAddressHasItsShareOfSessions(t *testing.T) {
	r := newRig(t, Config{MaxPerAddress: 2}).start()
	shared := r.dial(nil)
	first := r.sit(shared, "")
	r.sit(shared, "")

	assertRefused(t, r.dial(nil).Run(t, ""), perAddressLimit)
	r.sit(sshtest.Dialer{From: "127.0.0.2"}.Dial(t, r.address), "")
	first.CloseInput()
	first.Wait()
	r.sit(r.dial(nil), "")
}

func TestSixtyFourColleaguesMeetNoLimit(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{MaxSessions: 64}).start()
	clients, errs := make([]*sshtest.Client, 64), make([]error, 64)
	var joining sync.WaitGroup
	for i := range clients {
		joining.Go(func() { clients[i], errs[i] = sshtest.Dialer{Key: sshtest.NewKey()}.Connect(r.address) })
	}
	joining.Wait()
	for i, client := range clients {
		require.NoError(t, errs[i])
		r.sit(client, "")
	}
}

func assertClosedByServer(t *testing.T, socket net.Conn) {
	t.Helper()
	_, err := io.Copy(io.Discard, socket)
	assert.NoError(t, err)
}

func TestASilentConnectionIsClosed(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	r.patience.greeting = soon
	r.start()
	silent, greeter := r.socket(""), r.socket("")
	fmt.Fprint(greeter, "SSH-2.0-scanner\r\n")
	assertClosedByServer(t, silent)
	assertClosedByServer(t, greeter)
}

func TestALoginHasLongerThanAGreetingButNotForEver(t *testing.T) {
	t.Parallel()
	r := newRig(t, Config{})
	r.patience.greeting, r.patience.login = 5*soon, 10*soon
	r.start()
	player, idler := r.sit(r.dial(nil), ""), r.dial(nil)

	assertClosedByServer(t, r.socket(""))
	_, err := idler.NewSession()
	require.NoError(t, err)
	require.ErrorIs(t, idler.Wait(), io.EOF)
	echoes(t, player)
}

func TestOneAddressHasItsShareOfLogins(t *testing.T) {
	r := newRig(t, Config{MaxPerAddress: 20}).start()
	for range 20 {
		_, err := r.socket("").Read(make([]byte, 1))
		require.NoError(t, err)
	}
	_, err := sshtest.Dialer{}.Connect(r.address)
	require.ErrorContains(t, err, "limit: logins-per-address")
	r.sit(sshtest.Dialer{From: "127.0.0.2"}.Dial(t, r.address), "")
}

func TestOneAddressCannotConnectWithoutEnd(t *testing.T) {
	r := newRig(t, Config{})
	rate := connectionRate(1)
	rate.Amount, rate.Per = 2, time.Hour
	r.gate.arrivals = limit.NewBudget(rate)
	r.start()
	r.dial(nil)
	r.dial(nil)
	_, err := sshtest.Dialer{}.Connect(r.address)
	assert.ErrorContains(t, err, "limit: connection-rate")
}

func TestScannersCannotCrowdPlayersOutNorFillTheLog(t *testing.T) {
	var log bytes.Buffer
	defer slog.SetDefault(slog.Default())
	slog.SetDefault(slog.New(slog.NewTextHandler(&log, nil)))
	r := newRig(t, Config{})
	r.gate.maxWaiting, r.patience.crowded = 20, soon
	r.start()
	player := r.sit(r.dial(nil), "")
	readingTheFingerprint := r.dial(nil)

	for i := range 60 {
		scanner := r.socket(fmt.Sprintf("127.0.1.%d", i%3+1))
		if i%2 == 0 {
			fmt.Fprint(scanner, strings.Repeat("GET / HTTP/1.1\r\n", 10))
		}
	}

	r.eventually(func() bool { _, crowded := r.gate.idler(); return crowded })
	r.sit(readingTheFingerprint, "")
	r.sit(r.dial(nil), "")
	echoes(t, player)
	assert.LessOrEqual(t, len(r.gate.connections()), 20+3)
	assert.Empty(t, log.String())
}

func TestOnlyATrustedProxyNamesItsClients(t *testing.T) {
	r := newRig(t, Config{TrustedProxies: []netip.Prefix{netip.MustParsePrefix("127.0.0.2/32")}}).start()
	command := proxyproto.PROXY
	through := func(proxy string, version byte, client, reached string) visitor {
		address := func(text string) net.Addr { return net.TCPAddrFromAddrPort(netip.MustParseAddrPort(text)) }
		header := proxyproto.HeaderProxyFromAddrs(version, address(client), address(reached))
		header.Command = command
		if version == 2 {
			require.NoError(t, header.SetTLVs([]proxyproto.TLV{{Type: proxyproto.PP2_TYPE_NOOP, Value: make([]byte, 500)}}))
		}
		socket := r.socket(proxy)
		_, err := header.WriteTo(socket)
		require.NoError(t, err)
		conn, err := sshtest.Handshake(socket, sshtest.Dialer{}.Config())
		require.NoError(t, err)
		return r.who(conn)
	}

	v := through("127.0.0.2", 1, "192.0.2.7:5000", "198.51.100.1:22")
	assert.Equal(t, "192.0.2.7/32", v.Address.String())
	assert.Equal(t, "198.51.100.1", v.Host)

	v = through("127.0.0.2", 2, "[2001:db8:1:2:3::4]:5000", "[2001:db8::1]:2222")
	assert.Equal(t, "2001:db8:1:2::/64", v.Address.String())
	assert.Equal(t, "[2001:db8::1]:2222", v.Host)

	v = through("127.0.0.3", 1, "192.0.2.7:5000", "198.51.100.1:22")
	assert.Equal(t, "127.0.0.3/32", v.Address.String())

	command = proxyproto.LOCAL
	v = through("127.0.0.2", 2, "192.0.2.7:5000", "198.51.100.1:22")
	assert.Equal(t, "127.0.0.2/32", v.Address.String(), "the proxy speaks for itself")

	_, err := sshtest.Dialer{From: "127.0.0.2"}.Connect(r.address)
	assert.ErrorContains(t, err, "must send a PROXY protocol header")
}
