package session

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"undercup/lobby"
	"undercup/plain"
	"undercup/player"
	"undercup/store"
)

type keysCommand struct{}

func (*keysCommand) run(v *visit) error {
	var keys []store.Key
	account, err := v.account()
	if errors.Is(err, store.ErrNoAccount) {
		keys, err = []store.Key{{Fingerprint: v.Origin.Key, Type: v.Origin.KeyType, Added: time.Now().UTC().Truncate(time.Second)}}, nil
	} else if err == nil {
		keys, err = v.store.Keys(account.ID)
	}
	if err != nil {
		return err
	}
	var lines []string
	for _, key := range keys {
		line := fmt.Sprintf("%s\t%s\t%s", key.Fingerprint, key.Type, key.Added.UTC().Format(time.DateOnly))
		if key.Fingerprint == v.Origin.Key {
			line += "\tthis one"
		}
		lines = append(lines, line)
	}
	return v.print(struct {
		Current player.Key  `json:"current"`
		Keys    []store.Key `json:"keys"`
	}{v.Origin.Key, keys}, append(lines, "", "Add another: "+v.ssh("link"))...)
}

type unlinkCommand struct {
	Key string `arg:"" help:"The key's fingerprint, or enough of its start, as keys lists it"`
}

func (c *unlinkCommand) run(v *visit) error {
	account, err := v.account()
	if err != nil {
		return err
	}
	key, err := v.store.Unlink(account.ID, c.Key)
	if err != nil {
		return err
	}
	return v.print(key, fmt.Sprintf("%s no longer belongs to %s.", key.Fingerprint, account.Name))
}

type linkCommand struct {
	Code string `arg:"" optional:"" help:"What link printed for the account's own key"`
	Yes  bool   `short:"y" help:"Link without being asked"`
}

func (c *linkCommand) run(v *visit) error {
	if c.Code == "" {
		return v.asKeyHolder(func(visitor *lobby.Visitor) error { return giveLinkCode(v, visitor) })
	}
	account, err := v.store.LinkTarget(v.Origin, c.Code)
	if err == nil {
		err = v.checkUnseated()
	}
	if err != nil {
		return err
	}
	if !c.Yes && !v.agrees(fmt.Sprintf("Add this key to the account %s? Do so only if that is you.", account.Name)) {
		return fmt.Errorf("this key was not added to %s: answer y, or add --yes", account.Name)
	}
	if err := v.checkUnseated(); err != nil { // the answer may have taken a while
		return err
	}
	if account, err = v.store.Link(v.Origin, c.Code); err != nil {
		return err
	}
	return v.print(map[string]string{"name": account.Name}, "This key now belongs to "+account.Name+".")
}

func giveLinkCode(v *visit, visitor *lobby.Visitor) error {
	if err := keepAccount(visitor); err != nil {
		return err
	}
	code, err := v.store.NewLinkCode(v.Origin.Key)
	if err != nil {
		return err
	}
	return v.print(code,
		fmt.Sprintf("To add a key to %s, run this with that key within %.0f minutes:", visitor.Account().Name, store.LinkLife.Minutes()),
		"", "  "+v.ssh("link "+code.Code), "", "It works once. Whoever uses it has your account, so show it to nobody.")
}

func (v *visit) checkUnseated() error {
	if v.lobby.HoldsSeat(v.Origin.Key) {
		return errors.New("this key holds a seat: resume and leave it, then link")
	}
	return nil
}

// longestAnswer bounds what is read for a yes or no.
const longestAnswer = 64

// agrees asks on standard error. A raw terminal answers with one key.
func (v *visit) agrees(question string) bool {
	fmt.Fprint(v.stderr, question, " [y/N] ")
	length := int64(longestAnswer)
	if v.Terminal != nil {
		length = 1
	}
	answer, _ := bufio.NewReader(io.LimitReader(v.Stream, length)).ReadString('\n')
	answer = strings.ToLower(plain.Line(answer))
	if v.Terminal != nil {
		fmt.Fprint(v.stderr, answer)
	}
	fmt.Fprintln(v.stderr)
	return answer == "y" || answer == "yes"
}
