package server

import (
	"crypto/rand"
	"errors"
	"io"
	"os"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	gossh "golang.org/x/crypto/ssh"

	"undercup/e2e/sshtest"
)

func (r *rig) login(adjust func(*gossh.ClientConfig)) (*sshtest.Client, error) {
	config := sshtest.Dialer{}.Config()
	adjust(config)
	return sshtest.Handshake(r.socket(""), config)
}

func (r *rig) loginBy(methods ...gossh.AuthMethod) *sshtest.Client {
	r.t.Helper()
	client, err := r.login(func(c *gossh.ClientConfig) { c.Auth = methods })
	require.NoError(r.t, err)
	return client
}

var refuseQuestions = gossh.KeyboardInteractive(func(string, string, []string, []bool) ([]string, error) {
	panic("the client was asked something")
})

func TestAnyKeyIsAnIdentityAndNoKeyIsAGuest(t *testing.T) {
	r := start(t)
	for _, key := range []*sshtest.Key{sshtest.NewKey(), sshtest.NewECDSAKey(), sshtest.NewRSAKey()} {
		v := r.who(r.loginBy(gossh.PublicKeys(key.Signer), refuseQuestions))
		assert.Equal(t, key.Fingerprint(), v.Key)
		assert.Equal(t, key.PublicKey().Type(), v.KeyType)
		assert.False(t, v.Admin)
	}
	assert.Empty(t, r.who(r.loginBy(refuseQuestions)).Key)
}

// borrowed is someone else's public key: it can be offered, but not signed for.
type borrowed struct{ gossh.Signer }

func (borrowed) Sign(io.Reader, []byte) (*gossh.Signature, error) {
	return nil, errors.New("no private key")
}

func TestTheIdentityIsTheKeyThatSigned(t *testing.T) {
	admin, own := sshtest.NewKey(), sshtest.NewKey()
	r := newRig(t, Config{Access: access(t, writeFile(t, admin.AuthorizedLine()), "")}).start()
	for next, want := range map[*sshtest.Key]string{own: string(own.Fingerprint()), nil: ""} {
		methods := []gossh.AuthMethod{gossh.PublicKeys(borrowed{admin.Signer}), sshtest.Dialer{Key: next}.Config().Auth[0]}
		client, err := r.login(func(c *gossh.ClientConfig) {
			c.Auth = nil
			c.AuthCallback = func(*gossh.ClientAuthContext) (gossh.AuthMethod, error) {
				method := methods[0]
				methods = methods[1:]
				return method, nil
			}
		})
		require.NoError(t, err)
		v := r.who(client)
		assert.Empty(t, methods)
		assert.EqualValues(t, want, v.Key)
		assert.False(t, v.Admin)
	}
}

func TestACertificateIsItsKey(t *testing.T) {
	key := sshtest.NewKey()
	certificate := &gossh.Certificate{Key: key.PublicKey(), CertType: gossh.UserCert, ValidPrincipals: []string{"ana"}}
	require.NoError(t, certificate.SignCert(rand.Reader, sshtest.NewKey().Signer))
	signer, err := gossh.NewCertSigner(certificate, key.Signer)
	require.NoError(t, err)
	r := start(t)
	assert.Equal(t, key.Fingerprint(), r.who(r.loginBy(gossh.PublicKeys(signer))).Key)
}

func TestThereIsNoSHA1KeyExchange(t *testing.T) {
	_, err := start(t).login(func(c *gossh.ClientConfig) { c.KeyExchanges = gossh.InsecureAlgorithms().KeyExchanges })
	assert.ErrorContains(t, err, "no common algorithm")
}

func TestOnlyMembersAndAdminsMayConnect(t *testing.T) {
	admin, member := sshtest.NewKey(), sshtest.NewKey()
	r := newRig(t, Config{Access: access(t, writeFile(t, admin.AuthorizedLine()), writeFile(t, member.AuthorizedLine()))}).start()
	assert.True(t, r.who(r.dial(admin)).Admin)

	var agent []gossh.Signer
	for range 30 {
		agent = append(agent, sshtest.NewKey().Signer)
	}
	assert.Equal(t, member.Fingerprint(), r.who(r.loginBy(gossh.PublicKeys(append(agent, member.Signer)...))).Key)

	told := ""
	_, err := r.login(func(c *gossh.ClientConfig) {
		c.Auth = []gossh.AuthMethod{gossh.PublicKeys(agent...), gossh.RetryableAuthMethod(refuseQuestions, 3)}
		c.BannerCallback = func(message string) error { told += message; return nil }
	})
	require.Error(t, err)
	assert.Equal(t, membersOnly+"\r\n", told)
}

func TestReloadTakesAGoodFileAndKeepsTheListsOnABadOne(t *testing.T) {
	old, fresh := sshtest.NewKey(), sshtest.NewKey()
	members := writeFile(t, old.AuthorizedLine())
	r := newRig(t, Config{Access: access(t, "", members)}).start()
	seated, idle := r.sit(r.dial(old), ""), r.dial(old)

	require.NoError(t, os.WriteFile(members, []byte(fresh.AuthorizedLine()+"oops\n"), 0o600))
	require.ErrorContains(t, r.Reload(), "line 2")
	require.NoError(t, os.Remove(members))
	require.ErrorIs(t, r.Reload(), os.ErrNotExist)
	echoes(t, seated)
	_, err := sshtest.Dialer{Key: fresh}.Connect(r.address)
	require.Error(t, err)

	require.NoError(t, os.WriteFile(members, []byte(fresh.AuthorizedLine()), 0o600))
	require.NoError(t, r.Reload())
	assert.Equal(t, sshtest.Dropped, seated.Wait())
	assert.Contains(t, idle.Run(t, "").Stderr, "no longer a member's")
	r.sit(r.dial(fresh), "")
}

func TestAnAdminWhoIsRemovedLosesTheirSessions(t *testing.T) {
	admin := sshtest.NewKey()
	admins := writeFile(t, admin.AuthorizedLine())
	r := newRig(t, Config{Access: access(t, admins, "")}).start()
	seated, guest := r.sit(r.dial(admin), ""), r.sit(r.dial(nil), "")

	require.NoError(t, os.WriteFile(admins, nil, 0o600))
	require.NoError(t, r.Reload())
	assert.Equal(t, sshtest.Dropped, seated.Wait())
	assert.False(t, r.who(r.dial(admin)).Admin)
	echoes(t, guest)
}
