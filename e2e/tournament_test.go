package e2e

import (
	"encoding/json"
	"fmt"
	"slices"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/e2e/sshtest"
	"undercup/lobby"
	"undercup/rules"
)

// competitor plays a tournament through JSON, and keeps what it is told.
type competitor struct {
	key     *sshtest.Key
	lines   *sshtest.Lines
	bracket bracketLine
	state   jsonLine
	// ends are the games that it saw end, by table.
	ends map[lobby.Code]jsonLine
}

type bracketLine struct {
	Tournament, Phase string
	Entrants          []struct{ Place int }
	Rounds            [][]lobby.Heat
	Winners           []int
}

func (c *competitor) connect(t *testing.T, server *sshtest.Server, command string) {
	c.lines, c.bracket = server.Dial(t, c.key).Lines(t, command+" --json"), bracketLine{}
	require.True(t, c.playUntil(func() bool { return c.bracket.Tournament != "" }), c.lines.Stderr())
}

func (c *competitor) playUntil(done func() bool) bool {
	for !done() {
		text, ok := c.lines.TryNext(sshtest.Patience)
		if !ok {
			return false
		}
		var line jsonLine
		_ = json.Unmarshal([]byte(text), &line)
		switch line.Type {
		case "tournament":
			c.bracket = bracketLine{}
			_ = json.Unmarshal([]byte(text), &c.bracket)
		case "state":
			if c.state = line; line.Phase == "over" {
				c.ends[lobby.Code(line.Table)] = line
			}
			if !done() {
				answerState(c.lines, line)
			}
		}
	}
	return true
}

func TestAKnockoutOutlastsANoShowADropOutAndACrash(t *testing.T) {
	t.Parallel()
	const noShow, dropOut = 15, 14
	server := sshtest.Start(t)
	var field []*competitor
	for i := range 16 {
		field = append(field, &competitor{key: sshtest.NewKey(), ends: map[lobby.Code]jsonLine{}})
		if i == 0 {
			field[0].connect(t, server, "tournament new knockout --pace instant")
		} else {
			field[i].connect(t, server, "tournament join "+field[0].bracket.Tournament)
		}
	}
	together := func(field []*competitor, done func(*competitor) bool) {
		var playing sync.WaitGroup
		for _, c := range field {
			playing.Go(func() { assert.True(t, c.playUntil(func() bool { return done(c) }), c.lines.Stderr()) })
		}
		playing.Wait()
	}
	field[noShow].lines.CloseInput()
	field[noShow].lines.Wait()
	field[0].lines.Send("start")
	// Nobody answers round 2, so nobody is out yet.
	together(field[:noShow], func(c *competitor) bool { return c.state.Round >= 2 })
	field[dropOut].lines.Send("leave")
	field[dropOut].lines.Wait()
	field = field[:dropOut]
	drawn := field[0].bracket.Rounds[0]

	server.Restart(t)
	for _, c := range field {
		c.connect(t, server, "resume")
	}
	together(field, func(c *competitor) bool { return c.bracket.Phase == "over" })

	end := field[0].bracket
	require.Len(t, end.Rounds, 2)
	final := end.Rounds[1][0]
	var winners []int
	for i, heat := range end.Rounds[0] {
		assert.Equal(t, drawn[i].Entrants, heat.Entrants)
		assert.Equal(t, drawn[i].Table, heat.Table)
		winners = append(winners, heat.Entrants[rules.Winners(heat.Result.Places)[0]])
	}
	assert.ElementsMatch(t, winners, final.Entrants)
	assert.Less(t, slices.Max(final.Entrants), dropOut)
	assert.Equal(t, 15, end.Entrants[noShow].Place)
	assert.Equal(t, 15, end.Entrants[dropOut].Place)

	// The top four are the final's own record, which anyone can fetch and verify.
	champion := field[end.Winners[0]]
	require.True(t, champion.playUntil(func() bool { return champion.ends[final.Table].ID != "" }))
	var record struct{ Places []int }
	printed := server.Dial(t, nil).Run(t, fmt.Sprint("record ", champion.ends[final.Table].ID))
	require.NoError(t, json.Unmarshal([]byte(printed.Stdout), &record))
	for seat, entrant := range final.Entrants {
		assert.Equal(t, record.Places[seat], end.Entrants[entrant].Place)
	}
	for _, c := range field {
		assert.Equal(t, end, c.bracket)
	}
}
