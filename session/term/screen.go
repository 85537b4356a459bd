package term

import (
	"fmt"
	"io"
	"sync"
	"time"

	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

// The modes are few, as a dropped connection leaves them set. Wrapping is off
// so that a glyph drawn too wide in the last column cannot scroll the screen.
const (
	enterModes = ansi.SetModeAltScreenSaveCursor + ansi.HideCursor + ansi.ResetModeAutoWrap + ansi.SetModeBracketedPaste
	leaveModes = ansi.ResetStyle + ansi.ResetModeBracketedPaste + ansi.SetModeAutoWrap + ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor
)

var buffers = sync.Pool{New: func() any { return new([]byte) }}

// Screen shows frames on a terminal. It keeps the last one, and sends only
// what the next one changes.
type Screen struct {
	out     io.Writer
	profile colorprofile.Profile
	window  Size
	entered bool
	stale   bool // the terminal may be showing anything
	shown   packed
	cursor  cursor
	rung    int
	clipped bool
	until   time.Time
}

// NewScreen returns a Screen that has sent nothing yet.
func NewScreen(out io.Writer, terminal Terminal) *Screen {
	return &Screen{out: out, profile: profileOf(terminal.Name), window: terminal.Size.clamped()}
}

// Resize makes the next frame a whole one, of the new size.
func (s *Screen) Resize(window Size) { s.window, s.stale = window.clamped(), true }

// Show draws a frame, and sends its changes in one write, if there are any.
func (s *Screen) Show(look Look, draw func(Canvas)) (sent int, err error) {
	next := scratch.Get().(*frame)
	defer scratch.Put(next)
	next.reset(s.window.within(mostDrawn), look.Palette.byProfile[s.profile], look.ASCII)
	if !s.window.playable() {
		draw = askForRoom
	}
	draw(Canvas{frame: next, width: next.size.Width, height: next.size.Height})

	buffer := buffers.Get().(*[]byte)
	defer buffers.Put(buffer)
	s.cursor.out = (*buffer)[:0]
	s.paint(next)
	s.clipped, s.until = next.clipped, next.until
	if next.occasion != 0 && next.occasion != s.rung {
		if s.rung = next.occasion; !look.Silent {
			s.cursor.out = append(s.cursor.out, ansi.BEL)
		}
	}
	if *buffer, s.cursor.out = s.cursor.out, nil; len(*buffer) == 0 {
		return 0, nil
	}
	return s.out.Write(*buffer)
}

func (s *Screen) paint(next *frame) {
	shown := scratch.Get().(*frame)
	defer scratch.Put(shown)
	shown.reset(next.size, next.pens, next.ascii)
	if !s.entered || s.stale || s.cursor.pens != next.pens {
		s.wipe(next)
	} else {
		s.shown.unpack(shown)
	}
	s.cursor.paint(shown, next)
	s.shown.keep(next)
}

func (s *Screen) wipe(next *frame) {
	out := s.cursor.out
	if !s.entered {
		out = append(out, enterModes...)
	}
	s.entered, s.stale = true, false
	s.cursor = cursor{
		out:  append(out, ansi.ResetStyle+ansi.EraseEntireScreen...),
		left: (s.window.Width - next.size.Width) / 2,
		top:  (s.window.Height - next.size.Height) / 2,
		x:    lost, y: lost, pens: next.pens,
	}
}

// Clipped reports whether any text of the last frame did not fit.
func (s *Screen) Clipped() bool { return s.clipped }

// Until is when the last frame goes out of date, or zero for never.
func (s *Screen) Until() time.Time { return s.until }

// Leave puts the terminal back as it was, until the next frame.
func (s *Screen) Leave() error {
	if !s.entered {
		return nil
	}
	s.entered = false
	_, err := io.WriteString(s.out, leaveModes)
	return err
}

func askForRoom(c Canvas) {
	text := fmt.Sprintf("Please make this window larger: at least %d × %d.", leastSize.Width, leastSize.Height)
	c.WrapCentre(max(c.height-Height(text, c.width), 0)/2, 0, text)
}
