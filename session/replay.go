package session

import (
	"fmt"
	"slices"

	"undercup/bot"
	"undercup/lobby"
	"undercup/rules"
	"undercup/rules/record"
	"undercup/session/tui"
	"undercup/store"
)

// reviewCost is how many commands the coach's review of a game counts as.
const reviewCost = 60

type replayCommand struct{ idArgument }

// replayed is a round with every cup lifted, and the coach's marks on its moves.
type replayed struct {
	*rules.Round
	Cups  []rules.Dice `json:"cups"`
	Marks []mark       `json:"marks"`
}

// mark is one of the reader's costliest decisions. Move indexes the round's moves.
type mark struct {
	Move int        `json:"move"`
	Hard rules.Move `json:"hard"`
	Cost float64    `json:"cost"`
}

func (c *replayCommand) run(v *visit) error {
	game, err := v.store.Game(c.ID)
	if err != nil {
		return err
	}
	if v.fullScreen() {
		return v.asVisitor(func(visitor *lobby.Visitor) error { return v.openScreen(tui.Config{Visitor: visitor, Replay: game.ID}) })
	}
	reader, _ := v.account() // without one, no seat is the reader's
	names := rules.Names{You: rules.Nobody}
	for i, seat := range game.Seats {
		if names.Seats = append(names.Seats, seatName(seat.Name, seat.Bot)); reader.ID != 0 && seat.Name == reader.Name {
			names.You = rules.Seat(i)
			v.commands.Charge(v.Origin.Address, reviewCost)
		}
	}
	rounds, places, err := replay(game.Script, names.You)
	if err != nil {
		return err
	}
	return v.print(struct {
		ID     string        `json:"id"`
		Game   string        `json:"game"`
		Seats  []record.Seat `json:"seats"`
		Rounds []replayed    `json:"rounds"`
		Places []int         `json:"places"`
	}{game.ID, game.Game.Name, game.Seats, rounds, places}, append(tellReplay(game, rounds, names), "", rules.TellWinners(places, names))...)
}

func replay(script record.Script, you rules.Seat) (rounds []replayed, places []int, err error) {
	var views []rules.View
	var moves []rules.Move
	for step, err := range script.Steps() {
		if err != nil {
			return nil, nil, err
		}
		if step.Over() {
			for i := range rounds {
				rounds[i].Round = step.Rounds[i]
			}
			places = step.Places
			break
		}
		if step.Round > len(rounds) {
			round := replayed{Marks: []mark{}}
			for _, view := range step.Views {
				round.Cups = append(round.Cups, view.Dice)
			}
			rounds = append(rounds, round)
		}
		if play := script.Moves[step.Seq]; play.Seat == you {
			views, moves = append(views, step.Views[you]), append(moves, play.Move)
		}
	}
	for _, verdict := range bot.Review(views, moves) {
		if verdict.Costly {
			view := views[slices.IndexFunc(views, func(v rules.View) bool { return v.Seq == verdict.Seq })]
			marks := &rounds[verdict.Round-1].Marks
			*marks = append(*marks, mark{len(view.Moves), verdict.Hard, verdict.Cost})
		}
	}
	return rounds, places, nil
}

func tellReplay(game store.Game, rounds []replayed, names rules.Names) []string {
	lines := []string{fmt.Sprintf("%s, ended %s UTC. To step back and forth, connect with ssh -t.", game.Game.Title, game.Ended.UTC().Format(timeLayout))}
	if !game.KeptUntil.IsZero() {
		lines = append(lines, "This was practice, so it is kept for a day.")
	}
	for _, round := range rounds {
		lines = append(lines, "", fmt.Sprintf("Round %d.", round.Number))
		for seat, dice := range round.Cups {
			if dice != nil {
				lines = append(lines, fmt.Sprintf("%s %v.", names.Do("hold", rules.Seat(seat)), dice))
			}
		}
		for i, play := range round.Moves {
			lines = append(lines, game.Game.TellPlay(play, names))
			if at := slices.IndexFunc(round.Marks, func(m mark) bool { return m.Move == i }); at >= 0 {
				lines = append(lines, round.Marks[at].String())
			}
		}
		lines = append(lines, game.Game.TellOutcome(round.Round, names))
	}
	return lines
}

func (m mark) String() string {
	if m.Hard == (rules.Move{}) {
		return "Coach: that was costly. The hard bot would have kept quiet."
	}
	return fmt.Sprintf("Coach: that was costly. The hard bot would have played %v.", m.Hard)
}
