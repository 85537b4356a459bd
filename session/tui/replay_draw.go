package tui

import (
	"fmt"
	"slices"

	"undercup/bot"
	"undercup/rules"
	"undercup/session/term"
	"undercup/session/tui/look"
)

func (r *replay) header() (title, status string) {
	return "Replay" + look.Dot + r.game.Game.Title, fmt.Sprintf("round %d of %d", r.round+1, r.lastRound()+1)
}

func (r *replay) draw(c term.Canvas) {
	note := r.note()
	rows := max(term.Height(note.Text, c.Width()), 1)
	look.Centre(c, c.Height()-rows, note)
	if c = c.Rows(0, c.Height()-rows); !look.Narrow(c) {
		r.drawTimeline(column(c.Rows(c.Height()-1, 1), pageWidth))
		c = c.Rows(0, c.Height()-1)
	}
	r.board.Draw(c, r.scene)
}

// note is the coach's word on the move just made or, failing that, on the game.
func (r *replay) note() term.Span {
	i := slices.IndexFunc(r.verdicts, func(v bot.Verdict) bool { return v.Seq == r.seq-1 && v.Round == r.round+1 })
	switch costly := len(r.costly()); {
	case i >= 0 && (r.verdicts[i].Costly || !r.scene.View.Over()):
		return tellVerdict(r.verdicts[i])
	case r.scene.View.Over():
		return look.Accent.Of(rules.TellWinners(r.places, r.scene.Names()))
	case r.seq > 0:
	case r.judging:
		return look.Dim.Of("The coach is going over your moves…")
	case costly > 0:
		return look.Other.Of("The coach marked " + count(costly, "costly move") + ".")
	case r.verdicts != nil:
		return look.Good.Of("The coach found no costly move.")
	}
	return term.Span{}
}

func (r *replay) drawTimeline(c term.Canvas) {
	at := func(seq int) int { return seq * (c.Width() - 1) / max(len(r.game.Moves), 1) }
	c.Fill(look.Dim, "─")
	c.Sub(0, 0, at(r.seq), 1).Fill(look.Accent, "━")
	for _, verdict := range r.costly() {
		c.Text(at(verdict.Seq+1), 0, look.Bad, "!")
	}
	c.Text(at(r.seq), 0, look.Accent, "●")
}
