package tui

import (
	"fmt"
	"slices"
	"time"

	"undercup/lobby"
	"undercup/session/tui/look"
	"undercup/session/tui/table"
	"undercup/suggest"
)

// isFinal reports whether a round, counted from 0, ends a knockout. It may be
// the round after the latest.
func isFinal(view *lobby.TournamentView, round int) bool {
	if view.Plan.Format != lobby.Knockout {
		return false
	}
	if round < len(view.Rounds) {
		return len(view.Rounds[round]) == 1
	}
	before := view.Rounds[round-1]
	nobodyGoesOn := func(heat lobby.Heat) bool { return heat.Result != nil && winnerOf(heat) == lobby.NoEntrant }
	return len(before) > 1 && len(before) <= view.Plan.TableSize && !slices.ContainsFunc(before, nobodyGoesOn)
}

func roundName(view *lobby.TournamentView, round int) string {
	switch {
	case view.Plan.Format == lobby.Points:
		return fmt.Sprint("Game ", round+1)
	case isFinal(view, round):
		return "Final"
	}
	return fmt.Sprint("Round ", round+1)
}

// progress names the round in play, or the one that starts when no time is left.
func progress(view *lobby.TournamentView, left time.Duration) string {
	round, between := len(view.Rounds)-1, !view.NextAt.IsZero()
	if between {
		round++
	}
	text := roundName(view, round)
	if view.Plan.Format == lobby.Points {
		text += fmt.Sprint(" of ", len(view.Plan.Series))
	}
	if between {
		text += fmt.Sprintf(" in %ds", max((left+time.Second-1)/time.Second, 1))
	}
	switch heat := heatOf(view, view.You); {
	case view.Plan.Format == lobby.Points, view.You == lobby.NoEntrant:
	case view.Entrants[view.You].Out:
		return text + look.Dot + "you are out"
	case heat != nil && heat.Result != nil:
		return text + look.Dot + "you are through"
	}
	return text + look.Dot + view.Plan.Round(round).Game.Title
}

func planSummary(plan lobby.Plan) string {
	what := count(len(plan.Series), "game")
	if first := plan.Series[0]; len(plan.Series) == 1 {
		what = first.Game.Title + look.Dot + table.HouseRules(first.Game, first.Options)
	}
	return fmt.Sprint(what, look.Dot, "tables of ", plan.TableSize)
}

// planText says how a tournament is won, and what is played.
func planText(plan lobby.Plan) []look.Paragraph {
	how := formatMeanings[plan.Format] + ". A shared win is rolled off."
	if plan.Format == lobby.Points {
		how = fmt.Sprintf("%s: %d points for a win, one less for each place below, and at least 1.", formatMeanings[plan.Format], plan.TableSize)
	}
	text := []look.Paragraph{
		look.Heading("How it is won"), {Text: how}, {},
		{Text: "You are taken to each of your tables. Nobody waits for someone who is absent: they neither score nor go on."}, {},
		fact("Turn clock", lobby.Brief(plan.Round(0).Turn)),
	}
	for _, setup := range plan.Series {
		text = append(text, fact(setup.Game.Title, table.HouseRules(setup.Game, setup.Options)))
	}
	if only := plan.Series[0]; len(plan.Series) == 1 {
		text = slices.Concat(text, []look.Paragraph{{}}, table.RulesText(only.Game, only.Options))
	}
	return text
}

func awaited(view *lobby.TournamentView) string {
	entered := fmt.Sprint(len(view.Entrants), " entered", look.Dot)
	if bots := view.Plan.Fill - len(view.Entrants); bots > 0 {
		entered = fmt.Sprint(len(view.Entrants), " entered, and ", count(bots, "bot"), look.Dot)
	}
	switch missing := lobby.FewestEntrants - max(len(view.Entrants), view.Plan.Fill); {
	case missing > 0:
		return entered + fmt.Sprint("needs ", missing, " more")
	case view.You != lobby.NoEntrant && view.You == view.Host:
		return entered + "press s to start"
	}
	return entered + "the host starts"
}

func champions(view *lobby.TournamentView) string {
	var names []string
	for _, entrant := range view.Entrants {
		if entrant.Place == 1 {
			names = append(names, entrant.Name)
		}
	}
	switch {
	case len(names) == 0:
		return "Nobody is champion"
	case len(names) == 1:
		return names[0] + " is champion"
	case len(names) > 2:
		return fmt.Sprint(len(names), " share the title")
	}
	return suggest.List(names, "and") + " share the title"
}

func yourPlace(view *lobby.TournamentView) string {
	if view.You == lobby.NoEntrant {
		return ""
	}
	return fmt.Sprintf("You came %s of %d", look.Ordinal(view.Entrants[view.You].Place), len(view.Entrants))
}
