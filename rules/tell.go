package rules

import (
	"strings"

	"undercup/suggest"
)

// Narrator puts a game into words, for the full screen and line mode alike.
// Its sentences end with a full stop. It is never asked about Leave, Stop, a
// void round or a game that is over.
type Narrator interface {
	// Summary is a few words on the round in hand: "17 dice · 1s wild".
	Summary(View) string
	// Hand tells a seat's own dice, or returns nothing if it holds none.
	Hand(View) string
	// Choice tells a seat that has legal moves what it can type.
	Choice(View) string
	Play(Play, Names) string
	// Outcome says who won or lost a round, and why. The shown dice are not in it.
	Outcome(*Round, Names) string
}

// Names are the seats' names, as told to one of them.
type Names struct {
	Seats []string
	You   Seat
}

// Of names a seat inside a sentence: "ana", or "you".
func (n Names) Of(seat Seat) string {
	if seat == n.You {
		return "you"
	}
	return n.Seats[seat]
}

// Do opens a sentence with one or more seats and a verb that agrees: "You lose",
// "ana loses", "ana and you lose". The verb is given as it is after "you".
func (n Names) Do(verb string, seats ...Seat) string {
	var names []string
	for _, seat := range seats {
		names = append(names, n.Of(seat))
	}
	if seats[0] == n.You {
		names[0] = "You"
	} else if len(seats) == 1 {
		verb = thirdPerson(verb)
	}
	return suggest.List(names, "and") + " " + verb
}

func thirdPerson(verb string) string {
	switch {
	case verb == "are":
		return "is"
	case verb == "have":
		return "has"
	case verb == "go", strings.HasSuffix(verb, "s"), strings.HasSuffix(verb, "ch"):
		return verb + "es"
	}
	return verb + "s"
}

// TellPlay tells any move.
func (g *Game) TellPlay(play Play, names Names) string {
	switch play.Move.Verb {
	case Leave:
		return names.Do("leave", play.Seat) + ", and a bot plays the seat."
	case Stop:
		return names.Do("stop", play.Seat) + " the game."
	}
	return g.Tell.Play(play, names)
}

// TellOutcome tells how any round ended.
func (g *Game) TellOutcome(round *Round, names Names) string {
	if round.Void {
		return "The game was stopped, so this round does not count."
	}
	return g.Tell.Outcome(round, names)
}

// TellWinners tells how a game ended. It uses names even for the reader, so
// that the sentence is the same on every screen.
func TellWinners(places []int, names Names) string {
	names.You = Nobody
	switch winners := Winners(places); len(winners) {
	case 0:
		return "Nobody wins."
	case 1:
		return names.Do("win", winners...) + "!"
	default:
		return names.Do("tie", winners...) + ", so each wins!"
	}
}
