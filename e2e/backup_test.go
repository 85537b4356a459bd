package e2e

import (
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/e2e/sshtest"
	"undercup/store"
)

const gameAgainstABot = "new --bots 1 --level easy --pace instant --turn off"

func TestABackupRestoresIntoAnEmptyFolder(t *testing.T) {
	t.Parallel()
	old := sshtest.Start(t)
	ana, jo := &witness{key: sshtest.NewKey()}, &witness{key: sshtest.NewKey()}
	require.Zero(t, old.Dial(t, ana.key).Run(t, "name ana").Status)
	ana.sit(t, old, gameAgainstABot)
	ana.finish()
	ana.lines.Send("leave")
	ana.lines.Wait()
	jo.sit(t, old, gameAgainstABot)

	program, err := sshtest.Build()
	require.NoError(t, err)
	backup := filepath.Join(t.TempDir(), "monday")
	takeBackup := func() (string, error) {
		printed, err := exec.Command(program, "backup", backup, "--data", old.Data, "--host-key", old.HostKey).CombinedOutput()
		return string(printed), err
	}
	printed, err := takeBackup()
	require.NoError(t, err, printed)
	printed, err = takeBackup()
	require.Error(t, err)
	assert.Contains(t, printed, "already there")

	dir := t.TempDir()
	restored := &sshtest.Server{Address: "127.0.0.1:0", Dir: dir, Data: filepath.Join(dir, "data")}
	restored.HostKey = filepath.Join(restored.Data, store.HostKeyName)
	require.NoError(t, os.CopyFS(restored.Data, os.DirFS(backup)))
	restored.Restart(t)
	defer restored.Kill()

	assert.Equal(t, old.Fingerprint, restored.Fingerprint)
	for _, command := range []string{"me --json", "keys --json", "games --json", "record " + ana.latest().ID} {
		want := old.Dial(t, ana.key).Run(t, command)
		require.Zero(t, want.Status, want.Stderr)
		assert.Equal(t, want, restored.Dial(t, ana.key).Run(t, command))
	}
	assert.Equal(t, 1, restored.Dial(t, jo.key).Run(t, "resume").Status, "an unfinished game is left out")
	jo.finish()
	assert.Equal(t, "over", jo.latest().Phase, "and goes on where it was")
}

func TestASecondServerLeavesTheDataAlone(t *testing.T) {
	t.Parallel()
	first := sshtest.Start(t)
	_, err := sshtest.Launch(first.Dir)
	require.ErrorContains(t, err, "another server is using the database")
	assert.Zero(t, first.Dial(t, sshtest.NewKey()).Run(t, "name ana").Status)
}
