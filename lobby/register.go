package lobby

import (
	"container/list"
	"slices"
	"sync"

	"undercup/player"
)

// register is everyone online, and the names in use that the store may not know.
type register struct {
	mu sync.Mutex
	// online holds a *namesake for each person, the newest first.
	online list.List
	byName map[string]*namesake
	// muted holds the folded names and the keys that an admin has muted.
	muted map[string]bool
}

// namesake is one name in use, by any of a person's connections and seats.
type namesake struct {
	name     string
	place    *list.Element // in online, while there are visitors
	visitors []*Visitor
	seats    int
}

func newRegister() *register {
	return &register{byName: map[string]*namesake{}, muted: map[string]bool{}}
}

// claim gives a visitor a name. Unless it is theirs by right, it fails if
// anyone else uses it.
func (r *register) claim(v *Visitor, name string, byRight bool) bool {
	folded, key := player.FoldName(name), v.Origin().Key
	r.mu.Lock()
	defer r.mu.Unlock()
	if n := r.byName[folded]; n != nil && !byRight && !slices.ContainsFunc(n.visitors, func(other *Visitor) bool {
		return other == v || key != "" && other.Origin().Key == key
	}) {
		return false
	}
	if !v.isClosed() {
		r.drop(v)
		n := r.namesake(folded)
		if n.place == nil {
			n.place = r.online.PushFront(n)
		}
		n.name, n.visitors, v.registered = name, append(n.visitors, v), folded
	}
	return true
}

func (r *register) leave(v *Visitor) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.drop(v)
}

func (r *register) drop(v *Visitor) {
	n := r.byName[v.registered]
	if n == nil {
		return
	}
	n.visitors = slices.DeleteFunc(n.visitors, func(other *Visitor) bool { return other == v })
	if len(n.visitors) == 0 {
		r.online.Remove(n.place)
		n.place = nil
	}
	r.tidy(v.registered)
	v.registered = ""
}

// reserve counts seats with a name, so that a guest who drops keeps theirs.
func (r *register) reserve(name string, seats int) {
	folded := player.FoldName(name)
	r.mu.Lock()
	defer r.mu.Unlock()
	r.namesake(folded).seats += seats
	r.tidy(folded)
}

func (r *register) namesake(folded string) *namesake {
	if r.byName[folded] == nil {
		r.byName[folded] = &namesake{}
	}
	return r.byName[folded]
}

func (r *register) tidy(folded string) {
	if n := r.byName[folded]; n.seats == 0 && len(n.visitors) == 0 {
		delete(r.byName, folded)
	}
}

// newest returns how many people are online, and the names of the newest.
func (r *register) newest(most int) (int, []string) {
	r.mu.Lock()
	defer r.mu.Unlock()
	names := make([]string, 0, min(most, r.online.Len()))
	for e := r.online.Front(); e != nil && len(names) < most; e = e.Next() {
		names = append(names, e.Value.(*namesake).name)
	}
	return r.online.Len(), names
}

func (r *register) all() (visitors []*Visitor) {
	r.mu.Lock()
	defer r.mu.Unlock()
	for e := r.online.Front(); e != nil; e = e.Next() {
		visitors = append(visitors, e.Value.(*namesake).visitors...)
	}
	return visitors
}

func (r *register) named(name string) []*Visitor {
	r.mu.Lock()
	defer r.mu.Unlock()
	if n := r.byName[player.FoldName(name)]; n != nil {
		return slices.Clone(n.visitors)
	}
	return nil
}

// silence mutes a person or lifts it. It holds through a new connection or name.
func (r *register) silence(v *Visitor, on bool) {
	r.mu.Lock()
	defer r.mu.Unlock()
	v.silenced = on
	for _, mark := range v.marks() {
		if r.muted[mark] = true; !on {
			delete(r.muted, mark)
		}
	}
}

func (r *register) silenced(v *Visitor) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return v.silenced || slices.ContainsFunc(v.marks(), func(mark string) bool { return r.muted[mark] })
}

// marks are what a person is known by from one connection to the next.
func (v *Visitor) marks() []string {
	if key := v.Origin().Key; key != "" {
		return []string{v.registered, string(key)}
	}
	return []string{v.registered}
}
