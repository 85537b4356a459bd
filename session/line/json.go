package line

import (
	"bytes"
	"encoding/json"
	"hash/maphash"

	"undercup/lobby"
	"undercup/rules"
)

// jsonVoice writes one object a line.
type jsonVoice struct {
	out *bytes.Buffer
	// Talk changes a view and not its state, which a bot should not answer twice.
	lastState, lastTournament uint64
}

var hashSeed = maphash.MakeSeed()

func (j *jsonVoice) table(was, now *lobby.TableView, token lobby.Token) {
	if was == nil {
		j.lastState = 0
		j.ifChanged(&j.lastState, stateLine(now, token))
		return
	}
	if was.Code != now.Code { // the first line of a table is always its state
		j.ifChanged(&j.lastState, stateLine(now, token))
	}
	for _, round := range roundsSince(was, now) {
		j.write(struct {
			Type string `json:"type"`
			ID   string `json:"id"`
			*rules.Round
		}{"round", now.GameID, round})
	}
	j.ifChanged(&j.lastState, stateLine(now, token))
}

func (j *jsonVoice) tournament(was, now *lobby.TournamentView, token lobby.Token) {
	if was == nil {
		j.lastTournament = 0
	}
	j.ifChanged(&j.lastTournament, encode(tournamentOf(now, token)))
}

func (j *jsonVoice) chat(line lobby.Line) {
	j.write(struct {
		Type string `json:"type"`
		Name string `json:"name"`
		Text string `json:"text"`
	}{"chat", line.Name, line.Text})
}

func (j *jsonVoice) notice(text string) {
	j.write(struct {
		Type string `json:"type"`
		Text string `json:"text"`
	}{"notice", text})
}

func (j *jsonVoice) odds(chances []chance) {
	j.write(struct {
		Type string   `json:"type"`
		Odds []chance `json:"odds"`
	}{"odds", chances})
}

func (j *jsonVoice) refusal(err error) {
	j.write(struct {
		Type    string `json:"type"`
		Message string `json:"message"`
	}{"error", err.Error()})
}

// farewell says nothing: the token is in every state.
func (*jsonVoice) farewell(lobby.Token) {}

func (j *jsonVoice) ifChanged(last *uint64, object []byte) {
	if hash := maphash.Bytes(hashSeed, object); hash != *last {
		*last = hash
		j.out.Write(append(object, '\n'))
	}
}

func (j *jsonVoice) write(value any) { j.out.Write(append(encode(value), '\n')) }

func encode(value any) []byte {
	object, err := json.Marshal(value)
	if err != nil {
		panic(err) // these are plain values
	}
	return object
}

// list makes JSON write no items as [] and not null.
func list[S ~[]E, E any](items S) S {
	if items == nil {
		return S{}
	}
	return items
}

// unless makes JSON write null for the value that means none.
func unless[T comparable](none, value T) *T {
	if value == none {
		return nil
	}
	return &value
}
