package server

import (
	"errors"
	"fmt"
	"log/slog"
	"os"
	"strings"
	"sync/atomic"

	gossh "golang.org/x/crypto/ssh"

	"undercup/player"
)

// Access is who may connect and who is an admin.
type Access struct {
	adminsFile, membersFile string
	lists                   atomic.Pointer[keyLists]
}

type keyLists struct{ admins, members keySet }

type keySet map[player.Key]bool

// ReadAccess reads two files in authorized_keys format. With no admins file
// nobody is an admin, and with no members file anyone may connect.
func ReadAccess(adminsFile, membersFile string) (*Access, error) {
	a := &Access{adminsFile: adminsFile, membersFile: membersFile}
	return a, a.reload()
}

func (a *Access) reload() error {
	admins, err := readKeys(a.adminsFile)
	if err != nil {
		return fmt.Errorf("--admins: %w", err)
	}
	members, err := readKeys(a.membersFile)
	if err != nil {
		return fmt.Errorf("--members: %w", err)
	}
	if a.membersFile != "" && len(members) == 0 {
		slog.Warn("the members file has no keys, so only admins may connect", "file", a.membersFile)
	}
	a.lists.Store(&keyLists{admins, members})
	return nil
}

func (a *Access) isAdmin(key player.Key) bool { return a.lists.Load().admins[key] }

func (a *Access) allows(key player.Key) bool {
	return a.membersFile == "" || a.lists.Load().members[key] || a.isAdmin(key)
}

func readKeys(path string) (keySet, error) {
	if path == "" {
		return nil, nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	keys, err := parseKeys(string(text))
	if err != nil {
		return nil, fmt.Errorf("%s, %w", path, err)
	}
	return keys, nil
}

func parseKeys(text string) (keySet, error) {
	keys := keySet{}
	for i, line := range strings.Split(text, "\n") {
		// Files joined with cat keep a byte order mark at each seam.
		line = strings.TrimSpace(strings.TrimPrefix(line, "\ufeff"))
		if line == "" || line[0] == '#' {
			continue
		}
		key, err := parseKey(line)
		if err != nil {
			return nil, fmt.Errorf("line %d: %w", i+1, err)
		}
		keys[key] = true
	}
	return keys, nil
}

func parseKey(line string) (player.Key, error) {
	key, _, options, _, err := gossh.ParseAuthorizedKey([]byte(line))
	if err != nil {
		return "", errors.New(`not a public key: each line should be a whole .pub file, such as "ssh-ed25519 AAAA… ana"`)
	}
	for _, option := range options {
		// To ignore one of these would let in more than the host meant.
		switch name, _, _ := strings.Cut(strings.ToLower(option), "="); name {
		case "cert-authority", "from", "expiry-time", "verify-required":
			return "", fmt.Errorf("the option %s is not supported: remove it", name)
		}
	}
	return fingerprint(key), nil
}
