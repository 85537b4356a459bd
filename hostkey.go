package main

import (
	"errors"
	"fmt"
	"io/fs"

	"golang.org/x/crypto/ssh"

	"undercup/server"
	"undercup/store"
)

const hostKeyCure = "restore it from a backup, or name it with --host-key. " +
	"To change keys, start once with --new-host-key: every client will then warn its user"

// hostKey holds the server to the key that its database has known, since a
// changed key looks like an attack to every player.
func (c *serveCommand) hostKey(db *store.Store) (ssh.Signer, error) {
	known, err := db.HostKey()
	if err != nil {
		return nil, err
	}
	mayChange := known == "" || c.NewHostKey
	key, err := server.ReadHostKey(c.HostKey)
	if errors.Is(err, fs.ErrNotExist) {
		if !mayChange {
			return nil, fmt.Errorf("there is no host key at %s, and players know this server by %s: %s", c.HostKey, known, hostKeyCure)
		}
		key, err = server.MakeHostKey(c.HostKey)
	}
	if err != nil {
		return nil, err
	}
	found := ssh.FingerprintSHA256(key.PublicKey())
	if found != known && !mayChange {
		return nil, fmt.Errorf("the host key at %s is %s, but players know this server by %s: %s", c.HostKey, found, known, hostKeyCure)
	}
	return key, db.RememberHostKey(found)
}
