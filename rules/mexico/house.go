package mexico

import (
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"undercup/rules"
)

// House is a table's house rules.
type House struct {
	Lives int
	// MexicoEnds the round, with no further loss.
	MexicoEnds   bool
	HighestLoses bool
	// Rolls is how often the leader may roll.
	Rolls     int
	Reroll    bool
	Penalties []Score
}

func HouseOf(o rules.Options) House {
	penalties, _ := readScores(o.Value(penaltyOption))
	return House{
		Lives:        o.Number(livesOption),
		MexicoEnds:   o.Value(mexicoOption) == "end",
		HighestLoses: o.Value(loserOption) == "highest",
		Rolls:        o.Number(rollsOption),
		Reroll:       o.On(rerollOption),
		Penalties:    penalties,
	}
}

// Safety is greater for the score that is further from losing.
func (h House) Safety(score Score) int {
	if h.HighestLoses {
		return -int(score)
	}
	return int(score)
}

// Losing is the word for the score that loses: "lowest" or "highest".
func (h House) Losing() string {
	if h.HighestLoses {
		return "highest"
	}
	return "lowest"
}

const noPenalty = "none"

var (
	livesOption = &rules.Option{
		Name: "lives", Label: "Lives each", Help: "Lives that each seat starts with", Default: "6", Least: 1, Most: 12,
	}
	mexicoOption = &rules.Option{
		Name: "mexico", Label: "After a Mexico", Help: "Whether a Mexico ends the round", Default: "continue",
		Choices: []rules.Choice{
			{Value: "continue", Meaning: "The round goes on after a Mexico"},
			{Value: "end", Meaning: "A Mexico ends the round, with no further loss"},
		},
	}
	loserOption = &rules.Option{
		Name: "loser", Label: "Loser", Help: "Which score loses the round", Default: "lowest",
		Choices: []rules.Choice{
			{Value: "lowest", Meaning: "The lowest score loses a life"},
			{Value: "highest", Meaning: "The highest score loses a life"},
		},
	}
	rollsOption = &rules.Option{
		Name: "rolls", Label: "Rolls", Help: "How often the leader may roll", Default: "1",
		Choices: []rules.Choice{
			{Value: "1", Meaning: "Each seat rolls once"},
			{Value: "2", Meaning: "The leader may roll twice, and nobody more often than the leader did"},
			{Value: "3", Meaning: "The leader may roll three times, and nobody more often than the leader did"},
		},
	}
	rerollOption = &rules.Option{
		Name: "reroll", Label: "Paid reroll", Help: "Paying a life to roll again", Default: rules.Off,
		Choices: []rules.Choice{
			{Value: rules.Off, Meaning: "Nobody may pay to roll again"},
			{Value: rules.On, Meaning: "Once a round, a seat with two or more lives may pay one to roll again"},
		},
	}
	penaltyOption = &rules.Option{
		Name: "penalty", Label: "Penalty", Help: "Scores, such as 31,32, that cost their roller a life at once", Default: noPenalty,
		Choices: []rules.Choice{
			{Value: noPenalty, Meaning: "No score costs its roller a life"},
			{Value: "31", Meaning: "Rolling 31 costs the roller a life at once"},
			{Value: "31,32", Meaning: "Rolling 31 or 32 costs the roller a life at once"},
		},
		Read: readPenalties,
	}
)

var options = []*rules.Option{livesOption, mexicoOption, loserOption, rollsOption, rerollOption, penaltyOption, rules.Sips}

var presets = []rules.Preset{
	{Name: "standard", Help: "Six lives, and one roll each"},
	{Name: "tavern", Help: "Up to three rolls, and a Mexico ends the round", Options: rules.Options{"rolls": "3", "mexico": "end"}},
	{Name: "risky", Help: "Paid rerolls, and 31 costs a life", Options: rules.Options{"reroll": rules.On, "penalty": "31"}},
}

func readPenalties(typed string) (string, error) {
	scores, err := readScores(typed)
	if len(scores) == 0 {
		return noPenalty, err
	}
	var words []string
	for _, score := range scores {
		words = append(words, strconv.Itoa(int(score)))
	}
	return strings.Join(words, ","), nil
}

func readScores(list string) (scores []Score, err error) {
	if list == noPenalty || list == rules.Off {
		return nil, nil
	}
	for word := range strings.FieldsSeq(strings.ReplaceAll(list, ",", " ")) {
		n, err := strconv.Atoi(word)
		if err != nil || !Score(n).rollable() {
			return nil, fmt.Errorf("%.40q is not a score: put the higher die first, as in 31,32, and write two 1s as 100", word)
		}
		if Score(n) == Mexico {
			return nil, errors.New("21 is Mexico, and cannot be a penalty")
		}
		scores = append(scores, Score(n))
	}
	slices.Sort(scores)
	return slices.Compact(scores), nil
}
