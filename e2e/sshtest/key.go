package sshtest

import (
	"crypto"
	"crypto/ecdsa"
	"crypto/ed25519"
	"crypto/elliptic"
	"crypto/rand"
	"crypto/rsa"
	"encoding/pem"

	"golang.org/x/crypto/ssh"

	"undercup/player"
)

// Key is a client's key pair.
type Key struct {
	ssh.Signer
	private crypto.Signer
}

// NewKey makes an ed25519 key.
func NewKey() *Key {
	_, private, err := ed25519.GenerateKey(nil)
	return newKey(must(private, err))
}

// NewECDSAKey makes a P-256 key.
func NewECDSAKey() *Key { return newKey(must(ecdsa.GenerateKey(elliptic.P256(), rand.Reader))) }

// NewRSAKey makes a 2048-bit key.
func NewRSAKey() *Key { return newKey(must(rsa.GenerateKey(rand.Reader, 2048))) }

func newKey(private crypto.Signer) *Key { return &Key{must(ssh.NewSignerFromSigner(private)), private} }

// Fingerprint is how the server knows the key.
func (k *Key) Fingerprint() player.Key { return player.Key(ssh.FingerprintSHA256(k.PublicKey())) }

// AuthorizedLine is the key's line in an --admins or --members file.
func (k *Key) AuthorizedLine() string { return string(ssh.MarshalAuthorizedKey(k.PublicKey())) }

// PEM is the private key as OpenSSH saves it.
func (k *Key) PEM() []byte { return pem.EncodeToMemory(must(ssh.MarshalPrivateKey(k.private, ""))) }

// must is for calls that fail only when given a wrong constant.
func must[T any](value T, err error) T {
	if err != nil {
		panic(err)
	}
	return value
}
