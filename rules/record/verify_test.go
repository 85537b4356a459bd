package record_test

import (
	"bytes"
	"encoding/json"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/encoding/unicode"

	"undercup/rules"
	"undercup/rules/games"
	"undercup/rules/liars"
	"undercup/rules/record"
	"undercup/rules/rulestest"
)

// played is a random game of three seats.
func played(t testing.TB, game *rules.Game, seed byte) record.Script {
	random := rand.New(rand.NewPCG(uint64(seed), 0))
	script := record.Script{
		ID: "q3v9x0c2m7ab", Game: game, Options: rulestest.Options(game, random), Secret: rules.Secret{seed},
		Seats: []record.Seat{{Name: "ana"}, {Name: "Marlow", Bot: true}, {Name: "小林"}}, Seeds: []string{"lucky <7>", "", "運"},
	}
	match := rules.NewMatch(game, script.Options, len(script.Seats), rules.NewStream(script.Secret, script.Seeds))
	for !match.Over() {
		play := rulestest.Play(match, random)
		if seed%4 == 3 && match.Seq() == 5 {
			play.Move = rules.Move{Verb: rules.Stop}
		}
		require.NoError(t, match.Apply(play.Seat, play.Move))
		script.Moves = append(script.Moves, play)
	}
	return script
}

func recorded(t testing.TB, script record.Script) *record.Record {
	r, err := script.Record()
	require.NoError(t, err)
	return r
}

func text(t testing.TB, r *record.Record) []byte {
	text, err := json.MarshalIndent(r, "", "\t")
	require.NoError(t, err)
	return text
}

func verify(text []byte, commitment string) error {
	_, err := record.Verify(bytes.NewReader(text), commitment)
	return err
}

func TestATrueRecordVerifiesHoweverItWasSaved(t *testing.T) {
	for _, game := range games.All {
		for seed := range byte(8) {
			want := recorded(t, played(t, game, seed))
			clean := text(t, want)
			utf16, err := unicode.UTF16(unicode.LittleEndian, unicode.UseBOM).NewEncoder().Bytes(clean)
			require.NoError(t, err)
			for _, saved := range [][]byte{
				clean, utf16,
				append([]byte("\uFEFF"), clean...),
				append(bytes.ReplaceAll(clean, []byte("\n"), []byte("\r\n")), "\r\n\r\n"...),
			} {
				got, err := record.Verify(bytes.NewReader(saved), " "+strings.ToUpper(want.Commitment)+"\n")
				require.NoError(t, err)
				require.Equal(t, want, got)
			}
		}
	}
}

func TestAnyOneDieChangedIsNamed(t *testing.T) {
	for _, game := range games.All {
		r := recorded(t, played(t, game, 1))
		eachChanged := func(dice rules.Dice, want string) {
			for i, face := range dice {
				dice[i] = face%rules.Faces + 1
				require.ErrorContains(t, verify(text(t, r), ""), want)
				dice[i] = face
			}
		}
		eachChanged(r.Rolls, "but the secret and seeds give")
		for _, round := range r.Rounds {
			eachChanged(round.Open, "the open dice")
			for _, shown := range round.Dice {
				eachChanged(shown, "dice")
			}
			for _, play := range round.Moves {
				eachChanged(play.Dice, "its dice")
			}
		}
	}
}

func TestAChangedRecordIsNamed(t *testing.T) {
	for want, change := range map[string]func(*record.Record){
		"but the secret and seeds give": func(r *record.Record) { r.Seeds[1] = "x" },
		"has a line break":              func(r *record.Record) { r.Seeds[0] += "\n" },
		"need as many seeds":            func(r *record.Record) { r.Seeds = r.Seeds[1:] },
		"2 to 8 seats, not 0":           func(r *record.Record) { r.Seats = nil },
		"secret does not match":         func(r *record.Record) { r.Secret[31]++ },
		"the winners":                   func(r *record.Record) { r.Winners[0] = (r.Winners[0] + 1) % 3 },
		"the places":                    func(r *record.Record) { r.Places[0]++ },
		"round 1: the change":           func(r *record.Record) { r.Rounds[0].Change[0]++ },
		"round 1: the losers":           func(r *record.Record) { r.Rounds[0].Losers = append(r.Rounds[0].Losers, 0) },
		"round 1: void":                 func(r *record.Record) { r.Rounds[0].Void = true },
		"round 1: the number of seats":  func(r *record.Record) { r.Rounds[0].Dice = append(r.Rounds[0].Dice, nil) },
		"round 1: its number":           func(r *record.Record) { r.Rounds[0].Number++ },
		"move 1 (seat":                  func(r *record.Record) { r.Rounds[0].Moves[0].Move.N = 5000 },
		"no such seat":                  func(r *record.Record) { r.Rounds[0].Moves[0].Seat = 9 },
		"the moves end before the game": func(r *record.Record) { r.Rounds = nil },
		"round 1 is missing":            func(r *record.Record) { r.Rounds[0] = nil },
		"the number of rounds":          func(r *record.Record) { r.Rounds = append(r.Rounds, &rules.Round{}) },
		"the number of rolls":           func(r *record.Record) { r.Rolls = r.Rolls[:len(r.Rolls)-1] },
		"unknown game":                  func(r *record.Record) { r.Game = "chess" },
		"names no game":                 func(r *record.Record) { r.Game = "" },
		"the record's options: --sips":  func(r *record.Record) { r.Options["sips"] = "many" },
		"a newer undercup":              func(r *record.Record) { r.Format++ },
	} {
		for _, game := range games.All {
			r := recorded(t, played(t, game, 2))
			change(r)
			assert.ErrorContains(t, verify(text(t, r), ""), want, game.Name)
		}
	}
}

func TestWhatIsNotARecordIsNamed(t *testing.T) {
	clean := text(t, recorded(t, played(t, liars.Game, 0)))
	require.ErrorContains(t, verify(clean, rules.Secret{9}.Commitment()), "not the one given")
	for bad, want := range map[string]string{
		"":                           "cut short",
		string(clean[:len(clean)/2]): "cut short",
		string(clean) + "{}":         "not JSON",
		`{"type":"state"}`:           "not a game record",
		`[1]`:                        "not a game record",
		`{"format":1,"secret":"0"}`:  "64 hex digits",
		`{"format":1,"rolls":[300]}`: `"rolls" cannot hold`,
	} {
		require.ErrorContains(t, verify([]byte(bad), ""), want)
	}
	_, err := record.Verify(rand.NewChaCha8([32]byte{}), "")
	assert.ErrorContains(t, err, "limit: record-size")
}

func TestAScriptNeedsASeedForEachSeat(t *testing.T) {
	script := played(t, liars.Game, 0)
	script.Seeds = script.Seeds[1:]
	_, err := script.Record()
	assert.ErrorContains(t, err, "need as many seeds")
}

func TestStepsLiftEveryCup(t *testing.T) {
	script := played(t, liars.Game, 0)
	rounds, n := recorded(t, script).Rounds, 0
	for step, err := range script.Steps() {
		require.NoError(t, err)
		direct, err := script.Step(n)
		require.NoError(t, err)
		require.Equal(t, direct, step)
		require.Equal(t, n, step.Seq)
		for seat, view := range step.Views {
			if !step.Over() {
				require.Equal(t, rounds[step.Round-1].Dice[seat], view.Dice)
			}
		}
		n++
	}
	assert.Equal(t, len(script.Moves)+1, n)
}

func FuzzVerify(f *testing.F) {
	for _, game := range games.All {
		f.Add(text(f, recorded(f, played(f, game, 3))))
	}
	f.Fuzz(func(t *testing.T, saved []byte) {
		r, err := record.Verify(bytes.NewReader(saved), "")
		if err != nil {
			require.NotContains(t, err.Error(), "\x1b")
			return
		}
		require.NoError(t, verify(text(t, r), r.Commitment))
	})
}
