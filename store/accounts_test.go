package store

import (
	"fmt"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/bot"
	"undercup/lobby"
	"undercup/player"
)

func accountName(t *testing.T, s *Store, key string) string {
	account, err := s.Account(origin(key).Key)
	require.NoError(t, err)
	return account.Name
}

func linkCode(t *testing.T, s *Store, key string) string {
	code, err := s.NewLinkCode(origin(key).Key)
	require.NoError(t, err)
	return code.Code
}

func link(s *Store, key, code string) error {
	_, err := s.Link(origin(key), code)
	return err
}

func TestAnAccountKeepsItsNameAndSettings(t *testing.T) {
	s := open(t, t.TempDir())
	assert.Empty(t, accountName(t, s, "ana"))
	id := join(t, s, "ana").Owner.Account
	settings := player.Settings{Theme: player.LightTheme, Silent: true}
	require.NoError(t, s.SaveSettings(id, settings))
	require.NoError(t, s.Rename(id, "O'Ana; --"))

	again, err := s.CreateAccount(origin("ana"), player.Account{Name: "other"})
	require.NoError(t, err)
	assert.Equal(t, player.Account{ID: id, Name: "O'Ana; --", Settings: settings}, again)

	require.NoError(t, s.Forget(id))
	assert.Empty(t, accountName(t, s, "ana"))
	require.ErrorIs(t, s.Rename(id, "ana"), ErrNoAccount)
	require.ErrorIs(t, s.SaveSettings(id, settings), ErrNoAccount)
}

func TestNamesAreUniqueInAnyCase(t *testing.T) {
	s := open(t, t.TempDir())
	zoe, jo := join(t, s, "Zoë").Owner.Account, join(t, s, "jo").Owner.Account
	_, err := s.CreateAccount(origin("new"), player.Account{Name: "ZOË"})
	require.ErrorIs(t, err, lobby.ErrNameTaken)
	require.ErrorIs(t, s.Rename(jo, "zoë"), lobby.ErrNameTaken)
	require.NoError(t, s.Rename(zoe, "ZOË"))
	for name, want := range map[string]bool{"zoë": true, "JO": true, "zoe": false} {
		taken, err := s.NameTaken(name)
		require.NoError(t, err)
		assert.Equal(t, want, taken, name)
	}
}

func TestALinkCodeAddsOneKey(t *testing.T) {
	s := open(t, t.TempDir())
	join(t, s, "ana")
	join(t, s, "laptop")
	code := linkCode(t, s, "ana")

	target, err := s.LinkTarget(origin("laptop"), code)
	require.NoError(t, err)
	assert.Equal(t, "ana", target.Name)
	assert.Equal(t, "laptop", accountName(t, s, "laptop"), "asking changes nothing")

	require.NoError(t, link(s, "laptop", " "+strings.ToLower(code[:5]+"-"+code[5:])+"\r\n"))
	assert.Equal(t, "ana", accountName(t, s, "laptop"))
	assert.Equal(t, 1, count(t, s, "accounts"))
	assert.ErrorIs(t, link(s, "phone", code), errNoSuchLink)
}

func TestLinkRefusals(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		s := open(t, t.TempDir())
		ana := join(t, s, "ana")
		finish(t, s, inOrder(t, join(t, s, "jo"), robot(bot.Easy)))
		_, err := s.NewLinkCode(origin("stranger").Key)
		require.ErrorIs(t, err, ErrNoAccount)

		code := linkCode(t, s, "ana")
		require.ErrorContains(t, link(s, "jo", code), "has played games as jo")
		require.ErrorContains(t, link(s, "ana", code), "already belongs to ana")
		_, err = s.Link(player.Origin{}, code)
		require.ErrorContains(t, err, "a guest has no key")
		time.Sleep(LinkLife)
		require.ErrorIs(t, link(s, "phone", code), errNoSuchLink)

		for i := range mostKeys - 1 {
			require.NoError(t, link(s, fmt.Sprint("key", i), linkCode(t, s, "ana")))
		}
		require.ErrorContains(t, link(s, "phone", linkCode(t, s, "ana")), "keys-per-account")

		code = linkCode(t, s, "key7")
		_, err = s.Unlink(ana.Owner.Account, "key7")
		require.NoError(t, err)
		require.ErrorIs(t, link(s, "key7", code), errNoSuchLink, "a key that was taken off cannot let itself back in")

		for range linkGuesses.Amount {
			require.Error(t, link(s, "phone", "guess"))
		}
		require.ErrorContains(t, link(s, "phone", linkCode(t, s, "ana")), "link-guesses")
	})
}

func TestUnlinkKeepsTheLastKey(t *testing.T) {
	s := open(t, t.TempDir())
	id := join(t, s, "ana").Owner.Account
	join(t, s, "jo")
	require.NoError(t, link(s, "another", linkCode(t, s, "ana")))
	for typed, cause := range map[string]string{"": "none of", "SHA256:jo": "none of", "an": "2 of your keys"} {
		_, err := s.Unlink(id, typed)
		require.ErrorContains(t, err, cause)
	}
	removed, err := s.Unlink(id, " SHA256:ana\n")
	require.NoError(t, err)
	assert.Equal(t, origin("ana").Key, removed.Fingerprint)
	assert.Empty(t, accountName(t, s, "ana"))

	_, err = s.Unlink(id, "another")
	require.ErrorIs(t, err, errLastKey)
}
