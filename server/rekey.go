package server

import (
	"io"

	gossh "golang.org/x/crypto/ssh"
)

// meteredKey is the host key as one connection uses it. The SSH library lets a
// client exchange keys again and again, and tells of it only by asking for a
// signature. Each exchange costs as much as a new connection, so it counts as one.
type meteredKey struct {
	gossh.AlgorithmSigner
	connection *connection
	used       bool
}

func (k *meteredKey) Sign(rand io.Reader, data []byte) (*gossh.Signature, error) {
	return k.SignWithAlgorithm(rand, data, "")
}

func (k *meteredKey) SignWithAlgorithm(rand io.Reader, data []byte, algorithm string) (*gossh.Signature, error) {
	if c := k.connection; k.used {
		if err := c.server.gate.arrivals.Take(c.address); err != nil {
			return nil, err
		}
	}
	k.used = true
	return k.AlgorithmSigner.SignWithAlgorithm(rand, data, algorithm)
}
