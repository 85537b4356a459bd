package board

import (
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"undercup/rules"
	"undercup/rules/liars"
	"undercup/session/tui/look"
)

// liarsBoard is the board of Liar's Dice.
type liarsBoard struct {
	view    rules.View
	bidding liars.Bidding
	// pick is a legal raise, or no bid when there is none.
	pick liars.Bid
	// picked is set once the person has moved the pick, so it stays while legal.
	picked bool
	// quantity is the one that they chose, kept while they try other faces.
	quantity int
	typed    string
	odds     bool
}

func (b *liarsBoard) ShowOdds(on bool) { b.odds = on }

func (b *liarsBoard) See(view rules.View) bool {
	bidding := view.Detail.(liars.Bidding)
	changed := bidding.Standing != b.bidding.Standing
	if view.Round != b.view.Round || changed && bidding.Bidder == view.You {
		b.picked, b.typed = false, ""
	}
	b.view, b.bidding = view, bidding
	if !b.picked || bidding.Check(b.pick) != nil {
		least, ok := bidding.LeastRaise()
		if b.pick, b.picked, b.quantity = least, false, 0; !ok {
			b.pick = liars.Bid{}
		}
	}
	return changed
}

func (b *liarsBoard) playing() bool { return b.view.Dice != nil }

func (b *liarsBoard) canRaise() bool { return b.playing() && b.pick != liars.Bid{} }

func (b *liarsBoard) may(call rules.Verb) bool {
	return slices.Contains(b.view.Legal, rules.Move{Verb: call})
}

func (b *liarsBoard) Keys() []look.Key {
	keys := make([]look.Key, 0, 5)
	if b.canRaise() {
		keys = append(keys, look.Key{Name: "↑↓", Does: "quantity", Minor: 1}, look.Key{Name: "←→", Does: "face", Minor: 4})
		if b.view.Turn == b.view.You {
			keys[1].Minor = 1 // On your turn a phone shows the whole picker, before talk and rules.
			keys = append(keys, look.Key{Name: "enter", Does: "bid"})
		}
	}
	if b.may(liars.Liar) {
		keys = append(keys, look.Key{Name: "l", Does: "liar"})
	}
	if b.may(liars.Spot) {
		keys = append(keys, look.Key{Name: "s", Does: "spot"})
	}
	return keys
}

func (b *liarsBoard) Press(key tea.KeyPressMsg) (rules.Move, error) {
	switch name := key.String(); {
	case !b.playing():
	case name == "l", name == "L":
		return rules.Move{Verb: liars.Liar}, nil
	case name == "s", name == "S":
		return rules.Move{Verb: liars.Spot}, nil
	case !b.canRaise():
	case name == "enter":
		return b.bid()
	case name == "up":
		b.stepQuantity(1)
	case name == "down":
		b.stepQuantity(-1)
	case name == "right":
		b.stepFace(1)
	case name == "left":
		b.stepFace(rules.Faces - 1)
	default:
		b.typed = typeDigit(b.typed, key, 3)
	}
	return rules.Move{}, nil
}

func (b *liarsBoard) bid() (rules.Move, error) {
	if b.view.Turn != b.view.You {
		return rules.Move{}, rules.ErrNotTurn
	}
	bid := b.chosen()
	if err := b.bidding.Check(bid); err != nil {
		b.typed = ""
		return rules.Move{}, err
	}
	return bid.Move(), nil
}

// chosen is the bid on show. Of typed digits the last is the face, so 45 is
// four 5s and 125 is twelve; 4 and 10 are still only quantities.
func (b *liarsBoard) chosen() liars.Bid {
	if b.typed == "" {
		return b.pick
	}
	n, _ := strconv.Atoi(b.typed) // It holds only digits.
	if n < 10 || n < 100 && (n%10 == 0 || n%10 > rules.Faces) {
		return liars.Bid{Quantity: n, Face: b.pick.Face}
	}
	return liars.Bid{Quantity: n / 10, Face: rules.Face(n % 10)}
}

// takeUp makes what was typed the pick, so that the arrows go on from there.
func (b *liarsBoard) takeUp() {
	if bid := b.chosen(); b.typed != "" && b.bidding.Check(bid) == nil {
		b.pick, b.quantity = bid, bid.Quantity
	}
	b.picked, b.typed = true, ""
}

func (b *liarsBoard) stepQuantity(by int) {
	b.takeUp()
	least, _ := b.bidding.Least(b.pick.Face)
	b.quantity = min(max(b.pick.Quantity+by, least), b.bidding.InPlay)
	b.pick.Quantity = b.quantity
}

func (b *liarsBoard) stepFace(by rules.Face) {
	b.takeUp()
	for face := b.pick.Face; ; {
		face = (face-1+by)%rules.Faces + 1
		if least, ok := b.bidding.Least(face); ok {
			b.pick = liars.Bid{Quantity: max(least, b.quantity), Face: face}
			return
		}
	}
}
