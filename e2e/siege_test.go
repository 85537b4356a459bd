package e2e

import (
	"bytes"
	"context"
	"flag"
	"fmt"
	"io"
	"math/rand/v2"
	"net/http"
	"regexp"
	"strconv"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"undercup/e2e/sshtest"
)

var siegeFor = flag.Duration("siege", 0, "keep the siege test's ordinary table playing rematches for this long")

// A nuisance misbehaves on one session, until it is done or its connection closes.
type nuisance struct {
	command string
	pty     bool
	do      func(session *ssh.Session, in io.Writer, out io.Reader)
}

func repeating(text string) func(*ssh.Session, io.Writer, io.Reader) {
	return func(_ *ssh.Session, in io.Writer, out io.Reader) {
		go func() { _, _ = io.Copy(io.Discard, out) }()
		keepSending(in, text)
	}
}

func keepSending(in io.Writer, text string) {
	for err := error(nil); err == nil; _, err = io.WriteString(in, text) {
	}
}

// nuisances are the ways to misbehave. Some watch the table with this code.
func nuisances(code string) map[string]nuisance {
	return map[string]nuisance{
		"stall":           {"watch " + code, false, func(_ *ssh.Session, in io.Writer, _ io.Reader) { keepSending(in, "rules\n") }},
		"stall on screen": {"play", true, func(_ *ssh.Session, in io.Writer, _ io.Reader) { keepSending(in, "?q") }},
		"flood keys":      {"new --bots 3", true, repeating("\x1b[A\x9bMabc\x1b[8;500;500t\x1b[C\r")},
		"flood moves":     {"new --bots 1 --level hard --pace instant --json", false, repeating("bid 1 2\nliar\nrematch\n")},
		"flood talk":      {"watch " + code, false, repeating("say " + strings.Repeat("骰", 300) + "\n")},
		"endless line":    {"play mexico", false, repeating(strings.Repeat("x", 4096))},
		"paste":           {"", true, repeating("\x1b[200~" + strings.Repeat("l\rq\ry\r", 1000))},
		"resize": {"play poker", true, func(session *ssh.Session, _ io.Writer, out io.Reader) {
			go func() { _, _ = io.Copy(io.Discard, out) }()
			for session.WindowChange(rand.IntN(70_000), rand.IntN(300)) == nil {
			}
		}},
		"reconnect": {"new", true, func(_ *ssh.Session, _ io.Writer, out io.Reader) { _, _ = out.Read(make([]byte, 1)) }},
	}
}

// visit runs the nuisance once. Being refused or dropped is no failure.
func (n nuisance) visit(ctx context.Context, address, from string) bool {
	dialer := sshtest.Dialer{From: from}
	if rand.IntN(2) == 0 {
		dialer.Key = sshtest.NewKey()
	}
	client, err := dialer.Connect(address)
	if err != nil {
		return false
	}
	defer client.Close()
	// Most hold on for longer than the server waits for a stalled client.
	ctx, cancel := context.WithTimeout(ctx, rand.N(2*time.Minute))
	defer cancel()
	context.AfterFunc(ctx, func() { client.Close() })
	session, err := client.NewSession()
	if err != nil {
		return false
	}
	in, _ := session.StdinPipe()
	out, _ := session.StdoutPipe()
	if n.pty && session.RequestPty("xterm", 24, 80, nil) != nil || session.Start(n.command) != nil {
		return false
	}
	n.do(session, in, out)
	return true
}

func TestATableFinishesItsGameUnderSiege(t *testing.T) {
	t.Parallel()
	server := sshtest.Start(t, "--metrics", "127.0.0.1:0")
	// Each open table is one goroutine, and outlives its connections by design.
	busy := func() float64 { return metric(t, server, "go_goroutines") - metric(t, server, "undercup_tables") }
	players := []*witness{{key: sshtest.NewKey()}, {key: sshtest.NewKey()}, {}}
	players[0].sit(t, server, "new --pace instant --turn off")
	code := players[0].latest().Table
	for _, p := range players[1:] {
		p.sit(t, server, "join "+code)
	}
	goroutines, resident := busy(), metric(t, server, "process_resident_memory_bytes")

	ctx, stop := context.WithCancel(t.Context())
	var besiegers, arrived sync.WaitGroup
	var visits atomic.Int64
	addresses := 0
	for _, n := range nuisances(code) {
		for range 2 {
			addresses++
			from := fmt.Sprint("127.9.0.", addresses)
			arrived.Add(1)
			begun, do := sync.OnceFunc(arrived.Done), n.do
			n := nuisance{n.command, n.pty, func(s *ssh.Session, in io.Writer, out io.Reader) { begun(); do(s, in, out) }}
			besiegers.Go(func() {
				for ctx.Err() == nil {
					if n.visit(ctx, server.Address, from) {
						visits.Add(1)
					}
				}
			})
		}
	}
	arrived.Wait()

	games, peak := 0, 0.0
	for until := time.Now().Add(*siegeFor); games < 3 || time.Now().Before(until); games++ {
		last := players[0].latest().ID
		players[0].lines.Send("start")
		var playing sync.WaitGroup
		for _, p := range players {
			playing.Go(func() {
				for p.latest().ID == last && p.see() {
				}
				p.finish()
				p.seen = p.seen[len(p.seen)-1:]
			})
		}
		playing.Wait()
		for _, p := range players {
			require.Equal(t, "over", p.latest().Phase, p.lines.Stderr())
		}
		peak = max(peak, metric(t, server, "process_resident_memory_bytes"))
		if *siegeFor > 0 {
			// Ordinary players stay well within the limit on stored games.
			<-time.After(time.Second)
		}
	}
	stop()
	besiegers.Wait()

	require.EventuallyWithT(t, func(t *assert.CollectT) {
		assert.InDelta(t, len(players), metric(t, server, "undercup_sessions"), 0)
		assert.LessOrEqual(t, busy(), goroutines+2)
	}, 2*sshtest.Patience, 50*time.Millisecond)
	assert.NotContains(t, server.Log(), "level=ERROR")

	const mebibyte = 1 << 20
	if *siegeFor > 0 {
		// The collector of a quiet process runs every two minutes, and pools take two runs to empty.
		assert.EventuallyWithT(t, func(t *assert.CollectT) {
			assert.Less(t, metric(t, server, "process_resident_memory_bytes"), resident+32*mebibyte)
		}, 5*time.Minute, time.Second)
	}
	t.Logf("%d games, %d visits, %.0f tables left; goroutines beside tables %.0f → %.0f; resident MiB %.0f → %.0f at the peak → %.0f",
		games, visits.Load(), metric(t, server, "undercup_tables"), goroutines, busy(),
		resident/mebibyte, peak/mebibyte, metric(t, server, "process_resident_memory_bytes")/mebibyte)
}

func metric(t require.TestingT, server *sshtest.Server, name string) float64 {
	response, err := http.Get(server.MetricsURL)
	require.NoError(t, err)
	defer response.Body.Close()
	var page bytes.Buffer
	_, err = page.ReadFrom(response.Body)
	require.NoError(t, err)
	found := regexp.MustCompile(`(?m)^` + name + ` (\S+)$`).FindStringSubmatch(page.String())
	require.NotNil(t, found, name)
	value, err := strconv.ParseFloat(found[1], 64)
	require.NoError(t, err)
	return value
}
