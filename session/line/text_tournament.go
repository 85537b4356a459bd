package line

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"undercup/lobby"
	"undercup/rules"
	"undercup/suggest"
)

var pointUnit = rules.Unit{One: "point", Many: "points"}

func (t *textVoice) tournament(was, now *lobby.TournamentView, token lobby.Token) {
	if was == nil {
		t.introduceTournament(now)
	}
	t.giveToken(token)
	if now.Phase == lobby.Waiting {
		t.gathering(was, now)
		return
	}
	for r, heats := range now.Rounds {
		isNew := was == nil || r >= len(was.Rounds)
		if isNew {
			t.sayf("Tournament round %d: %s.", r+1, describe(now.Plan.Round(r)))
		}
		for h, heat := range heats {
			if isNew || heat.Result != nil && was.Rounds[r][h].Result == nil {
				t.heat(now, heat)
			}
		}
	}
	pauses := !now.NextAt.IsZero() && (was == nil || !was.NextAt.Equal(now.NextAt))
	ends := now.Phase == lobby.Over && (was == nil || was.Phase != lobby.Over)
	if was == nil || pauses || ends {
		t.sayf("Standings: %s.", standings(now))
	}
	if wait := time.Until(now.NextAt).Round(time.Second); pauses && wait > 0 {
		t.sayf("The next round starts in %s.", seconds(wait))
	}
	if ends {
		t.sayf("The tournament is over. %s", rules.TellWinners(places(now), entrantNames(now)))
	}
}

func (t *textVoice) introduceTournament(v *lobby.TournamentView) {
	var games []string
	for _, setup := range v.Plan.Series {
		games = append(games, describe(setup))
	}
	t.sayf("Tournament %s: %s, at tables of %d. %s.", v.Code, v.Plan.Format, v.Plan.TableSize, strings.Join(games, "; then "))
	t.invite(v.Code)
}

// gathering tells only who came and went, since reading out 64 names for each
// would drown the rest.
func (t *textVoice) gathering(was, now *lobby.TournamentView) {
	if was == nil {
		var names []string
		for i := range now.Entrants {
			names = append(names, entrantName(now, i))
		}
		t.sayf("Entrants: %s.", strings.Join(names, ", "))
	} else if gone, come := onlyIn(was, now), onlyIn(now, was); gone+come != "" {
		t.sayf("%s%sEntrants now: %d.", when(gone != "", "Gone: "+gone+". "), when(come != "", "Entered: "+come+". "), len(now.Entrants))
	}
	switch {
	case was != nil && hosts(was) == hosts(now):
	case hosts(now):
		t.say("You are the host. Type start when all are here, or bot to add a bot.")
	default:
		t.say("Waiting for the tournament to start.")
	}
}

// onlyIn names the entrants that one view has and the other lacks.
func onlyIn(v, other *lobby.TournamentView) string {
	var names []string
	for i, entrant := range v.Entrants {
		if !slices.ContainsFunc(other.Entrants, func(e lobby.EntrantView) bool { return e.Name == entrant.Name }) {
			names = append(names, entrantName(v, i))
		}
	}
	return strings.Join(names, ", ")
}

func hosts(v *lobby.TournamentView) bool { return v.You != lobby.NoEntrant && v.You == v.Host }

func (t *textVoice) heat(v *lobby.TournamentView, heat lobby.Heat) {
	var parts []string
	if heat.Result == nil {
		for _, entrant := range heat.Entrants {
			parts = append(parts, entrantName(v, entrant))
		}
		t.sayf("At table %s: %s.", heat.Table, suggest.List(parts, "and"))
		return
	}
	for _, seat := range byPlace(heat.Result.Places) {
		name := noted(v.Entrants[heat.Entrants[seat]].Name, when(heat.Result.Forfeits[seat], "forfeit"))
		parts = append(parts, fmt.Sprintf("%d, %s", heat.Result.Places[seat], name))
	}
	t.sayf("Table %s ended%s: %s.", heat.Table, when(heat.Result.RollOff != nil, " with a roll-off"), strings.Join(parts, "; "))
}

func standings(v *lobby.TournamentView) string {
	var parts []string
	for _, i := range byPlace(places(v)) {
		score := when(v.Plan.Format == lobby.Points, " with "+pointUnit.Count(v.Entrants[i].Points))
		parts = append(parts, fmt.Sprintf("%d, %s%s", v.Entrants[i].Place, entrantName(v, i), score))
	}
	return strings.Join(parts, "; ")
}

func places(v *lobby.TournamentView) []int {
	var all []int
	for _, e := range v.Entrants {
		all = append(all, e.Place)
	}
	return all
}

func entrantNames(v *lobby.TournamentView) rules.Names {
	var names rules.Names
	for _, e := range v.Entrants {
		names.Seats = append(names.Seats, e.Name)
	}
	return names
}

func entrantName(v *lobby.TournamentView, i int) string {
	e := v.Entrants[i]
	return noted(e.Name, when(i == v.You, "you"), when(e.Level != "", "bot"), when(e.Gone, "left"), when(e.Out && !e.Gone, "out"))
}
