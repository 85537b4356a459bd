package e2e

import (
	"image/color"
	"io"
	"math"
	"regexp"
	"testing"

	"github.com/charmbracelet/x/ansi"
	"github.com/charmbracelet/x/vt"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/e2e/sshtest"
)

// firstFrame is all that a client with these variables gets from the lobby, if it leaves at once.
func firstFrame(t *testing.T, server *sshtest.Server, key *sshtest.Key, variables map[string]string) string {
	client := server.Dial(t, key)
	defer client.Close()
	session, err := client.NewSession()
	require.NoError(t, err)
	for name, value := range variables {
		require.NoError(t, session.Setenv(name, value))
	}
	require.NoError(t, session.RequestPty("xterm-256color", 24, 80, nil))
	out, err := session.StdoutPipe()
	require.NoError(t, err)
	require.NoError(t, session.Shell())
	frame, err := io.ReadAll(out)
	require.NoError(t, err)
	return string(frame)
}

func TestNoEnvironmentChangesAScreen(t *testing.T) {
	key := sshtest.NewKey()
	usual := firstFrame(t, sshtest.Start(t), key, nil)
	assert.Contains(t, usual, "38;5;", "it has colour")

	variables := map[string]string{"TERM": "dumb", "NO_COLOR": "1", "COLORTERM": "truecolor", "TTY_FORCE": "1", "TMUX": "1"}
	assert.Equal(t, usual, firstFrame(t, sshtest.Start(t), key, variables), "the client's")
	for name, value := range variables {
		t.Setenv(name, value)
	}
	assert.Equal(t, usual, firstFrame(t, sshtest.Start(t), key, nil), "the server's")
}

func TestATerminalIsAskedNothingAndPutInFewModes(t *testing.T) {
	t.Parallel()
	screen := sshtest.Start(t).Dial(t, nil).Screen(t, "new --bots 1 --pace instant", 80, 24)
	screen.WaitFor("Your turn")
	screen.Press(sshtest.CtrlC)
	screen.Wait()

	// Moving, erasing and styling; then wrap, the cursor, the alternate screen and bracketed paste.
	harmless := regexp.MustCompile(`\x1b\[([\d;]*[A-HJKXdm]|\?(7|25|1049|2004)[hl])`)
	assert.NotContains(t, harmless.ReplaceAllString(screen.Raw(), ""), "\x1b")
	assert.Contains(t, screen.Raw(), ansi.ResetModeAltScreenSaveCursor)
}

// contrast is the ratio that WCAG 2 defines, from 1 to 21.
func contrast(a, b color.Color) float64 {
	luminance := func(c color.Color) float64 {
		linear := func(channel uint32) float64 {
			if v := float64(channel) / 0xffff; v > 0.04045 {
				return math.Pow((v+0.055)/1.055, 2.4)
			}
			return float64(channel) / 0xffff / 12.92
		}
		red, green, blue, _ := c.RGBA()
		return 0.2126*linear(red) + 0.7152*linear(green) + 0.0722*linear(blue) + 0.05
	}
	return max(luminance(a)/luminance(b), luminance(b)/luminance(a))
}

func TestEachThemeIsReadableOnItsBackgrounds(t *testing.T) {
	t.Parallel()
	server := sshtest.Start(t)
	for theme, backgrounds := range map[string][]color.Color{"any": {color.Black, color.White}, "dark": {color.Black}, "light": {color.White}} {
		client := server.Dial(t, sshtest.NewKey())
		require.Zero(t, client.Run(t, "name "+theme+"-eyes").Status)
		require.Zero(t, client.Run(t, "settings --theme "+theme).Status)
		screen := client.Screen(t, "new poker --bots 1 --pace instant", 80, 24)
		screen.WaitFor("Your turn")

		inks := map[color.Color]bool{}
		screen.Inspect(func(e *vt.Emulator) {
			for cell := range e.Width() * e.Height() {
				inks[e.CellAt(cell%e.Width(), cell/e.Width()).Style.Fg] = true
			}
		})
		delete(inks, nil)
		require.NotEmpty(t, inks)
		for ink := range inks {
			for _, background := range backgrounds {
				assert.GreaterOrEqual(t, contrast(ink, background), 3.0, "%s: colour %v", theme, ink)
			}
		}
	}
}
