package lobby

import (
	"time"

	"undercup/bot"
	"undercup/rules"
)

// Update is what a visitor's mailbox holds. Nothing in it changes once it is
// taken, so a view whose pointer is the same as before has no news.
type Update struct {
	// Table is nil unless the visitor sits or watches.
	Table *TableView
	// Missed holds, oldest first and once, the last view of each game that a
	// newer game replaced before it was taken.
	Missed []*TableView
	// Tournament is nil unless the visitor is in one, or follows one.
	Tournament *TournamentView
	// Hall is nil unless the visitor is looking at it.
	Hall *HallView
	// Notices come once: an announcement, or why the table is gone.
	Notices []string
	// Ended says why the session must now close.
	Ended error
}

// Phase is how far a table or a tournament has got.
type Phase string

const (
	Waiting Phase = "waiting"
	Playing Phase = "playing"
	Over    Phase = "over"
)

// TableView is a table as one visitor may see it.
type TableView struct {
	Code  Code
	Setup Setup
	Phase Phase
	// Quick is a quick-play table, whose rules and seats no host may change.
	Quick bool
	// Tournament is set at a heat, which has no host and no rematch.
	Tournament Code
	// You is Nobody for a watcher.
	You, Host rules.Seat
	// Seats are those of Game, unless the table is waiting.
	Seats    []SeatView
	Watchers int
	// Queued marks a watcher who is dealt in at the rematch, if there is a seat.
	Queued bool
	// Games counts the games finished here.
	Games int

	// GameID, Game, Rated and Practice are zero while the table waits.
	GameID          string
	Game            rules.View
	Rated, Practice bool
	// Commitment is that of the game in play, and otherwise of the next one.
	Commitment string
	// Played is the commitment of the game that is just over.
	Played string

	// StartsAt is when quick play stops waiting for more people.
	StartsAt time.Time
	// RevealUntil is how long the last round stays on show. No clock runs and no
	// bot moves until then, but a person may.
	RevealUntil time.Time
	// Deadline is when a bot moves for the person on turn. It is zero for none.
	Deadline time.Time

	Talk []Line
}

// Names returns the seats' names, for telling the game to this visitor.
func (v *TableView) Names() rules.Names {
	names := rules.Names{Seats: make([]string, len(v.Seats)), You: v.You}
	for i, seat := range v.Seats {
		names.Seats[i] = seat.Name
	}
	return names
}

// Hosting reports whether this visitor is the table's host.
func (v *TableView) Hosting() bool { return v.You != rules.Nobody && v.You == v.Host }

// SeatView is who is in a seat.
type SeatView struct {
	Name string
	// Level is set for a bot alone.
	Level bot.Level
	// Away has no connection, StandIn has a bot playing until they are back, and
	// Gone has left for good.
	Away, StandIn, Gone bool
	// Ready has asked for a rematch.
	Ready bool
	Seed  string
	// Wins is the running score at this table.
	Wins int
}

func (s SeatView) Bot() bool { return s.Level != "" }

// Line is one line of talk. Its text is already plain.
type Line struct {
	// N rises by one with each line in its room.
	N int
	// Name is empty for the room's own news.
	Name string
	Text string
}

// HallView is the live lobby.
type HallView struct {
	Online int
	// Names are some of those online, the newest first.
	Names []string
	// Tables are public ones, those with a free seat first. Public counts all.
	Tables []Listing
	Public int
	Talk   []Line
}

// Listing is a public table, as seen from the lobby.
type Listing struct {
	Code  Code
	Game  *rules.Game
	Phase Phase
	// Rules are the house rules that differ from the standard: "dice 3, wild off".
	Rules                  string
	Host                   string
	People, Bots, Capacity int
	Quick                  bool
}

// Open reports whether joining gives a seat at once.
func (l Listing) Open() bool { return l.Phase == Waiting && l.People+l.Bots < l.Capacity }

// TournamentView is a tournament as one visitor sees it.
type TournamentView struct {
	Code  Code
	Plan  Plan
	Phase Phase
	// You and Host index Entrants, or are NoEntrant.
	You, Host int
	Entrants  []EntrantView
	Rounds    [][]Heat
	// NextAt is when the next round starts, and zero while one is played.
	NextAt time.Time
	Talk   []Line
}

// EntrantView is how one entrant stands.
type EntrantView struct {
	Name string
	// Level is set for a bot alone.
	Level      bot.Level
	Away, Gone bool
	// Out is knocked out.
	Out    bool
	Points int
	// Place is the standing so far, from 1, ties sharing.
	Place int
}
