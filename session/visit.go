package session

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"strings"
	"text/tabwriter"

	"undercup/lobby"
	"undercup/plain"
	"undercup/player"
	"undercup/session/invite"
	"undercup/store"
)

// visit is one command being served.
type visit struct {
	*House
	Client
	ctx            context.Context
	stdout, stderr io.Writer
	json           bool
	// stayed is set once the full screen or line mode has begun.
	stayed bool
	// returning is set for someone who asks for a seat that they already hold.
	returning bool
}

func newVisit(ctx context.Context, h *House, c Client) *visit {
	v := &visit{House: h, Client: c, ctx: ctx, stdout: c.Stream, stderr: c.Stderr}
	if c.Terminal != nil {
		v.stdout, v.stderr = crlf{c.Stream}, crlf{c.Stderr}
	}
	return v
}

// crlf ends lines as a client's terminal needs once ssh has made it raw.
type crlf struct{ to io.Writer }

func (c crlf) Write(p []byte) (int, error) {
	if _, err := c.to.Write(bytes.ReplaceAll(p, []byte("\n"), []byte("\r\n"))); err != nil {
		return 0, err
	}
	return len(p), nil
}

// print writes the value for --json, and otherwise the lines. Tabs make columns.
func (v *visit) print(value any, lines ...string) error {
	if v.json {
		return json.NewEncoder(v.stdout).Encode(value)
	}
	var text bytes.Buffer
	columns := tabwriter.NewWriter(&text, 0, 0, 2, ' ', 0)
	_, _ = io.WriteString(columns, strings.Join(lines, "\n")+"\n")
	_ = columns.Flush()
	_, err := text.WriteTo(v.stdout)
	return err
}

// doneUnless prints what a command with no other result did, if it did.
func (v *visit) doneUnless(err error, text string) error {
	if err != nil {
		return err
	}
	text = plain.Line(text)
	return v.print(map[string]string{"message": text}, text)
}

// ssh is a command as the person would type it.
func (v *visit) ssh(command string) string { return invite.Command(v.Host, command) }

func (v *visit) fullScreen() bool { return v.Terminal != nil && !v.json }

// asVisitor is in the lobby for as long as use lasts.
func (v *visit) asVisitor(use func(*lobby.Visitor) error) error {
	visitor, err := v.lobby.Enter(v.Origin, v.Hangup)
	if err != nil {
		return err
	}
	defer visitor.Close()
	return use(visitor)
}

var errGuest = errors.New("a guest has no account: connect with an SSH key, which ssh-keygen makes, and without --guest")

// asKeyHolder is asVisitor for what a guest cannot do.
func (v *visit) asKeyHolder(use func(*lobby.Visitor) error) error {
	if v.Origin.Key == "" {
		return errGuest
	}
	return v.asVisitor(use)
}

// account refuses a guest, and a key that has none yet.
func (v *visit) account() (player.Account, error) {
	if v.Origin.Key == "" {
		return player.Account{}, errGuest
	}
	account, err := v.store.Account(v.Origin.Key)
	if err == nil && account.ID == 0 {
		err = store.ErrNoAccount
	}
	return account, err
}

// keepAccount makes the account of a key that has not yet needed one.
func keepAccount(visitor *lobby.Visitor) error {
	if account := visitor.Account(); account.ID == 0 {
		return visitor.Rename(account.Name)
	}
	return nil
}
