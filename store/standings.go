package store

import (
	"slices"
	"time"

	"undercup/player"
	"undercup/rules"
	"undercup/rules/games"
)

// Ranks is how far down players are ranked. Counting further would cost more
// the more players there are.
const Ranks = 100

// Standing is how a player stands at one kind of game.
type Standing struct {
	Name string `json:"name"`
	Game string `json:"game"`
	// Rank is from 1 to Ranks, and 0 for anyone else.
	Rank int `json:"rank,omitempty"`
	// Rating is 1000 until the first of the RatedGames.
	Rating     int `json:"rating"`
	RatedGames int `json:"rated_games"`
	// ToMeet is how many more accounts the player must meet to be listed.
	ToMeet int `json:"to_meet"`
	Tally
}

func (t totals) standing(name, game string) Standing {
	return Standing{
		Name: name, Game: game, Rating: t.Skill.Points(), RatedGames: t.Rated,
		ToMeet: max(RivalsToList-len(t.Met), 0), Tally: t.Tally,
	}
}

const bestFirst = ` WHERE game = ? AND points IS NOT NULL ORDER BY points DESC, account LIMIT ?`

// Top lists the best rated players of a game: count of them, up to Ranks.
func (s *Store) Top(game *rules.Game, count int) ([]Standing, error) {
	top := []Standing{}
	var name string
	var t totals
	err := s.reads.query(`SELECT name, totals FROM standings JOIN accounts ON id = account`+bestFirst, game.Name, min(max(count, 0), Ranks)).
		each(func() {
			standing := t.standing(name, game.Name)
			standing.Rank = len(top) + 1
			top = append(top, standing)
		}, &name, asJSON(&t))
	return top, err
}

// Profile is what `me` shows.
type Profile struct {
	Name  string    `json:"name"`
	Since time.Time `json:"since"`
	Keys  int       `json:"keys"`
	// Standings has one for each kind of game played, in the order of games.All.
	Standings []Standing `json:"standings"`
}

// Profile returns ErrNoAccount for account 0.
func (s *Store) Profile(id player.ID) (Profile, error) {
	profile := Profile{Standings: []Standing{}}
	err := s.reads.query(`SELECT name, created, (SELECT count(*) FROM keys WHERE account = id) FROM accounts WHERE id = ?`, id).
		one(ErrNoAccount, &profile.Name, unix{&profile.Since}, &profile.Keys)
	if err != nil {
		return Profile{}, err
	}
	for _, game := range games.All {
		var t totals
		if err := s.reads.query(`SELECT totals FROM standings WHERE account = ? AND game = ?`, id, game.Name).one(nil, asJSON(&t)); err != nil {
			return Profile{}, err
		}
		if t.Games.Of == 0 {
			continue
		}
		standing := t.standing(profile.Name, game.Name)
		if standing.Rank, err = s.rank(id, game); err != nil {
			return Profile{}, err
		}
		profile.Standings = append(profile.Standings, standing)
	}
	return profile, nil
}

func (s *Store) rank(id player.ID, game *rules.Game) (int, error) {
	var best []player.ID
	var next player.ID
	err := s.reads.query(`SELECT account FROM standings`+bestFirst, game.Name, Ranks).each(func() { best = append(best, next) }, &next)
	return slices.Index(best, id) + 1, err
}
