package store

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/hex"
	"encoding/pem"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/crypto/ssh"

	"undercup/bot"
	"undercup/lobby"
)

func hostKey(t *testing.T) (path, fingerprint string) {
	public, private, err := ed25519.GenerateKey(nil)
	require.NoError(t, err)
	block, err := ssh.MarshalPrivateKey(private, "")
	require.NoError(t, err)
	key, err := ssh.NewPublicKey(public)
	require.NoError(t, err)
	path = filepath.Join(t.TempDir(), "key")
	require.NoError(t, os.WriteFile(path, pem.EncodeToMemory(block), 0o600))
	return path, ssh.FingerprintSHA256(key)
}

func TestABackupHasAllThatIsFinishedAndNoLiveSecret(t *testing.T) {
	dir, out := t.TempDir(), filepath.Join(t.TempDir(), "backups", "monday")
	keyPath, fingerprint := hostKey(t)
	s := open(t, dir)
	require.NoError(t, s.RememberHostKey(fingerprint))
	id := finish(t, s, inOrder(t, join(t, s, "ana"), robot(bot.Easy)))
	// Enough tables to fill many pages, some of them dropped or set aside.
	table := someTable(t, "", 1)
	table.Deal.Secret = sha256.Sum256([]byte("in play"))
	table.Secret = sha256.Sum256([]byte("next"))
	for i := range 60 {
		table.Code = lobby.Code(fmt.Sprint("TABLE", i))
		table.Sitters[0].Seed = strings.Repeat("x", 100*i)
		save(t, s, table)
	}
	require.NoError(t, s.Commit(lobby.Change{Code: "TABLE7", Drop: true}))
	require.NoError(t, s.SetAside("TABLE8", assert.AnError))

	require.NoError(t, Backup(dir, keyPath, out))
	assertPrivate(t, out)
	files, err := os.ReadDir(out)
	require.NoError(t, err)
	assert.Len(t, files, 2)
	copied := string(rewrite(t, out, func(file []byte) []byte { return file }))
	for _, live := range []string{hex.EncodeToString(table.Deal.Secret[:4]), hex.EncodeToString(table.Secret[:4]), "TABLE1"} {
		assert.Zero(t, strings.Count(copied, live), live)
	}
	assert.Len(t, loadTables(t, s), 58, "the server keeps its tables")

	restored := open(t, out)
	assert.Empty(t, loadTables(t, restored))
	assert.Equal(t, "ana", accountName(t, restored, "ana"))
	_, err = restored.Game(id)
	require.NoError(t, err)
	known, err := restored.HostKey()
	require.NoError(t, err)
	assert.Equal(t, fingerprint, known)
}

func TestBackupRefusals(t *testing.T) {
	keyPath, fingerprint := hostKey(t)
	otherKey, _ := hostKey(t)
	dir, out := stopped(t, `INSERT INTO host_key VALUES (1, '`+fingerprint+`')`), t.TempDir()

	require.ErrorContains(t, Backup(t.TempDir(), keyPath, out), "there is no database")
	require.ErrorContains(t, Backup(dir, keyPath+".gone", out), "--host-key")
	require.ErrorContains(t, Backup(dir, otherKey, out), "is not the key that this database knows")
	require.ErrorContains(t, Backup(dir, keyPath, dir), "is already there")
	require.NoError(t, Backup(dir, keyPath, out))
	require.ErrorContains(t, Backup(dir, keyPath, out), "is already there")

	rewrite(t, dir, func(file []byte) []byte { return scribble(t, file, "keys_by_account") })
	out = filepath.Join(out, "next")
	require.ErrorContains(t, Backup(dir, keyPath, out), "damaged")
	assert.NoDirExists(t, out)
}
