package store

import (
	"bytes"
	"encoding/binary"
	"errors"
	"slices"
	"strings"

	"undercup/rules"
)

// A finished game's moves are packed as one line that lists its verbs, then two
// varints a move: verb × 8 + seat, and number × 8 + face. This is a storage
// format: it must stay readable.
const packBase = 8

// This stops compiling if a seat or a face outgrows the format.
const _ = uint(packBase-rules.MostSeats) + uint(packBase-1-rules.Faces)

func packMoves(plays []rules.Play) []byte {
	var verbs []string
	var packed []byte
	for _, play := range plays {
		verb := slices.Index(verbs, string(play.Move.Verb))
		if verb < 0 {
			verb, verbs = len(verbs), append(verbs, string(play.Move.Verb))
		}
		packed = binary.AppendUvarint(packed, uint64(verb)*packBase+uint64(play.Seat))
		packed = binary.AppendUvarint(packed, uint64(play.Move.N)*packBase+uint64(play.Move.Face))
	}
	return append([]byte(strings.Join(verbs, " ")+"\n"), packed...)
}

func unpackMoves(packed []byte) (plays []rules.Play, err error) {
	line, packed, _ := bytes.Cut(packed, []byte("\n"))
	verbs := strings.Fields(string(line))
	for rest := bytes.NewReader(packed); rest.Len() > 0; {
		who, whoErr := binary.ReadUvarint(rest)
		what, whatErr := binary.ReadUvarint(rest)
		if whoErr != nil || whatErr != nil || who/packBase >= uint64(len(verbs)) {
			return nil, errors.New("the stored moves of that game are damaged")
		}
		move := rules.Move{Verb: rules.Verb(verbs[who/packBase]), N: int32(what / packBase), Face: rules.Face(what % packBase)}
		plays = append(plays, rules.Play{Seat: rules.Seat(who % packBase), Move: move})
	}
	return plays, nil
}
