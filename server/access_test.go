package server

import (
	"path/filepath"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/e2e/sshtest"
)

func TestKeyFilesAreReadAsPeopleSaveThem(t *testing.T) {
	ana, jo := sshtest.NewKey(), sshtest.NewECDSAKey()
	fill := strings.NewReplacer("ANA", strings.TrimSpace(ana.AuthorizedLine()), "JO", strings.TrimSpace(jo.AuthorizedLine()))
	for _, text := range []string{
		"ANA\nJO\n",
		"ANA ana@laptop\r\n\r\nJO",
		"\ufeff# the club\n\n  ANA \t\n\t# guests\n\ufeffJO jo's phone\n",
		"no-pty,command=\"echo from=x\" ANA\nJO\nANA\n",
	} {
		keys, err := parseKeys(fill.Replace(text))
		require.NoError(t, err, text)
		assert.Equal(t, keySet{ana.Fingerprint(): true, jo.Fingerprint(): true}, keys, text)
	}
}

func TestABadLineIsNamed(t *testing.T) {
	key := sshtest.NewKey()
	line := key.AuthorizedLine()
	for text, want := range map[string]string{
		"# club\n\n" + line[:40] + "\n" + line: "line 3: not a public key",
		string(key.PEM()):                      "line 1: not a public key",
		line + "cert-authority " + line:        "line 2: the option cert-authority is not supported",
		`From="10.0.0.0/8" ` + line:            "line 1: the option from is not supported",
	} {
		path := writeFile(t, text)
		_, err := ReadAccess(path, "")
		assert.ErrorContains(t, err, "--admins: "+path+", "+want)
	}
}

func TestAMissingOrEmptyMembersFileOpensNothing(t *testing.T) {
	_, err := ReadAccess("", filepath.Join(t.TempDir(), "missing"))
	require.ErrorContains(t, err, "--members")

	a := access(t, "", writeFile(t, "# nobody yet\n"))
	assert.False(t, a.allows(""))
	assert.False(t, a.allows(sshtest.NewKey().Fingerprint()))
}

func FuzzKeyFile(f *testing.F) {
	f.Add("\ufeff# club\r\nno-pty " + sshtest.NewKey().AuthorizedLine())
	f.Fuzz(func(t *testing.T, text string) {
		keys, err := parseKeys(text)
		if err != nil {
			assert.Regexp(t, `^line \d+: `, err.Error())
		}
		assert.False(t, keys[""], "no file lets guests in")
	})
}
