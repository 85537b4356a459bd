package limit

import (
	"net/netip"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
)

var twoAMinute = Rate{Name: "knocks", Amount: 2, Per: time.Minute, Reason: "wait a little"}

func at(ip string) Address { return AddressOf(netip.MustParseAddr(ip)) }

func TestAnAddressIsAnIPv4OrAWholeIPv6Subscriber(t *testing.T) {
	assert.Equal(t, at("192.0.2.1"), at("::ffff:192.0.2.1"))
	assert.NotEqual(t, at("192.0.2.1"), at("192.0.2.2"))
	assert.Equal(t, at("2001:db8::1"), at("2001:db8::ffff:2%eth0"))
	assert.NotEqual(t, at("2001:db8::1"), at("2001:db8:0:1::1"))
}

func TestABudgetRefusesByNameAndRefills(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budget, home := NewBudget(twoAMinute), at("192.0.2.1")
		for range 2 {
			require.NoError(t, budget.Check(home))
			require.NoError(t, budget.Take(home))
		}
		require.EqualError(t, budget.Take(home), "wait a little (limit: knocks)")
		require.Error(t, budget.Check(home))
		require.NoError(t, budget.Take(at("192.0.2.2")))

		time.Sleep(31 * time.Second)
		require.NoError(t, budget.Take(home))
		require.Error(t, budget.Take(home))
	})
}

func TestAChargeRunsIntoDebt(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budget, home := NewBudget(twoAMinute), at("192.0.2.1")
		budget.Charge(home, 2)
		budget.Charge(home, 2)
		time.Sleep(time.Minute)
		require.Error(t, budget.Check(home))
		time.Sleep(31 * time.Second)
		require.NoError(t, budget.Check(home))
	})
}

func TestPassersByDoNotPileUp(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		budget, ip := NewBudget(twoAMinute), netip.MustParseAddr("10.0.0.0")
		for range 5000 {
			ip = ip.Next()
			require.NoError(t, budget.Take(AddressOf(ip)))
			time.Sleep(time.Second)
		}
		assert.Less(t, len(budget.buckets), 200)
	})
}
