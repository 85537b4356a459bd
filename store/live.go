package store

import (
	"undercup/lobby"
)

// The kinds of what is live.
const (
	tableKind      = "table"
	tournamentKind = "tournament"
)

// Commit makes all of a change, or none of it.
func (s *Store) Commit(change lobby.Change) error {
	var game *finished
	if change.Finished != nil {
		game = sumUp(change.Finished)
	}
	err := s.writer.do(write{apply: func(tx *statements) error { return applyChange(tx, change, game) }, patient: change.Patient})
	if err == nil && game != nil {
		s.sweepAt(game.expires)
	}
	return err
}

func applyChange(tx *statements, change lobby.Change, game *finished) (err error) {
	const save = `INSERT INTO live (code, kind, saved) VALUES (?, ?, ?) ON CONFLICT DO UPDATE SET kind = excluded.kind, saved = excluded.saved`
	code := string(change.Code)
	if change.ClearMoves {
		err = clearMoves(tx, code)
	}
	if err == nil && change.Table != nil {
		err = tx.exec(save, code, tableKind, asJSON(change.Table))
	}
	if err == nil && change.Tournament != nil {
		err = tx.exec(save, code, tournamentKind, asJSON(change.Tournament))
	}
	if move := change.Move; err == nil && move != nil {
		err = tx.exec(`INSERT INTO moves (code, seq, seat, move) VALUES (?, ?, ?, ?)`, code, move.Seq, move.Seat, move.Move.String())
	}
	if err == nil && game != nil {
		err = game.insert(tx)
	}
	if err == nil && change.Drop {
		err = drop(tx, code)
	}
	return err
}

func clearMoves(tx *statements, code string) error {
	return tx.exec(`DELETE FROM moves WHERE code = ?`, code)
}

func drop(tx *statements, code string) error {
	if err := clearMoves(tx, code); err != nil {
		return err
	}
	return tx.exec(`DELETE FROM live WHERE code = ?`, code)
}

// SetAside keeps a table that cannot be replayed, out of Load's way.
func (s *Store) SetAside(code lobby.Code, why error) error {
	return s.write(func(tx *statements) error {
		err := tx.exec(`INSERT INTO set_aside (code, saved, moves, why, since)
			SELECT code, saved, (SELECT json_group_array(json_array(seq, seat, move)) FROM moves WHERE code = ?1), ?2, ?3
			FROM live WHERE code = ?1`, code, why.Error(), now())
		if err != nil {
			return err
		}
		return drop(tx, string(code))
	})
}
