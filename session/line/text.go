package line

import (
	"bytes"
	"fmt"
	"strings"
	"time"

	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/liars"
	"undercup/session/invite"
)

// textVoice tells everything in whole sentences, as a screen reader needs.
type textVoice struct {
	out  *bytes.Buffer
	host string
	// token is the last one whose resume command was given.
	token lobby.Token
	// commitment is the last one told. It takes long to hear, so it is not repeated.
	commitment string
}

var secondUnit = rules.Unit{One: "second", Many: "seconds"}

func seconds(d time.Duration) string { return secondUnit.Count(int(d.Round(time.Second).Seconds())) }

func newTextVoice(out *bytes.Buffer, host string) *textVoice {
	t := &textVoice{out: out, host: host}
	t.say("This is line mode. For the full screen, connect with ssh -t. Type help to hear what you can type.")
	return t
}

// say writes a line, unless there is nothing in it.
func (t *textVoice) say(text string) {
	if text != "" {
		t.out.WriteString(text + "\n")
	}
}

func (t *textVoice) sayf(format string, values ...any) { t.say(fmt.Sprintf(format, values...)) }

func (t *textVoice) chat(line lobby.Line) { t.sayf("%s says: %s", line.Name, line.Text) }

func (t *textVoice) notice(text string) { t.say(text) }

func (t *textVoice) refusal(err error) { t.sayf("Refused: %v", err) }

func (t *textVoice) odds(chances []chance) {
	for _, c := range chances {
		t.sayf("The chance of %s is %.0f%%.", liars.BidOf(c.Bid).Words(), 100*c.Chance)
	}
}

func (t *textVoice) invite(code lobby.Code) { t.sayf("Invite others: %s", invite.Join(t.host, code)) }

func (t *textVoice) commit(dice, commitment string) {
	if commitment != t.commitment {
		t.sayf("Commitment to %s: %s", dice, commitment)
	}
	t.commitment = commitment
}

// giveToken leaves out -t, so that the command comes back to line mode.
func (t *textVoice) giveToken(token lobby.Token) {
	if token != "" && token != t.token {
		t.sayf("To come back to your seat: %s", invite.Command(t.host, "resume "+string(token)))
	}
	t.token = token
}

func (t *textVoice) farewell(token lobby.Token) {
	t.token = ""
	t.giveToken(token)
}

// noted is a name with what is true of it: "Marlow (easy bot)".
func noted(name string, notes ...string) string {
	var kept []string
	for _, note := range notes {
		if note != "" {
			kept = append(kept, note)
		}
	}
	if kept == nil {
		return name
	}
	return name + " (" + strings.Join(kept, ", ") + ")"
}

func when(holds bool, text string) string {
	if holds {
		return text
	}
	return ""
}
