package line

import (
	"cmp"
	"strings"

	"undercup/lobby"
	"undercup/rules"
)

func (t *textVoice) table(was, now *lobby.TableView, token lobby.Token) {
	arrives := was == nil || was.Code != now.Code
	if arrives {
		t.commitment = ""
		t.introduce(now)
	}
	t.giveToken(token)
	switch {
	case now.Phase == lobby.Waiting:
		t.waiting(was, now)
	case was == nil:
		t.recap(now)
	default:
		t.game(was, now)
		if was.GameID == now.GameID {
			t.seatNews(was, now)
		}
	}
}

// seatNews tells what the full screen shows beside a name.
func (t *textVoice) seatNews(was, now *lobby.TableView) {
	names := now.Names()
	for i := range min(len(was.Seats), len(now.Seats)) {
		seat, before, after := rules.Seat(i), was.Seats[i], now.Seats[i]
		t.say(when(after.Away && !before.Away && !after.Gone, names.Do("are", seat)+" away."))
		t.say(when(after.StandIn && !before.StandIn && seat == now.You, "To take your seat back, type a move, or look."))
		t.say(when(after.Ready && !before.Ready, names.Do("ask", seat)+" for a rematch."))
		t.say(when(after.Seed != before.Seed && now.Phase == was.Phase, names.Do("set", seat)+" the seed to: "+after.Seed))
	}
}

func (t *textVoice) introduce(v *lobby.TableView) {
	t.sayf("Table %s: %s.", v.Code, describe(v.Setup))
	if v.Tournament == "" {
		t.invite(v.Code)
	}
	switch {
	case v.Queued:
		t.say("You are watching, and are dealt in at the rematch if there is a seat.")
	case v.You == rules.Nobody:
		t.say("You are watching.")
	}
}

// describe is a game with the house rules that are not its standard ones.
func describe(s lobby.Setup) string {
	return s.Game.Title + ", " + cmp.Or(strings.Join(s.Game.Changes(nil, s.Options), ", "), "standard rules")
}

func (t *textVoice) waiting(was, now *lobby.TableView) {
	begins := was == nil || was.Phase != lobby.Waiting
	if begins || roster(was) != roster(now) {
		t.say(roster(now))
	}
	if begins {
		t.commit("the dice", now.Commitment)
	}
	switch {
	case !begins && was.Hosting() == now.Hosting():
	case now.Quick:
		t.say("Waiting a few seconds for more people.")
	case now.Hosting():
		t.say("You are the host. Type start when all are here, or bot to add a bot.")
	default:
		t.say("Waiting for the game to start.")
	}
}

func roster(v *lobby.TableView) string {
	var seats []string
	for i, s := range v.Seats {
		seat := rules.Seat(i)
		seats = append(seats, noted(s.Name, when(seat == v.You, "you"), when(seat == v.Host, "host"),
			when(s.Bot(), string(s.Level)+" bot"), when(s.Away && !s.Gone, "away"), when(s.Gone, "left"),
			when(s.Seed != "", "seed "+s.Seed)))
	}
	return "Seats: " + strings.Join(seats, ", ") + "."
}

// recap tells a newcomer the round before and the round in hand.
func (t *textVoice) recap(v *lobby.TableView) {
	t.openGame(v)
	if last := v.Game.Last(); last != nil {
		t.sayf("In round %d:", last.Number)
		t.reveal(v, last)
		t.sips(v, "Sips so far")
	}
	if v.Phase == lobby.Over {
		t.result(v)
		return
	}
	t.openRound(v)
	t.plays(v, v.Game.Moves)
	t.prompt(v)
}

// game tells every move since was, across rounds and into a new game.
func (t *textVoice) game(was, now *lobby.TableView) {
	told, opened := len(was.Game.Moves), true
	if was.GameID != now.GameID {
		t.openGame(now)
		told, opened = 0, false
	} else if was.Game.Seq == now.Game.Seq {
		return
	}
	rounds := roundsSince(was, now)
	for _, round := range rounds {
		if !opened {
			t.sayf("Round %d.", round.Number)
		}
		t.plays(now, round.Moves[told:])
		t.reveal(now, round)
		told, opened = 0, false
	}
	if now.Phase == lobby.Over {
		t.result(now)
		return
	}
	if len(rounds) > 0 {
		t.sips(now, "Sips so far")
	}
	if !opened {
		t.openRound(now)
	}
	t.plays(now, now.Game.Moves[told:])
	t.prompt(now)
}
