// Package table is everything at a table on the full screen: the waiting room,
// the game, its reveals and its result, and the talk around them.
package table

import (
	"time"

	tea "charm.land/bubbletea/v2"

	"undercup/bot"
	"undercup/lobby"
	"undercup/player"
	"undercup/rules"
	"undercup/session/tui/look"
	"undercup/session/tui/table/board"
	"undercup/session/tui/table/dialog"
)

// Visitor is what a table's screen needs of a [lobby.Visitor].
type Visitor interface {
	Say(text string) error
	Account() player.Account
	Token() lobby.Token
	Move(gameID string, seq int, move rules.Move) error
	Back()
	Start() error
	AddBot(bot.Level) error
	Remove(name string) error
	Seed(text string) error
	Rematch() error
	Stop() error
	Leave() error
	Unwatch()
}

// Messages for the model that embeds a table.
type (
	// EditRulesMsg asks for the form in which the host changes the rules.
	EditRulesMsg struct{ Setup lobby.Setup }
	// BracketMsg asks for the standings of the tournament that this is a heat of.
	BracketMsg struct{}
	// ReplayMsg asks for the replay of a finished game.
	ReplayMsg struct{ ID string }
	// RenameMsg asks for the box in which you change your name.
	RenameMsg struct{}
)

const (
	problemTime = 6 * time.Second
	newsTime    = 20 * time.Second
)

// notice is on show until a time, or the next key.
type notice struct {
	look.Notice
	until time.Time
}

// Model is the screen of whichever table a visitor is at. It must be given a
// view before anything else.
type Model struct {
	visitor Visitor
	host    string
	view    *lobby.TableView

	board   board.Board
	sitters []board.Sitter
	// status is the header's, and held are your dice, as they were before the reveal.
	status string
	held   rules.Dice
	reveal reveal
	// turns counts the times that the turn has come, for the bell.
	turns int
	odds  bool
	// guardUntil is when keys may make moves again.
	guardUntil time.Time

	talk          *Talk
	chat          chat
	dialog        dialog.Dialog
	news, problem notice
}

// New returns a table's screen. Invitations name host.
func New(visitor Visitor, host string, talk *Talk) *Model {
	return &Model{visitor: visitor, host: host, talk: talk, view: &lobby.TableView{}}
}

// Show moves the screen on to the latest view, of this table or another.
func (m *Model) Show(view *lobby.TableView) {
	was := m.view
	m.view = view
	if view.Code != was.Code && m.dialog != m.talk.Box() {
		m.dialog = nil
	}
	m.chat.hear(view.Talk, m.visitor.Account().Name, view.Code != was.Code)
	if view.Phase == lobby.Waiting {
		m.reveal = reveal{}
	} else {
		m.follow(was)
	}
}

// Notify shows an announcement for a while.
func (m *Model) Notify(news look.Notice) { m.news = notice{news, time.Now().Add(newsTime)} }

// Update takes keys and pastes.
func (m *Model) Update(msg tea.Msg) tea.Cmd {
	cmd, err := m.handle(msg)
	if err != nil {
		m.problem = notice{look.Problem(err), time.Now().Add(problemTime)}
	}
	return cmd
}

func (m *Model) seated() bool { return m.view.You != rules.Nobody }
