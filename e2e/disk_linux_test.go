package e2e

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sys/unix"

	"undercup/e2e/sshtest"
)

// A limit on the size of the server's files fails its writes as a full disk would.
func TestADiskWithNoRoomRefusesMovesAndRecovers(t *testing.T) {
	t.Parallel()
	server := sshtest.Start(t)
	allowFilesOf := func(size uint64) {
		require.NoError(t, unix.Prlimit(server.Process.Pid, unix.RLIMIT_FSIZE, &unix.Rlimit{Cur: size, Max: unix.RLIM_INFINITY}, nil))
	}
	ana := &witness{key: sshtest.NewKey()}
	ana.sit(t, server, gameAgainstABot)
	for len(ana.latest().Legal) == 0 {
		require.True(t, ana.see())
	}
	before := ana.latest()

	allowFilesOf(0)
	ana.lines.Send(before.Legal[0])
	assert.Contains(t, ana.lines.WaitFor(`"type":"error"`), "cannot write to its disk")
	assert.Contains(t, server.Dial(t, sshtest.NewKey()).Run(t, "name jo").Stderr, "cannot write to its disk")
	assert.Zero(t, server.Dial(t, ana.key).Run(t, "me").Status)

	allowFilesOf(unix.RLIM_INFINITY)
	ana.finish()
	require.Equal(t, "over", ana.latest().Phase)
	server.Restart(t)
	replay(t, server.Dial(t, nil), before.ID).check(t, before)
}
