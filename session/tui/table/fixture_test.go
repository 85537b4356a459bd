package table

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"undercup/bot"
	"undercup/lobby"
	"undercup/player"
	"undercup/rules"
	"undercup/rules/liars"
	"undercup/rules/rulestest"
	"undercup/session/term"
	"undercup/session/term/termtest"
	"undercup/session/tui/look"
)

// visitor notes what the screen asks of the lobby.
type visitor struct {
	calls    []string
	settings player.Settings
	muted    bool
}

func (v *visitor) note(call ...any) error {
	v.calls = append(v.calls, strings.TrimSpace(fmt.Sprintln(call...)))
	return nil
}

func (v *visitor) Say(text string) error {
	if len(text) > lobby.LongestChat {
		return errors.New("that is too long")
	}
	return v.note("say", text)
}

func (v *visitor) Mute(name string) bool {
	v.muted = !v.muted
	_ = v.note("mute", name)
	return v.muted
}

func (v *visitor) Account() player.Account {
	return player.Account{Name: longNames[0], Settings: v.settings}
}
func (v *visitor) Token() lobby.Token                          { return "SECRETSECRETSECRET22" }
func (v *visitor) Move(_ string, _ int, move rules.Move) error { return v.note(move) }
func (v *visitor) Back()                                       { _ = v.note("back") }
func (v *visitor) Start() error                                { return v.note("start") }
func (v *visitor) AddBot(level bot.Level) error                { return v.note("bot", level) }
func (v *visitor) Remove(name string) error                    { return v.note("remove", name) }
func (v *visitor) Seed(text string) error                      { return v.note("seed", text) }
func (v *visitor) Rematch() error                              { return v.note("rematch") }
func (v *visitor) Stop() error                                 { return v.note("stop") }
func (v *visitor) Leave() error                                { return v.note("leave") }
func (v *visitor) Unwatch()                                    { _ = v.note("unwatch") }

var (
	longNames = []string{
		"wolfgang-amadeus", "骰子高手骰子高手", "Barnaby", "maximiliane-rose",
		"عبدالرحمن-الكبير", "zoë-and-françois", "Fennick", "Александра-Ивана",
	}
	shortNames = []string{"sly-otter", "Marlow", "ana", "Bonny", "jo", "brave-heron"}

	usual, phone = termtest.Sizes[0], termtest.Sizes[1]
)

const revealTime = 6 * time.Second

// sitting is one seat's screen at a table whose other seats a test plays.
type sitting struct {
	*Model
	*visitor
	t      testing.TB
	match  *rules.Match
	table  lobby.TableView
	random *rand.Rand
}

func sit(t testing.TB, game *rules.Game, flags string, names []string) *sitting {
	options, err := rulestest.Resolve(game, flags)
	require.NoError(t, err)
	return sitWith(t, game, options, names)
}

func sitWith(t testing.TB, game *rules.Game, options rules.Options, names []string) *sitting {
	s := &sitting{visitor: &visitor{}, t: t, random: rand.New(rand.NewPCG(1, 2))}
	s.Model = New(s.visitor, "play.example.com:2222", NewTalk(s.visitor))
	commitment := rules.Secret{}.Commitment()
	s.table = lobby.TableView{Code: "K7QF2M", Setup: lobby.NewSetup(game), Phase: lobby.Waiting, Commitment: commitment, Played: commitment}
	s.table.Setup.Options, s.table.Setup.Coach = options, true
	for _, name := range names {
		seat := lobby.SeatView{Name: name, Away: name == "jo" || name == longNames[3]}
		if strings.Contains(strings.Join(bot.Names, " "), name) && name != "ana" {
			seat.Level = bot.Normal
		}
		s.table.Seats = append(s.table.Seats, seat)
	}
	s.show()
	return s
}

func (s *sitting) show() {
	view := s.table
	if s.match != nil {
		view.GameID, view.Game, view.Phase = "q3v9x0c2m7ab", s.match.View(view.You), lobby.Playing
		view.Deadline = time.Now().Add(view.Setup.Turn)
		if s.match.Over() {
			view.Phase, view.Games = lobby.Over, 1
		}
	}
	s.Show(&view)
}

func (s *sitting) start() *sitting {
	setup := s.table.Setup
	s.match = rules.NewMatch(setup.Game, setup.Options, len(s.table.Seats), rules.NewStream(rules.Secret{}, nil))
	s.show()
	return s
}

// rig starts a game that seat 0 leads, with these dice.
func (s *sitting) rig(flags, faces string) *sitting {
	s.match = rulestest.Sit(s.t, s.table.Setup.Game, flags, len(s.table.Seats), faces).Match
	s.show()
	return s
}

func (s *sitting) apply(seat rules.Seat, move rules.Move) {
	rounds := s.match.Rounds()
	require.NoError(s.t, s.match.Apply(seat, move))
	if s.match.Rounds() > rounds {
		s.table.RevealUntil = time.Now().Add(revealTime)
	}
	s.show()
}

// moves makes each move for the seat on turn.
func (s *sitting) moves(lines ...string) {
	for _, line := range lines {
		move, err := s.table.Setup.Game.ReadMove(line)
		require.NoError(s.t, err)
		s.apply(s.match.Turn(), move)
	}
}

// step makes one of the two least moves, or calls a long round. Golden screens
// must not hang on how bots play.
func (s *sitting) step() {
	view := s.match.View(s.match.Turn())
	move := view.Legal[s.random.IntN(min(len(view.Legal), 2))]
	if liar := (rules.Move{Verb: liars.Liar}); len(view.Moves) > 12 && slices.Contains(view.Legal, liar) {
		move = liar
	}
	s.apply(view.You, move)
}

func (s *sitting) press(keys ...string) {
	for _, key := range termtest.Keys(keys...) {
		s.Update(key)
	}
}

func (s *sitting) screen() string { return s.screenAt(usual) }

func (s *sitting) screenAt(size term.Size) string {
	return termtest.Text(termtest.Show(s.t, size, look.Of(s.settings), s.Draw))
}
