package line

import (
	"slices"

	"undercup/lobby"
	"undercup/rules"
)

// voice is a form of line mode: text or JSON. A nil was asks for the whole of
// now, and otherwise what has happened since is told.
type voice interface {
	table(was, now *lobby.TableView, token lobby.Token)
	tournament(was, now *lobby.TournamentView, token lobby.Token)
	chat(lobby.Line)
	notice(text string)
	odds([]chance)
	refusal(error)
	farewell(lobby.Token)
}

// follower remembers what was told, so that each thing is told once.
type follower struct {
	voice      voice
	returning  bool
	table      *lobby.TableView
	tournament *lobby.TournamentView
	// dealt is the last game that the visitor was seen to have a seat in.
	dealt string
	// The number of the last line of talk told in each.
	heardAtTable, heardInTournament int
}

func (f *follower) follow(update lobby.Update, token lobby.Token) {
	for _, missed := range update.Missed {
		f.followTable(missed, token)
	}
	// A table that is still in view ends before the standings that it made.
	if f.table != nil && update.Table != nil && f.table.Code == update.Table.Code {
		f.followTable(update.Table, token)
	}
	if f.tournament == nil || !outruns(update.Tournament, update.Table) {
		f.followTournament(update.Tournament, token)
	}
	f.followTable(update.Table, token)
	for _, notice := range update.Notices {
		f.voice.notice(notice)
	}
	f.returning = false
}

// outruns reports whether a tournament has the result of a table that is still
// seen playing. A watcher's view comes a little late, and must not be given away.
func outruns(tournament *lobby.TournamentView, table *lobby.TableView) bool {
	return tournament != nil && table != nil && table.Phase == lobby.Playing &&
		slices.ContainsFunc(slices.Concat(tournament.Rounds...), func(heat lobby.Heat) bool {
			return heat.Table == table.Code && heat.Result != nil
		})
}

func (f *follower) followTable(now *lobby.TableView, token lobby.Token) {
	was := f.table
	if f.table = now; now == nil || now == was {
		return
	}
	fresh := !f.returning && now.You != rules.Nobody && now.GameID != f.dealt
	if now.You != rules.Nobody {
		f.dealt = now.GameID
	}
	if was != nil && was.Code == now.Code {
		f.followTalk(&f.heardAtTable, now.Talk)
		f.voice.table(was, now, token)
		return
	}
	f.heardAtTable = latest(now.Talk)
	if !fresh || len(now.Game.Rounds) == 0 {
		f.voice.table(nil, now, token)
		return
	}
	// Bots finished rounds between the deal and this seat's first look at it.
	f.voice.table(&lobby.TableView{}, now, token)
}

func (f *follower) followTournament(now *lobby.TournamentView, token lobby.Token) {
	was := f.tournament
	if f.tournament = now; now == nil || now == was {
		return
	}
	if was == nil {
		f.heardInTournament = latest(now.Talk)
	}
	f.followTalk(&f.heardInTournament, now.Talk)
	f.voice.tournament(was, now, token)
}

func (f *follower) followTalk(heard *int, talk []lobby.Line) {
	for _, line := range talk {
		switch {
		case line.N <= *heard:
		case line.Name == "":
			f.voice.notice(line.Text)
		default:
			f.voice.chat(line)
		}
	}
	*heard = max(*heard, latest(talk))
}

func latest(talk []lobby.Line) int {
	if len(talk) == 0 {
		return 0
	}
	return talk[len(talk)-1].N
}

// roundsSince returns the rounds of now's game that was did not have.
func roundsSince(was, now *lobby.TableView) []*rules.Round {
	if was.GameID != now.GameID {
		return now.Game.Rounds
	}
	return now.Game.Rounds[len(was.Game.Rounds):]
}
