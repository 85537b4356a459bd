package lobby

import (
	"crypto/sha256"
	"encoding/hex"
	"io"
	mathrand "math/rand/v2"
	"strings"
	"sync"

	"undercup/rules"
)

// Code names a table or a tournament.
type Code string

// Token holds a guest's seat. Only its hash is stored.
type Token string

const (
	// alphabet has no look-alikes: no 0 or O, and no 1, I or L.
	alphabet    = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
	codeLength  = 6
	idLength    = 12
	tokenLength = 20 // 99 bits
)

func readCode(typed string) Code { return Code(strings.ToUpper(squeeze(typed))) }

func readToken(typed string) Token { return Token(strings.ToLower(squeeze(typed))) }

func squeeze(typed string) string { return strings.Join(strings.Fields(typed), "") }

// IsToken tells a typed token from a typed code, by its length.
func IsToken(typed string) bool { return len(squeeze(typed)) > (codeLength+tokenLength)/2 }

func (t Token) owner() Owner {
	sum := sha256.Sum256([]byte(t))
	return Owner{Guest: hex.EncodeToString(sum[:])}
}

// random draws all that must not be guessed.
type random struct {
	mu     sync.Mutex
	source io.Reader
}

func (r *random) secret() (secret rules.Secret) {
	r.mu.Lock()
	defer r.mu.Unlock()
	if _, err := io.ReadFull(r.source, secret[:]); err != nil {
		panic(err) // crypto/rand never fails
	}
	return secret
}

// generator returns a cryptographically strong generator with a fresh seed.
func (r *random) generator() *mathrand.Rand { return mathrand.New(mathrand.NewChaCha8(r.secret())) }

func (r *random) word(length int) string {
	generator, word := r.generator(), make([]byte, length)
	for i := range word {
		word[i] = alphabet[generator.IntN(len(alphabet))]
	}
	return string(word)
}

func (r *random) code() Code     { return Code(r.word(codeLength)) }
func (r *random) token() Token   { return readToken(r.word(tokenLength)) }
func (r *random) gameID() string { return strings.ToLower(r.word(idLength)) }
