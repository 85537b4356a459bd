package mexico

import (
	"fmt"

	"undercup/rules"
)

type narrator struct{}

var rollUnit = rules.Unit{One: "roll", Many: "rolls"}

func (narrator) Summary(view rules.View) string {
	r := view.Detail.(Rolling)
	summary := r.House.Losing() + " loses"
	if r.Tied != nil {
		summary = "tie-break"
	}
	if _, toBeat := r.Danger(); toBeat != NoScore {
		return fmt.Sprintf("%s · %d to beat", summary, toBeat)
	}
	return summary
}

func (narrator) Hand(rules.View) string { return "" }

func (narrator) Choice(view rules.View) string {
	r := view.Detail.(Rolling)
	aim := ""
	if _, toBeat := r.Danger(); toBeat != NoScore && r.House.HighestLoses {
		aim = fmt.Sprintf("Stay under %d. ", toBeat)
	} else if toBeat != NoScore {
		aim = fmt.Sprintf("The score to beat is %d. ", toBeat)
	}
	switch score := r.Cups[view.You].Score(); {
	case r.MustRoll:
		return aim + "Type roll."
	case r.RollsLeft() > 0:
		return fmt.Sprintf("%sType keep to stand on %d, or roll (%s left).", aim, score, rollUnit.Count(r.RollsLeft()))
	default:
		return fmt.Sprintf("%sType keep to stand on %d, or reroll for a life.", aim, score)
	}
}

func (narrator) Play(play rules.Play, names rules.Names) string {
	throw := play.Detail.(Throw)
	text := names.Do(string(play.Move.Verb), play.Seat)
	if play.Move.Verb == Reroll {
		text = names.Do("pay", play.Seat) + " a life to roll"
	}
	text += fmt.Sprintf(" %d", throw.Score)
	switch {
	case throw.Score == Mexico:
		text += ": Mexico! All others lose a life."
	case throw.Again > 1: // or the screen would not change
		text += fmt.Sprintf(", %d times running: a free roll again.", throw.Again)
	case throw.Again == 1:
		text += ", the same as the seat before: a free roll again."
	case throw.Penalty:
		text += ", a penalty: that costs a life."
	case throw.Score == Hundred && play.Dice != nil:
		text += ", two 1s."
	default:
		text += "."
	}
	if throw.Out != nil {
		text += " " + names.Do("are", throw.Out...) + " out."
	}
	if throw.Tied != nil {
		text += " " + names.Do("tie", throw.Tied...) + ", and roll once more each."
	}
	return text
}

func (narrator) Outcome(round *rules.Round, names rules.Names) string {
	result := round.Detail.(Result)
	if result.Loser == rules.Nobody {
		return spared(result, names)
	}
	loss := names.Do("lose", result.Loser) + " a life"
	if result.LoserOut {
		loss = names.Do("are", result.Loser) + " out of lives"
	}
	where := "score"
	if len(result.Cups[result.Loser].Scores) > 1 {
		where = "score of the tie-break"
	}
	return fmt.Sprintf("%s: %d is the %s %s.", loss, result.Score, result.House.Losing(), where)
}

// spared tells a round in which no life was lost for the worst score.
func spared(result Result, names rules.Names) string {
	var rollers, out []rules.Seat
	for seat, cup := range result.Cups {
		if cup.Mexico {
			rollers = append(rollers, rules.Seat(seat))
		} else if cup.Dice != nil && cup.Score() == NoScore {
			out = append(out, rules.Seat(seat))
		}
	}
	rest := ", so nobody loses for the " + result.House.Losing() + " score."
	switch {
	case rollers == nil:
		return names.Do("are", out...) + " out on a penalty" + rest
	case len(rollers) == 1:
		return names.Do("take", rollers...) + " a life from all others with a Mexico" + rest
	default:
		return names.Do("roll", rollers...) + " a Mexico each" + rest
	}
}
