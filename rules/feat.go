package rules

// Feat is a risk that a seat took in a finished round, and whether it came off.
type Feat struct {
	Seat    Seat
	Kind    FeatKind
	CameOff bool
}

// FeatKind is what was risked.
type FeatKind int

const (
	// Bluff is a claim to more than there was.
	Bluff FeatKind = iota
	// Call is a challenge to another seat's claim.
	Call
)
