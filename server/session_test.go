package server

import (
	"fmt"
	"net/netip"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	gossh "golang.org/x/crypto/ssh"

	"undercup/e2e/sshtest"
)

func TestASessionCarriesItsOutputAndStatus(t *testing.T) {
	r := start(t)
	client := r.dial(nil)
	assert.Equal(t, sshtest.Result{Stderr: "no", Status: 3}, client.Run(t, "fail"))
	assert.Equal(t, sshtest.Result{Stdout: "ready\na\r\nb\n"}, client.RunWithInput(t, "", "a\r\nb\n"))
}

func TestInvitationsNameThePublicAddressOrElseTheOneReached(t *testing.T) {
	r := start(t)
	assert.Equal(t, r.address, r.who(r.dial(nil)).Host)

	r = newRig(t, Config{PublicAddress: "play.example.com"}).start()
	assert.Equal(t, "play.example.com", r.who(r.dial(nil)).Host)
}

func TestWhatAClientNamesIsBounded(t *testing.T) {
	r := start(t)
	client := sshtest.Dialer{User: "a" + strings.Repeat("é", 5000)}.Dial(t, r.address)
	assert.Equal(t, "a"+strings.Repeat("é", 31), r.who(client).User)

	assert.Equal(t, 0, client.Run(t, strings.Repeat("x", mostCommandBytes)).Status)
	result := client.Run(t, strings.Repeat("x", mostCommandBytes+1))
	assert.Equal(t, 1, result.Status)
	assert.Contains(t, result.Stderr, "limit: command-length")
}

func TestAPanicEndsThatConnectionAlone(t *testing.T) {
	r := start(t)
	bystander := r.sit(r.dial(nil), "")
	assert.Equal(t, sshtest.Dropped, r.dial(nil).Run(t, "panic").Status)
	echoes(t, bystander)
}

func TestClosingTheChannelEndsTheSessionButNotTheConnection(t *testing.T) {
	r := start(t)
	client := r.dial(nil)
	r.sit(client, "deaf").Close()
	r.awaitEnd("deaf")
	echoes(t, r.sit(client, ""))
}

func TestClosingTheConnectionWithInputPendingEndsEverything(t *testing.T) {
	r := start(t)
	client := r.dial(nil)
	r.sit(client, "deaf").Send("never read")
	assert.Equal(t, 0, client.Lines(t, "leave-reader").Wait())
	client.Close()
	r.awaitEmpty()
}

func TestResizesNeverBlock(t *testing.T) {
	r := start(t)
	channel, requests, err := r.dial(nil).OpenChannel("session", nil)
	require.NoError(t, err)
	go gossh.DiscardRequests(requests)
	ask := func(name string, payload any) bool {
		ok, err := channel.SendRequest(name, true, gossh.Marshal(payload))
		require.NoError(t, err)
		return ok
	}
	type window struct{ Columns, Rows, Width, Height uint32 }

	assert.False(t, ask("window-change", window{Columns: 1}), "there is no terminal yet")
	assert.False(t, ask("pty-req", struct{ Name string }{"cut short"}))
	assert.True(t, ask("pty-req", struct {
		Name          string
		Columns, Rows uint32
	}{Name: "vt100"}))
	for columns := range uint32(51) {
		assert.True(t, ask("window-change", window{Columns: columns, Rows: 20}))
	}
	assert.True(t, ask("exec", struct{ Command string }{"sizes"}))
	assert.False(t, ask("exec", struct{ Command string }{"who"}), "a channel runs one command")

	var name string
	var width, height int
	_, err = fmt.Fscanf(channel, "%s %d by %d", &name, &width, &height)
	require.NoError(t, err)
	assert.Equal(t, "vt100 50 20", fmt.Sprint(name, " ", width, height))
}

func TestTheLatestSizeReachesTheSession(t *testing.T) {
	r := start(t)
	client := r.dial(nil)
	screen := client.Screen(t, "sizes", 80, 24)
	screen.WaitFor("xterm-256color 80 by 24")
	deaf := client.Screen(t, "deaf", 80, 24)
	for width := 50; width <= 100; width++ {
		deaf.Resize(width, 30)
		screen.Resize(width, 30)
	}
	screen.WaitFor("100 by 30")
}

func TestAConnectionCarriesAFewSessionsAtATime(t *testing.T) {
	r := start(t)
	client := r.dial(nil)
	for range 5 * mostChannels {
		require.Equal(t, 3, client.Run(t, "fail").Status)
	}
	r.eventually(r.noChannels)
	for range mostChannels {
		r.sit(client, "")
	}
	_, err := client.NewSession()
	assert.ErrorContains(t, err, "limit: channels")
}

func TestOnlyAFewVariablesAreTaken(t *testing.T) {
	session, err := start(t).dial(nil).NewSession()
	require.NoError(t, err)
	for range mostVariables {
		require.NoError(t, session.Setenv("TMUX", "1"))
	}
	require.Error(t, session.Setenv("TMUX", "1"))
	output, err := session.Output("count")
	require.NoError(t, err)
	assert.Equal(t, "0", string(output))
}

func TestNothingIsForwarded(t *testing.T) {
	r := start(t)
	client := r.dial(nil)
	_, err := client.Dial("tcp", r.address)
	require.ErrorContains(t, err, "forwards nothing")
	_, err = client.Listen("tcp", "127.0.0.1:0")
	require.Error(t, err)
	session, err := client.NewSession()
	require.NoError(t, err)
	assert.Error(t, session.RequestSubsystem("sftp"))
}

// RFC 4254 lets a server ignore signals (6.9), and allows one program a channel (6.5).
func TestASessionOutlastsRequestsThatItRefuses(t *testing.T) {
	session, err := start(t).dial(nil).NewSession()
	require.NoError(t, err)
	in, err := session.StdinPipe()
	require.NoError(t, err)
	var out strings.Builder
	session.Stdout = &out
	require.NoError(t, session.Start("count"))

	for name, text := range map[string]string{"signal": "KILL", "exec": "fail", "shell": "", "break": ""} {
		taken, err := session.SendRequest(name, true, gossh.Marshal(struct{ Text string }{text}))
		require.NoError(t, err)
		assert.False(t, taken, name)
	}
	_, err = in.Write([]byte("abc"))
	require.NoError(t, err)
	require.NoError(t, in.Close())
	require.NoError(t, session.Wait())
	assert.Equal(t, "3", out.String(), "output goes on after the client's EOF")
}

func TestRequestsWithoutEndCloseTheConnection(t *testing.T) {
	for name, request := range map[string]func(*sshtest.Client, *gossh.Session){
		"global":  func(c *sshtest.Client, _ *gossh.Session) { _, _, _ = c.SendRequest("x", false, nil) },
		"channel": func(_ *sshtest.Client, s *gossh.Session) { _ = s.WindowChange(1, 1) },
		"open":    func(c *sshtest.Client, _ *gossh.Session) { _, _, _ = c.OpenChannel("x11", nil) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := start(t)
			client := r.dial(nil)
			session, err := client.NewSession()
			require.NoError(t, err)
			_, err = session.StdinPipe()
			require.NoError(t, err)
			require.NoError(t, session.Start("count"))
			for range 10 * requestRate.Amount {
				request(client, session)
			}
			r.awaitEmpty()
		})
	}
}

func TestABanKeepsOutAllButAdmins(t *testing.T) {
	admin := sshtest.NewKey()
	r := newRig(t, Config{Access: access(t, writeFile(t, admin.AuthorizedLine()), "")})
	r.house.banned = netip.MustParsePrefix("127.0.0.1/32")
	r.start()

	assert.Equal(t, sshtest.Result{Stderr: "undercup: you are banned\n", Status: 1}, r.dial(nil).Run(t, "who"))
	screen := r.dial(sshtest.NewKey()).Screen(t, "", 80, 24)
	assert.Equal(t, 1, screen.Wait())
	assert.Equal(t, "undercup: you are banned\r\n", screen.Stderr())
	assert.True(t, r.who(r.dial(admin)).Admin)
}
