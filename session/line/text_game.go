package line

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/liars"
	"undercup/session/invite"
)

func (t *textVoice) openGame(v *lobby.TableView) {
	number := v.Games
	if v.Phase == lobby.Playing {
		number++
	}
	t.sayf("Game %d%s%s. %s", number, when(v.Rated, ", rated"),
		when(v.Setup.Turn != 0, ", "+seconds(v.Setup.Turn)+" a turn"), roster(v))
	t.commit("the dice", cmp.Or(v.Played, v.Commitment))
}

func (t *textVoice) openRound(v *lobby.TableView) {
	game := v.Game.Game
	length := fixedRounds(v)
	t.sayf("Round %d%s: %s. %s.", v.Game.Round, when(length > 0, fmt.Sprint(" of ", length)), strings.ReplaceAll(game.Tell.Summary(v.Game), " · ", ", "),
		eachSeat(v, ", ", func(seat rules.Seat) string {
			return when(!v.Game.Standings[seat].Out, v.Names().Do("have", seat)+" "+score(v, seat))
		}))
	if bidding, ok := v.Game.Detail.(liars.Bidding); ok && bidding.Palifico {
		t.say("In a palifico round 1s are not wild, and every bid keeps the opener's face.")
	}
	t.say(game.Tell.Hand(v.Game))
}

// fixedRounds is the length of a game of Liar's Dice in which nobody loses dice, or 0.
func fixedRounds(v *lobby.TableView) int {
	if v.Game.Game != liars.Game {
		return 0
	}
	return liars.HouseOf(v.Game.Options).Rounds
}

var lossUnit = rules.Unit{One: "loss", Many: "losses"}

// score is what the game's places go by.
func score(v *lobby.TableView, seat rules.Seat) string {
	if fixedRounds(v) > 0 {
		return lossUnit.Count(v.Game.Standings[seat].Lost)
	}
	return v.Game.Game.Unit.Count(v.Game.Standings[seat].Stock)
}

func (t *textVoice) plays(v *lobby.TableView, plays []rules.Play) {
	for _, play := range plays {
		if play.Move.Verb == rules.Leave { // The table's talk or its seats have told of the leaving.
			t.sayf("A bot plays on for %s.", v.Names().Of(play.Seat))
		} else {
			t.say(v.Game.Game.TellPlay(play, v.Names()))
		}
	}
}

func (t *textVoice) prompt(v *lobby.TableView) {
	view := v.Game
	switch {
	case view.Turn == v.You:
		t.sayf("Your turn. %s", view.Game.Tell.Choice(view))
	case len(view.Legal) > 0:
		t.sayf("%s is next, but you may cut in. %s", v.Seats[view.Turn].Name, view.Game.Tell.Choice(view))
	case !v.Seats[view.Turn].Bot() && !v.Seats[view.Turn].Gone:
		t.sayf("Waiting for %s.", v.Seats[view.Turn].Name)
	}
}

func (t *textVoice) reveal(v *lobby.TableView, round *rules.Round) {
	names := v.Names()
	shown := eachSeat(v, "; ", func(seat rules.Seat) string {
		return when(round.Dice[seat] != nil, names.Do("show", seat)+" "+round.Dice[seat].String())
	})
	rolledOpenly := slices.ContainsFunc(round.Moves, func(play rules.Play) bool { return play.Dice != nil })
	if shown != "" && !rolledOpenly {
		t.say(shown + ".")
	}
	t.say(v.Game.Game.TellOutcome(round, names))
	if v.Game.Options.On(rules.Sips) && len(round.Losers) > 0 {
		t.sayf("%s one sip, of any drink.", names.Do("get", round.Losers...))
	}
}

func (t *textVoice) sips(v *lobby.TableView, heading string) {
	if v.Game.Options.On(rules.Sips) {
		t.sayf("%s: %s.", heading, eachSeat(v, ", ", func(seat rules.Seat) string {
			return fmt.Sprint(v.Names().Of(seat), " ", v.Game.Standings[seat].Lost)
		}))
	}
}

func (t *textVoice) result(v *lobby.TableView) {
	t.say(rules.TellWinners(v.Game.Places, v.Names()))
	var places []string
	for _, i := range byPlace(v.Game.Places) {
		seat, standing := rules.Seat(i), v.Game.Standings[i]
		places = append(places, fmt.Sprintf("%d, %s%s", v.Game.Places[i], noted(v.Names().Of(seat), when(standing.Left, "left")),
			when(!standing.Out, " with "+score(v, seat))))
	}
	t.sayf("Places: %s.", strings.Join(places, "; "))
	t.sips(v, "Sips in all")
	if v.Games > 1 {
		t.sayf("Games won here: %s.", eachSeat(v, ", ", func(seat rules.Seat) string {
			return fmt.Sprint(v.Names().Of(seat), " ", v.Seats[seat].Wins)
		}))
	}
	t.sayf("The record%s: %s", when(v.Practice, " is kept for a day"), invite.Command(t.host, "record "+v.GameID))
	if v.You != rules.Nobody && v.Tournament == "" {
		t.commit("the next game's dice", v.Commitment)
		t.say("Type rematch to play again, or leave.")
	}
}

// byPlace returns the indexes of places, the best first.
func byPlace(places []int) []int {
	order := make([]int, len(places))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(places[a], places[b]) })
	return order
}

// eachSeat joins what there is to tell of each seat into one sentence.
func eachSeat(v *lobby.TableView, separator string, tell func(rules.Seat) string) string {
	var parts []string
	for i := range v.Seats {
		switch part := tell(rules.Seat(i)); {
		case part == "":
		case parts != nil && rules.Seat(i) == v.You:
			parts = append(parts, strings.Replace(part, "You", "you", 1))
		default:
			parts = append(parts, part)
		}
	}
	return strings.Join(parts, separator)
}
