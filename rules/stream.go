package rules

import (
	"crypto/hmac"
	"crypto/sha256"
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"strings"
)

// Secret fixes a game's dice. It is published when the game is over.
type Secret [32]byte

// Commitment is shown before the game, and binds the server to the secret.
func (s Secret) Commitment() string {
	sum := sha256.Sum256(s[:])
	return hex.EncodeToString(sum[:])
}

func (s Secret) MarshalText() ([]byte, error) { return hex.AppendEncode(nil, s[:]), nil }

func (s *Secret) UnmarshalText(text []byte) error {
	raw, err := hex.AppendDecode(nil, text)
	if err != nil || len(raw) != len(s) {
		return fmt.Errorf("a secret is %d hex digits", hex.EncodedLen(len(s)))
	}
	*s = Secret(raw)
	return nil
}

// Stream is the fair dice: every die follows from the secret and the seats'
// seeds, as docs/fair-dice.md sets out.
type Stream struct {
	secret Secret
	salt   [sha256.Size]byte
	blocks uint64
	unused []byte
}

// NewStream takes one seed for each seat, in seat order.
func NewStream(secret Secret, seeds []string) *Stream {
	return &Stream{secret: secret, salt: sha256.Sum256([]byte(strings.Join(seeds, "\n")))}
}

func (s *Stream) Roll() Face {
	// Bytes from here up would favour the low faces.
	const uneven = 256 / Faces * Faces
	for {
		if len(s.unused) == 0 {
			mac := hmac.New(sha256.New, s.secret[:])
			mac.Write(binary.BigEndian.AppendUint64(s.salt[:], s.blocks))
			s.unused = mac.Sum(nil)
			s.blocks++
		}
		b := s.unused[0]
		s.unused = s.unused[1:]
		if b < uneven {
			return Face(b%Faces + 1)
		}
	}
}
