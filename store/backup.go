package store

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"golang.org/x/crypto/ssh"
)

// HostKeyName is the host key's name in a backup.
const HostKeyName = "undercup_ed25519"

// Backup writes the host key and a checked copy of the database to a folder
// that holds no backup yet. A server may be running. Whatever is live is left
// out, since by the time of a restore its dice may be public.
func Backup(dataDir, hostKeyPath, outDir string) error {
	source, out, keyOut := filepath.Join(dataDir, FileName), filepath.Join(outDir, FileName), filepath.Join(outDir, HostKeyName)
	for _, path := range []string{out, keyOut} {
		if _, err := os.Lstat(path); err == nil {
			return fmt.Errorf("%s is already there: name a new folder for each backup", path)
		}
	}
	if err := inspect(source, checkAll); errors.Is(err, fs.ErrNotExist) {
		return fmt.Errorf("there is no database %s: name the server's folder with --data", source)
	} else if err != nil {
		return fmt.Errorf("cannot back up the database %s: %w", source, explain(err))
	}
	key, err := readHostKey(hostKeyPath, source)
	if err != nil {
		return fmt.Errorf("cannot back up the host key (%w): name the server's with --host-key", err)
	}
	if err = makePrivateFolder(outDir); err == nil {
		err = writeWhole(keyOut, func(draft string) error { return os.WriteFile(draft, key, 0o600) })
	}
	if err == nil {
		if err = writeWhole(out, func(draft string) error { return copyFinished(source, draft) }); err != nil {
			os.Remove(keyOut)
		}
	}
	if err != nil {
		return fmt.Errorf("cannot write a backup in %s: %w", outDir, explain(err))
	}
	return nil
}

// readHostKey refuses a key with which the restored database would not start.
func readHostKey(path, database string) ([]byte, error) {
	text, err := os.ReadFile(path)
	if err != nil {
		return nil, err
	}
	key, err := ssh.ParsePrivateKey(text)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	db := connect(database, reading)
	defer db.Close()
	known, err := hostKeyOf(&statements{on: db})
	if err == nil && known != "" && known != ssh.FingerprintSHA256(key.PublicKey()) {
		return nil, fmt.Errorf("%s is not the key that this database knows, %s", path, known)
	}
	return text, err
}

func copyFinished(source, draft string) error {
	// SQLite would read a relative name that starts with "file:" as a URI.
	draft, err := filepath.Abs(draft)
	if err != nil {
		return err
	}
	from := connect(source, reading)
	_, err = from.Exec(`VACUUM INTO ?`, draft)
	if err = errors.Join(err, from.Close()); err != nil {
		return err
	}
	// A draft overwrites what it deletes, so no secret stays in a free page.
	to := connect(draft, drafting)
	if _, err = to.Exec(`DELETE FROM live; DELETE FROM moves; DELETE FROM set_aside`); err == nil {
		err = checkAll(to)
	}
	return errors.Join(err, to.Close())
}
