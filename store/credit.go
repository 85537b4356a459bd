package store

import (
	"database/sql"
	"errors"
	"slices"

	"undercup/bot"
	"undercup/player"
	"undercup/rating"
)

// RivalsToList is how many other accounts a player must have met in rated
// games to be listed by Top. Keys are free, so one or two would prove little.
const RivalsToList = 5

// totals is all that is kept of an account at one kind of game. Its JSON is a
// storage format.
type totals struct {
	Tally
	Skill rating.Skill `json:"skill"`
	Rated int          `json:"rated,omitempty"`
	// Met stops growing at RivalsToList.
	Met []player.ID `json:"met,omitempty"`
}

// entrant is an account's seat in a finished game.
type entrant struct {
	account         player.ID
	seat, household int
	before          rating.Result
	totals          totals
}

// credit adds a game to the history, tally and rating of each account in it.
func (f *finished) credit(tx *statements, number int64) error {
	entrants, err := f.entrants(tx)
	if err != nil {
		return err
	}
	for _, e := range entrants {
		e.totals.add(f.tallies[e.seat])
		var change sql.Null[int]
		if f.Rated {
			change.V, change.Valid = e.rate(entrants)
		}
		points := sql.Null[int]{V: e.totals.Skill.Points(), Valid: len(e.totals.Met) >= RivalsToList}
		err := tx.exec(`REPLACE INTO standings (account, game, points, totals) VALUES (?, ?, ?, ?)`,
			e.account, f.Script.Game.Name, points, asJSON(&e.totals))
		if err != nil {
			return err
		}
		err = tx.exec(`REPLACE INTO history (account, game, seat, change) VALUES (?, ?, ?, ?)`, e.account, number, e.seat, change)
		if err != nil {
			return err
		}
	}
	return nil
}

// entrants leaves out bots, guests, and accounts forgotten since the deal.
func (f *finished) entrants(tx *statements) (entrants []entrant, err error) {
	for seat, sitter := range f.Sitters {
		if sitter.Owner.Account == 0 {
			continue
		}
		e := entrant{account: sitter.Owner.Account, seat: seat, household: sitter.Household}
		first := totals{Tally: Tally{Bots: map[bot.Level]Score{}}, Skill: rating.Newcomer}
		err := tx.query(`SELECT coalesce(totals, ?) FROM accounts LEFT JOIN standings ON account = id AND game = ? WHERE id = ?`,
			asJSON(&first), f.Script.Game.Name, e.account).one(ErrNoAccount, asJSON(&e.totals))
		if errors.Is(err, ErrNoAccount) {
			continue
		}
		if err != nil {
			return nil, err
		}
		e.before = rating.Result{Skill: e.totals.Skill, Place: f.places[seat]}
		entrants = append(entrants, e)
	}
	return entrants, nil
}

// rate moves the entrant's rating against those at other addresses, if any.
func (e *entrant) rate(entrants []entrant) (change int, rated bool) {
	var rivals []rating.Result
	for _, other := range entrants {
		if other.household == e.household {
			continue
		}
		rivals = append(rivals, other.before)
		if len(e.totals.Met) < RivalsToList && !slices.Contains(e.totals.Met, other.account) {
			e.totals.Met = append(e.totals.Met, other.account)
		}
	}
	if len(rivals) == 0 {
		return 0, false
	}
	e.totals.Skill = e.before.Against(rivals)
	e.totals.Rated++
	return e.totals.Skill.Points() - e.before.Skill.Points(), true
}
