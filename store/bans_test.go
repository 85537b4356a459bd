package store

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/player"
)

func TestBansLastThroughARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		dir := t.TempDir()
		s, err := Open(dir)
		require.NoError(t, err)
		troll := join(t, s, "troll")
		require.NoError(t, link(s, "second", linkCode(t, s, "troll")))
		ban, err := s.Ban("TROLL", []player.Origin{origin("troll")})
		require.NoError(t, err)
		assert.Equal(t, Ban{Keys: 2, Addresses: 1}, ban)
		require.NoError(t, s.Forget(troll.Owner.Account))
		require.NoError(t, s.Close())

		s = open(t, dir)
		elsewhere := netip.MustParsePrefix("2001:db8::/64")
		require.ErrorContains(t, s.Banned(player.Origin{Key: origin("second").Key, Address: elsewhere}), "key is banned")
		require.ErrorContains(t, s.Banned(origin("fresh")), "until 2 Jan 00:00 UTC")
		require.NoError(t, s.Banned(player.Origin{Address: elsewhere}))

		time.Sleep(AddressBan)
		require.NoError(t, s.Banned(origin("fresh")))
		require.Error(t, s.Banned(origin("troll")))
		time.Sleep(sweepLag + time.Second)
		assert.Equal(t, 2, count(t, s, "bans"), "the address is deleted")

		_, err = s.Unban("Troll")
		require.NoError(t, err)
		require.NoError(t, s.Banned(origin("troll")))
	})
}

func TestBanningAGuestBansNoOtherGuest(t *testing.T) {
	s := open(t, t.TempDir())
	here := player.Origin{Address: origin("").Address}
	_, err := s.Ban("sly-otter", []player.Origin{here})
	require.NoError(t, err)
	require.Error(t, s.Banned(here))
	require.NoError(t, s.Banned(player.Origin{Address: netip.MustParsePrefix("192.0.2.2/32")}))

	ban, err := s.Ban("shy-heron", []player.Origin{{Key: "SHA256:alone"}})
	require.NoError(t, err)
	assert.Equal(t, Ban{Keys: 1}, ban)

	_, err = s.Ban("nobody", nil)
	require.ErrorContains(t, err, "nobody is called")
	_, err = s.Unban("nobody")
	require.ErrorContains(t, err, "nobody is banned")
}
