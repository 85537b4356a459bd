package e2e

import (
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/charmbracelet/x/vt"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/e2e/sshtest"
)

var invitedTo = regexp.MustCompile(`join ([A-Z0-9]{6})`)

func codeOnScreen(screen *sshtest.Screen) string {
	return invitedTo.FindStringSubmatch(screen.WaitUntil("an invitation", invitedTo.MatchString))[1]
}

func lobbyScreen(t *testing.T, server *sshtest.Server, key *sshtest.Key) *sshtest.Screen {
	screen := server.Dial(t, key).Screen(t, "", 80, 24)
	screen.WaitFor("Quick play")
	return screen
}

// playOnScreens plays by the words on each screen until all show a winner. It
// calls Liar when it can, and else takes the move on offer.
func playOnScreens(t *testing.T, screens ...*sshtest.Screen) {
	t.Helper()
	require.Eventually(t, func() bool {
		over := 0
		for _, screen := range screens {
			switch text := screen.Text(); {
			case strings.Contains(text, "r rematch"):
				over++
			case strings.Contains(text, "Your turn") && strings.Contains(text, "l liar"):
				_, _ = screen.Write([]byte("l"))
			case strings.Contains(text, "Your turn"):
				_, _ = screen.Write([]byte(sshtest.Enter))
			}
		}
		return over == len(screens)
	}, 2*sshtest.Patience, 100*time.Millisecond)
}

func setOnForm(screen *sshtest.Screen, label string, keys ...string) {
	pointed := regexp.MustCompile(`▸ [\w ]+`)
	for at := pointed.FindString(screen.Text()); !strings.Contains(at, label); at = pointed.FindString(screen.Text()) {
		screen.Press(sshtest.Down)
		screen.WaitUntil("the next field", func(text string) bool { return !slices.Contains([]string{at, ""}, pointed.FindString(text)) })
	}
	screen.Press(keys...)
}

func TestThreeScreensPlayFromTheLobbyToARematch(t *testing.T) {
	t.Parallel()
	server := sshtest.Start(t)
	host := lobbyScreen(t, server, sshtest.NewKey())
	host.Press("n")
	host.WaitFor("▸ Game")
	setOnForm(host, "Pace", sshtest.Left)
	setOnForm(host, "Dice each", "2", sshtest.Enter)
	code := codeOnScreen(host)

	screens := []*sshtest.Screen{host, lobbyScreen(t, server, sshtest.NewKey()), lobbyScreen(t, server, nil)}
	for _, screen := range screens[1:] {
		screen.Press("j", strings.ToLower(code), sshtest.Enter)
		screen.WaitFor("Dice each: 2")
	}
	host.WaitFor("Seats 3 of 8")
	host.Press("s")
	playOnScreens(t, screens...)

	winner := regexp.MustCompile(`\S+ wins!`).FindString(host.Text())
	require.NotEmpty(t, winner)
	for _, screen := range screens {
		screen.WaitFor(winner)
		screen.Press("r")
	}
	for _, screen := range screens {
		screen.WaitFor("round 1 · 6 dice")
	}
}

func TestEnterInTheLobbyStartsAGame(t *testing.T) {
	t.Parallel()
	screen := lobbyScreen(t, sshtest.Start(t), nil)
	screen.Press(sshtest.Enter)
	screen.WaitFor("round 1 · 20 dice")
	screen.Press(sshtest.CtrlC)
	assert.Zero(t, screen.Wait())
	assert.Regexp(t, `ssh -t .* resume \S{20}`, screen.Text())
}

func TestOtherGamesArePlayedToTheEndOnScreen(t *testing.T) {
	t.Parallel()
	server := sshtest.Start(t)
	for _, game := range []string{"poker --rounds 3", "mexico --lives 2"} {
		t.Run(game, func(t *testing.T) {
			t.Parallel()
			screen := server.Dial(t, nil).Screen(t, "new "+game+" --bots 2 --pace instant --turn off", 80, 24)
			playOnScreens(t, screen)
			screen.WaitFor("wins!")
		})
	}
}

func TestTwoScreensWithOneKeyPlayEachOther(t *testing.T) {
	t.Parallel()
	server, key := sshtest.Start(t), sshtest.NewKey()
	first := server.Dial(t, key).Screen(t, "new --seats 2 --dice 1 --pace instant", 80, 24)
	second := server.Dial(t, key).Screen(t, "join "+codeOnScreen(first), 80, 24)
	second.WaitFor("▸ Play here as a guest")
	second.Press(sshtest.Enter)
	playOnScreens(t, first, second)

	third := server.Dial(t, key).Screen(t, "", 80, 24)
	third.WaitFor("Take the seat over")
	third.Press(sshtest.Down, sshtest.Enter)
	third.WaitFor("wins!")
	first.Wait()
	assert.Contains(t, first.Text()+first.Stderr(), "another terminal")
}

func TestAResizedScreenIsDrawnAfresh(t *testing.T) {
	t.Parallel()
	server, key := sshtest.Start(t), sshtest.NewKey()
	screen := server.Dial(t, key).Screen(t, gameAgainstABot, 80, 24)
	before := screen.WaitUntil("a whole turn", func(text string) bool {
		return strings.Contains(text, "Your turn") && strings.Contains(text, "q leave")
	})

	screen.Resize(30, 10)
	screen.WaitFor("larger")
	screen.Resize(40, 16)
	screen.WaitUntil("the keys on a phone's last line", func(text string) bool {
		lines := strings.Split(text, "\n")
		return strings.Contains(text, "Your turn") && strings.Contains(lines[len(lines)-1], "enter bid")
	})
	screen.Resize(200, 50)
	screen.WaitFor("Talk")
	screen.Resize(80, 24)
	screen.WaitUntil("what it showed before:\n"+before, func(text string) bool { return text == before })
	playOnScreens(t, screen)
}

func TestHostileTalkArrivesAsPlainText(t *testing.T) {
	t.Parallel()
	server := sshtest.Start(t)
	reader := server.Dial(t, nil).Screen(t, "new", 80, 24)
	code := codeOnScreen(reader)
	writer := server.Dial(t, nil).Screen(t, "join "+code, 80, 24)
	writer.WaitFor("Seats 2 of 8")
	script := server.Dial(t, nil).Lines(t, "join "+code)
	reader.WaitFor("Seats 3 of 8")

	pasted := func(text string) string { return "\x1b[200~" + text + "\x1b[201~" }
	for _, talk := range []struct{ sent, shown string }{
		{"a\x1b]0;owned\ab\x1b[2Jc\x1b]52;c;b3duZWQ=\ad", "abcd"},
		{"e\u202ef\u2066g\u009bh", "efgh"},
		{"骰子🎲مرحبا!", "骰子🎲مرحبا!"},
	} {
		writer.Press(pasted("1"+talk.sent), sshtest.Enter)
		reader.WaitFor("1" + talk.shown)
		script.Send("say 2" + talk.sent)
		reader.WaitFor("2" + talk.shown)
	}
	writer.Press(pasted("q\ry\r\ns\n"), sshtest.Enter)
	reader.WaitFor("q y s")

	assert.Contains(t, reader.Text(), "Seats 3 of 8")
	for _, code := range []string{"\x1b]", "\a", "\u202e", "\u2066", "\u009b"} {
		assert.NotContains(t, reader.Raw(), code)
	}
	reader.Inspect(func(e *vt.Emulator) {
		rows := 0
		for y := range e.Height() {
			if e.CellAt(0, y).Content == "│" {
				rows++
				assert.Equal(t, "│", e.CellAt(e.Width()-1, y).Content, "the border of row %d", y)
			}
		}
		assert.Positive(t, rows)
	})
}
