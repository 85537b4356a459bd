package store

import (
	"encoding/json"
	"fmt"
	"log/slog"

	"undercup/lobby"
	"undercup/rules"
)

// Load returns all that is live. What it cannot read, it sets aside and logs.
func (s *Store) Load() (tables []lobby.LiveTable, tournaments []lobby.SavedTournament, err error) {
	unread := map[lobby.Code]error{}
	moves, err := s.loadMoves(unread)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read the database's live games: %w", explain(err))
	}
	var (
		code  lobby.Code
		kind  string
		saved []byte
	)
	err = s.reads.query(`SELECT code, kind, saved FROM live ORDER BY rowid`).each(func() {
		var err error
		switch {
		case unread[code] != nil:
		case kind == tournamentKind:
			var tournament lobby.SavedTournament
			if err = json.Unmarshal(saved, &tournament); err == nil {
				tournaments = append(tournaments, tournament)
			}
		default:
			table := lobby.LiveTable{Moves: moves[code]}
			if err = json.Unmarshal(saved, &table.SavedTable); err == nil {
				tables = append(tables, table)
			}
		}
		if err != nil {
			unread[code] = err
		}
	}, &code, &kind, &saved)
	if err != nil {
		return nil, nil, fmt.Errorf("cannot read the database's live tables: %w", explain(err))
	}
	for code, why := range unread {
		slog.Error("setting aside a table that cannot be read", "code", code, "error", why)
		// If the disk is full, it is left out now and set aside at the next start.
		_ = s.SetAside(code, why)
	}
	return tables, tournaments, nil
}

// loadMoves returns each table's moves, and notes the tables with a bad one.
func (s *Store) loadMoves(unread map[lobby.Code]error) (map[lobby.Code][]rules.Play, error) {
	moves := map[lobby.Code][]rules.Play{}
	var (
		code lobby.Code
		seq  int
		play rules.Play
		text string
	)
	// Few moves differ, and reading each afresh took a quarter of a start.
	known := map[string]rules.Move{}
	return moves, s.reads.query(`SELECT code, seq, seat, move FROM moves ORDER BY code, seq`).each(func() {
		var ok bool
		if play.Move, ok = known[text]; !ok && play.Move.UnmarshalText([]byte(text)) == nil {
			known[text], ok = play.Move, true
		}
		if !ok || seq != len(moves[code]) {
			unread[code] = fmt.Errorf("move %d is missing or damaged", len(moves[code])+1)
			return
		}
		moves[code] = append(moves[code], play)
	}, &code, &seq, &play.Seat, &text)
}
