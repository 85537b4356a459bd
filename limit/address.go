package limit

import "net/netip"

// Address is what limits count as one place: an IPv4 address, or an IPv6 /64,
// since one subscriber holds a whole /64.
type Address = netip.Prefix

// AddressOf returns the place that ip belongs to.
func AddressOf(ip netip.Addr) Address {
	ip = ip.Unmap().WithZone("")
	return netip.PrefixFrom(ip, min(ip.BitLen(), 64)).Masked()
}
