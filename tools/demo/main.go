// Command demo plays two rounds against bots over real SSH, and writes what the
// terminal showed to standard output as an animated SVG.
package main

import (
	"errors"
	"io"
	"log"
	"os"
	"strings"
	"time"

	"github.com/charmbracelet/x/vt"

	"undercup/e2e/sshtest"
)

const (
	columns, rows = 80, 24
	// glance is how often the screen is looked at.
	glance = 100 * time.Millisecond
)

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	dir, err := os.MkdirTemp("", "undercup-demo")
	if err != nil {
		return err
	}
	defer os.RemoveAll(dir)
	server, err := sshtest.Launch(dir)
	if err != nil {
		return err
	}
	defer server.Kill()
	client, err := sshtest.Dialer{}.Connect(server.Address)
	if err != nil {
		return err
	}
	defer client.Close()
	session, err := client.NewSession()
	if err != nil {
		return err
	}
	camera := &camera{screen: vt.NewSafeEmulator(columns, rows)}
	session.Stdout = camera.screen
	keys, err := session.StdinPipe()
	if err := errors.Join(err, session.RequestPty("xterm-256color", rows, columns, nil), session.Shell()); err != nil {
		return err
	}
	if err := play(camera, keys); err != nil {
		return err
	}
	return writeSVG(os.Stdout, camera.frames)
}

// play opens quick play, raises once, and then calls, until two rounds have been revealed.
func play(c *camera, keys io.Writer) error {
	press := func(key string, after time.Duration) {
		c.film(after)
		_, _ = io.WriteString(keys, key)
		c.film(2 * glance)
	}
	press(sshtest.Enter, 2500*time.Millisecond)
	raised := false
	for deadline := time.Now().Add(2 * time.Minute); time.Now().Before(deadline); c.film(glance) {
		switch text := c.screen.Render(); {
		case strings.Contains(text, "round 3"):
			c.frames = c.frames[:len(c.frames)-1]
			return nil
		case !strings.Contains(text, "Your turn"):
		case raised && strings.Contains(text, "or call"):
			press("l", 1500*time.Millisecond)
		default:
			press(sshtest.Enter, 1500*time.Millisecond)
			raised = true
		}
	}
	return errors.New("the game never reached its third round")
}

// camera keeps each different screen, and how long it showed.
type camera struct {
	screen *vt.SafeEmulator
	frames []frame
}

type frame struct {
	svg   string
	shown time.Duration
}

func (c *camera) film(length time.Duration) {
	for range length / glance {
		time.Sleep(glance)
		if svg := drawScreen(c.screen); len(c.frames) == 0 || c.frames[len(c.frames)-1].svg != svg {
			c.frames = append(c.frames, frame{svg: svg})
		}
		c.frames[len(c.frames)-1].shown += glance
	}
}
