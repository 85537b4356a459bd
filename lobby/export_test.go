package lobby

import (
	"maps"

	"undercup/limit"
)

// Leftovers counts whatever the lobby still remembers. Call it while the lobby is idle.
func (l *Lobby) Leftovers() map[string]int {
	counts := map[string]int{
		"rooms": len(l.rooms.entries), "holders": len(l.rooms.holders), "addresses": len(l.rooms.weights), "tables": l.rooms.total,
		"names": len(l.people.byName), "online": l.people.online.Len(), "listings": len(l.hall.listings), "lookers": l.hall.lookers.size(),
	}
	maps.DeleteFunc(counts, func(_ string, n int) bool { return n == 0 })
	return counts
}

// SpendStorage charges an address for stored games, as if it had played them.
func (l *Lobby) SpendStorage(address limit.Address, practice bool, bytes int) {
	l.storedGames(practice).Charge(address, bytes)
}
