package server

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"io"
	"slices"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	gossh "golang.org/x/crypto/ssh"

	"undercup/e2e/sshtest"
	"undercup/limit"
)

func TestLittleMayBeSentBeforeLoggingIn(t *testing.T) {
	r := start(t)
	_, err := sshtest.Dialer{User: strings.Repeat("x", mostLoginBytes)}.Connect(r.address)
	require.Error(t, err)
	r.awaitEmpty()
}

// largeKey is offered as an RSA key of 4096 bits is, and is quicker to make.
type largeKey struct{ gossh.AlgorithmSigner }

func (largeKey) PublicKey() gossh.PublicKey {
	key, _ := gossh.ParsePublicKey(gossh.Marshal(struct {
		Type string
		E, N []byte
	}{gossh.KeyAlgoRSA, []byte{1, 0, 1}, slices.Repeat([]byte{0x7f}, 512)}))
	return key
}

func TestAFullAgentOfLargeKeysFitsInALogin(t *testing.T) {
	member := sshtest.NewKey()
	r := newRig(t, Config{Access: access(t, "", writeFile(t, member.AuthorizedLine()))}).start()
	agent := append(slices.Repeat([]gossh.Signer{largeKey{}}, mostKeysTried-1), member.Signer)
	assert.Equal(t, member.Fingerprint(), r.who(r.loginBy(gossh.PublicKeys(agent...))).Key)
}

type countedKey struct {
	gossh.AlgorithmSigner
	signatures atomic.Int64
}

func (k *countedKey) SignWithAlgorithm(rand io.Reader, data []byte, algorithm string) (*gossh.Signature, error) {
	k.signatures.Add(1)
	return k.AlgorithmSigner.SignWithAlgorithm(rand, data, algorithm)
}

func TestEachNewKeyExchangeCountsAsAConnection(t *testing.T) {
	for name, key := range map[string]*sshtest.Key{"ed25519": sshtest.NewKey(), "RSA": sshtest.NewRSAKey()} {
		t.Run(name, func(t *testing.T) {
			const allowed = 3
			hostKey := &countedKey{AlgorithmSigner: key.Signer.(gossh.AlgorithmSigner)}
			r := newRig(t, Config{HostKey: hostKey})
			r.gate.arrivals = limit.NewBudget(limit.Rate{Name: "connection-rate", Amount: allowed, Per: time.Hour})
			r.start()
			client, err := r.login(func(c *gossh.ClientConfig) { c.RekeyThreshold = 4096 })
			require.NoError(t, err)

			for i := 0; i < 100 && err == nil; i++ {
				_, _, err = client.SendRequest("x", true, make([]byte, 2000))
			}

			require.Error(t, err)
			r.awaitEmpty()
			assert.EqualValues(t, allowed, hostKey.signatures.Load())
		})
	}
}

// untouchedKey is a security key made with ssh-keygen -O no-touch-required.
type untouchedKey struct{ private ed25519.PrivateKey }

func (k untouchedKey) PublicKey() gossh.PublicKey {
	key, _ := gossh.ParsePublicKey(gossh.Marshal(struct {
		Type, Key, Application string
	}{gossh.KeyAlgoSKED25519, string(k.private.Public().(ed25519.PublicKey)), "ssh:"}))
	return key
}

func (k untouchedKey) Sign(_ io.Reader, data []byte) (*gossh.Signature, error) {
	application, message, flagsAndCounter := sha256.Sum256([]byte("ssh:")), sha256.Sum256(data), make([]byte, 5)
	blob := ed25519.Sign(k.private, slices.Concat(application[:], flagsAndCounter, message[:]))
	return &gossh.Signature{Format: gossh.KeyAlgoSKED25519, Blob: blob, Rest: flagsAndCounter}, nil
}

func TestOnlyAnAdminMustTouchASecurityKey(t *testing.T) {
	_, private, err := ed25519.GenerateKey(rand.Reader)
	require.NoError(t, err)
	key := untouchedKey{private}
	r := start(t)
	assert.Equal(t, fingerprint(key.PublicKey()), r.who(r.loginBy(gossh.PublicKeys(key))).Key)

	r = newRig(t, Config{Access: access(t, writeFile(t, string(gossh.MarshalAuthorizedKey(key.PublicKey()))), "")}).start()
	_, err = r.login(func(c *gossh.ClientConfig) { c.Auth = []gossh.AuthMethod{gossh.PublicKeys(key)} })
	assert.Error(t, err)
}
