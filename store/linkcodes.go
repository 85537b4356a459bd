package store

import (
	"crypto/rand"
	"errors"
	"maps"
	"strings"
	"sync"
	"time"

	"undercup/limit"
	"undercup/player"
)

// LinkLife is how long a link code works.
const LinkLife = 10 * time.Minute

// linkLength gives 50 bits.
const linkLength = 10

var linkGuesses = limit.Rate{
	Name: "link-guesses", Amount: 20, Per: 10 * time.Minute,
	Reason: "too many wrong link codes have come from your address: wait a minute",
}

var errNoSuchLink = errors.New("that link code is wrong, used or too old: run link with your other key for a new one")

// LinkCode lets one more key join an account.
type LinkCode struct {
	Code    string    `json:"code"`
	Expires time.Time `json:"expires"`
}

// links holds the latest code that each key asked for. None reaches the disk.
type links struct {
	mu      sync.Mutex
	codes   map[player.Key]LinkCode
	guesses *limit.Budget
}

func newLinks() links {
	return links{codes: map[player.Key]LinkCode{}, guesses: limit.NewBudget(linkGuesses)}
}

func (l *links) issue(to player.Key) LinkCode {
	l.mu.Lock()
	defer l.mu.Unlock()
	maps.DeleteFunc(l.codes, func(_ player.Key, code LinkCode) bool { return !time.Now().Before(code.Expires) })
	l.codes[to] = LinkCode{Code: rand.Text()[:linkLength], Expires: time.Now().Add(LinkLife).UTC().Truncate(time.Second)}
	return l.codes[to]
}

// codeSpelling forgives spacing, and the digits that look like a code's letters.
var codeSpelling = strings.NewReplacer("-", "", " ", "", "0", "O", "1", "I", "8", "B")

// issuer returns the key that asked for a code. The caller holds mu.
func (l *links) issuer(from limit.Address, typed string) (player.Key, error) {
	if err := l.guesses.Check(from); err != nil {
		return "", err
	}
	typed = codeSpelling.Replace(strings.ToUpper(strings.TrimSpace(typed)))
	for key, code := range l.codes {
		if code.Code == typed && time.Now().Before(code.Expires) {
			return key, nil
		}
	}
	l.guesses.Charge(from, 1)
	return "", errNoSuchLink
}
