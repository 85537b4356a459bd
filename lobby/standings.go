package lobby

import (
	"cmp"
	"math/rand/v2"
	"slices"

	"undercup/rules"
)

// round returns the latest round, or nil.
func (s *SavedTournament) round() []Heat {
	if len(s.Rounds) == 0 {
		return nil
	}
	return s.Rounds[len(s.Rounds)-1]
}

func (s *SavedTournament) roundOver() bool {
	return len(s.Rounds) > 0 && !slices.ContainsFunc(s.round(), func(heat Heat) bool { return heat.Result == nil })
}

// decided reports whether there is nothing left to play.
func (s *SavedTournament) decided() bool {
	return s.roundOver() &&
		(len(s.contenders()) < rules.FewestSeats || s.Plan.Format == Points && len(s.Rounds) == len(s.Plan.Series))
}

// contenders returns the entrants who are still in.
func (s *SavedTournament) contenders() (entrants []int) {
	for i, entrant := range s.standings() {
		if !entrant.Out && !entrant.Gone {
			entrants = append(entrants, i)
		}
	}
	return entrants
}

// draw seats the contenders at tables as even in size as can be: at random in a
// knockout, and with those near them in the standings in a series.
func (s *SavedTournament) draw(random *rand.Rand) []Heat {
	entrants, standings := s.contenders(), s.standings()
	random.Shuffle(len(entrants), func(a, b int) { entrants[a], entrants[b] = entrants[b], entrants[a] })
	slices.SortStableFunc(entrants, func(a, b int) int { return cmp.Compare(standings[b].Points, standings[a].Points) })
	n := len(entrants)
	heats := make([]Heat, min((n+s.Plan.TableSize-1)/s.Plan.TableSize, n/rules.FewestSeats))
	for i := range heats {
		heats[i].Entrants = entrants[i*n/len(heats) : (i+1)*n/len(heats)]
	}
	return heats
}

// Score is what a place in a heat is worth in a series: the table size for a
// win, one less for each place below, and at least 1. A forfeit is worth nothing.
func (p Plan) Score(result *Result, seat int) int {
	if result.Forfeits[seat] {
		return 0
	}
	return max(1, p.TableSize+1-result.Places[seat])
}

// standings places every entrant: by points in a series, and in a knockout by
// the round reached and then the place there.
func (s *SavedTournament) standings() []EntrantView {
	type run struct{ rounds, place int }
	views, runs := make([]EntrantView, len(s.Entrants)), make([]run, len(s.Entrants))
	for i, entrant := range s.Entrants {
		views[i] = EntrantView{Name: entrant.Name, Level: entrant.Level, Gone: entrant.Gone}
	}
	const forfeited = rules.MostSeats + 1
	for n, round := range s.Rounds {
		for _, heat := range round {
			for seat, i := range heat.Entrants {
				runs[i] = run{rounds: n + 1, place: 1}
				switch {
				case heat.Result == nil:
				case s.Plan.Format == Points:
					views[i].Points += s.Plan.Score(heat.Result, seat)
				case heat.Result.Forfeits[seat]:
					runs[i].place, views[i].Out = forfeited, true
				default:
					runs[i].place, views[i].Out = heat.Result.Places[seat], heat.Result.Places[seat] > 1
				}
			}
		}
	}
	for i := range runs {
		// Someone who won a heat and then left is behind those who stayed.
		if runs[i].place == 1 && views[i].Gone {
			runs[i].place = 0
		} else if runs[i].place == 1 {
			runs[i].place = -1
		}
	}
	places := rules.Rank(len(views), func(a, b int) int {
		if s.Plan.Format == Points {
			return cmp.Compare(views[a].Points, views[b].Points)
		}
		return cmp.Or(cmp.Compare(runs[a].rounds, runs[b].rounds), cmp.Compare(runs[b].place, runs[a].place))
	})
	for i, place := range places {
		// Whoever never played is never the champion, even if nobody did.
		if views[i].Place = place; runs[i].place == forfeited || s.Over && s.Plan.Format == Points && views[i].Points == 0 {
			views[i].Place = max(place, 2)
		}
	}
	return views
}
