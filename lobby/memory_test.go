package lobby_test

import (
	"encoding/json"
	"errors"
	"sync"

	"undercup/lobby"
	"undercup/player"
	"undercup/rules"
)

var errDiskFull = errors.New("the disk is full")

// memory is a Store that keeps rooms as JSON, as the real one does, and can fail on demand.
type memory struct {
	mu   sync.Mutex
	full bool
	// spare is how many more commits a full disk takes.
	spare int
	// unreadable is the fault, if any, of looking up a name.
	unreadable error
	// committing is called before each commit.
	committing  func(lobby.Change)
	tables      map[lobby.Code][]byte
	tournaments map[lobby.Code][]byte
	moves       map[lobby.Code][]rules.Play
	finished    []lobby.Finished
	aside       []lobby.Code
	accounts    map[player.Key]player.Account
}

func newMemory() *memory {
	return &memory{
		tables: map[lobby.Code][]byte{}, tournaments: map[lobby.Code][]byte{},
		moves: map[lobby.Code][]rules.Play{}, accounts: map[player.Key]player.Account{},
	}
}

func (m *memory) with(do func()) {
	m.mu.Lock()
	defer m.mu.Unlock()
	do()
}

func (m *memory) Commit(c lobby.Change) (err error) {
	if m.committing != nil {
		m.committing(c)
	}
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.full {
		if m.spare == 0 {
			return errDiskFull
		}
		m.spare--
	}
	if c.ClearMoves {
		delete(m.moves, c.Code)
	}
	if c.Table != nil {
		m.tables[c.Code], err = json.Marshal(c.Table)
	}
	if c.Tournament != nil {
		m.tournaments[c.Code], err = json.Marshal(c.Tournament)
	}
	if c.Move != nil {
		if c.Move.Seq != len(m.moves[c.Code]) {
			panic("a move was stored out of order")
		}
		m.moves[c.Code] = append(m.moves[c.Code], rules.Play{Seat: c.Move.Seat, Move: c.Move.Move})
	}
	if c.Finished != nil {
		m.finished = append(m.finished, *c.Finished)
	}
	if c.Drop {
		delete(m.tables, c.Code)
		delete(m.moves, c.Code)
		delete(m.tournaments, c.Code)
	}
	return err
}

func (m *memory) Load() (tables []lobby.LiveTable, tournaments []lobby.SavedTournament, err error) {
	m.mu.Lock()
	defer m.mu.Unlock()
	for code, data := range m.tables {
		live := lobby.LiveTable{Moves: m.moves[code]}
		err = errors.Join(err, json.Unmarshal(data, &live.SavedTable))
		tables = append(tables, live)
	}
	for _, data := range m.tournaments {
		var saved lobby.SavedTournament
		err = errors.Join(err, json.Unmarshal(data, &saved))
		tournaments = append(tournaments, saved)
	}
	return tables, tournaments, err
}

func (m *memory) SetAside(code lobby.Code, _ error) error {
	m.with(func() {
		m.aside = append(m.aside, code)
		delete(m.tables, code)
	})
	return nil
}

func (m *memory) Account(key player.Key) (account player.Account, _ error) {
	m.with(func() { account = m.accounts[key] })
	return account, nil
}

func (m *memory) CreateAccount(origin player.Origin, account player.Account) (player.Account, error) {
	if taken, _ := m.NameTaken(account.Name); taken {
		return account, lobby.ErrNameTaken
	}
	m.with(func() {
		account.ID = player.ID(len(m.accounts) + 1)
		m.accounts[origin.Key] = account
	})
	return account, nil
}

func (m *memory) edit(id player.ID, edit func(*player.Account)) {
	m.with(func() {
		for key, account := range m.accounts {
			if account.ID == id {
				edit(&account)
				m.accounts[key] = account
			}
		}
	})
}

func (m *memory) Rename(id player.ID, name string) error {
	if taken, _ := m.NameTaken(name); taken {
		return lobby.ErrNameTaken
	}
	m.edit(id, func(a *player.Account) { a.Name = name })
	return nil
}

func (m *memory) SaveSettings(id player.ID, settings player.Settings) error {
	m.edit(id, func(a *player.Account) { a.Settings = settings })
	return nil
}

func (m *memory) NameTaken(name string) (taken bool, err error) {
	m.with(func() {
		err = m.unreadable
		for _, account := range m.accounts {
			taken = taken || player.FoldName(account.Name) == player.FoldName(name)
		}
	})
	return taken, err
}
