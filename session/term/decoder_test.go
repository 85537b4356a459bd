package term

import (
	"strings"
	"testing"

	tea "charm.land/bubbletea/v2"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

// decodeAll feeds each burst as the keyboard would, and then falls silent.
func decodeAll(t *testing.T, bursts ...string) (names []string) {
	t.Helper()
	var d decoder
	var msgs []tea.Msg
	for _, burst := range bursts {
		for rest := []byte(burst); len(rest) > 0; {
			n := min(len(rest), readSize)
			msgs, rest = append(msgs, d.feed(rest[:n], n == readSize)...), rest[n:]
			require.LessOrEqual(t, len(d.pending), mostPasted)
			if d.paste != nil {
				require.LessOrEqual(t, len(d.paste.text), mostPasted)
			}
		}
	}
	for d.patience() > 0 {
		msgs = append(msgs, d.quiet()...)
	}
	for _, msg := range msgs {
		switch msg := msg.(type) {
		case tea.KeyPressMsg:
			names = append(names, msg.String())
		case tea.PasteMsg:
			names = append(names, "paste "+msg.Content)
		case LongPasteMsg:
			names = append(names, "too long")
		default:
			t.Fatalf("%T is neither a key nor a paste", msg)
		}
	}
	return names
}

func TestDecoding(t *testing.T) {
	long := strings.Repeat("a", 100_000)
	line := strings.Repeat("l", 3*readSize)
	type in = []string
	for name, c := range map[string]struct{ bursts, want []string }{
		"fast typing":                   {in{"45\r"}, in{"4", "5", "enter"}},
		"a burst of arrows":             {in{"\x1b[A\x1bOB\r\x1b[C\r"}, in{"up", "down", "enter", "right", "enter"}},
		"every kind of enter":           {in{"\r\n", "\n", "\r", "\n", "\x1bOM"}, in{"enter", "enter", "enter", "enter"}},
		"both backspaces":               {in{"\x7f\b"}, in{"backspace", "backspace"}},
		"space and underscore":          {in{" _"}, in{"space", "_"}},
		"lone escape":                   {in{"\x1b"}, in{"esc"}},
		"escape twice":                  {in{"\x1b\x1b"}, in{"esc", "esc"}},
		"alt is not the key itself":     {in{"\x1bl"}, in{"alt+l"}},
		"split escape":                  {in{"\x1b", "[", "A"}, in{"up"}},
		"split UTF-8":                   {in{"\xe4", "\xb8", "\xad"}, in{"中"}},
		"broken UTF-8":                  {in{"\xff\x85a\xe4"}, in{"a"}},
		"8-bit mouse report":            {in{"\x9bMabc"}, nil},
		"mouse reports":                 {in{"\x1b[Ml", "qy\x1b[<0;1;1M"}, nil},
		"window size report":            {in{"\x1b[8;500;500t"}, nil},
		"repeated Windows key":          {in{"\x1b[65;30;97;1;0;65535_"}, nil},
		"control codes as a key's text": {in{"\x1b[97;;27:91:50:74u\u009b"}, nil},
		"rxvt's shifted keys":           {in{"\x1b[2$", "x"}, in{"shift+insert", "x"}},
		"console function key":          {in{"\x1b[[A"}, nil},
		"stray replies":                 {in{"\x1b[?62;4c\x1b[1;1R\x1b]11;rgb:0/0", "/0\x1b", "\\\x1bP>|xterm\x1b\\\x1b[Ix"}, in{"x"}},
		"many parameters":               {in{"\x1b[" + strings.Repeat("1;", 5000) + "Ax"}, in{"x"}},
		"long reply":                    {in{"\x1b]52;c;" + long + "\ax"}, in{"x"}},
		"endless escape":                {in{"\x1b]" + long}, nil},
		"ctrl-c in an endless escape":   {in{"\x1b]abc", "\x03"}, in{"ctrl+c"}},
		"paste":                         {in{"\x1b[200~l\rq\x03\x1b[201~x"}, in{"paste l\rq\x03", "x"}},
		"split paste":                   {in{"\x1b[20", "0~l\r", "q\x1b[2", "01~"}, in{"paste l\rq"}},
		"long paste":                    {in{"\x1b[200~" + long + "\x1b[201~x"}, in{"too long", "x"}},
		"endless paste":                 {in{"\x1b[200~" + long}, in{"too long"}},
		"ctrl-c in an endless paste":    {in{"\x1b[200~abc", "\x03"}, in{"ctrl+c"}},
		"paste without brackets":        {in{"l\rq\r", "y\r"}, in{"paste l\rq\ry\r"}},
		"the same, with a long line":    {in{line + "\nq"}, in{"paste " + line + "\nq"}},
		"the same, too long":            {in{"l\n" + long}, in{"too long"}},
		"a burst that fills the reads":  {in{line}, strings.Split(line, "")},
	} {
		t.Run(name, func(t *testing.T) { assert.Equal(t, c.want, decodeAll(t, c.bursts...)) })
	}
}

func FuzzDecoder(f *testing.F) {
	for _, seed := range []string{"\x9bMabc", "\x1b[65;30;97;1;0;65535_", "\x1b[200~a\x1b[201~", "\x1b]11;?\a", "a\rb", "\x1b[97;;97u"} {
		f.Add(seed, seed)
	}
	f.Fuzz(func(t *testing.T, first, second string) {
		assert.LessOrEqual(t, len(decodeAll(t, first, second)), len(first)+len(second))
	})
}
