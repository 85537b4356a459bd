package server

import (
	"charm.land/ssh"
	gossh "golang.org/x/crypto/ssh"

	"undercup/player"
)

const membersOnly = "This server is for members only. Ask its host to add your public key."

// algorithms leaves out SHA-1, and the large groups that let a stranger spend
// the server's processor cheaply.
var algorithms = gossh.Config{
	KeyExchanges: []string{
		gossh.KeyExchangeMLKEM768X25519, gossh.KeyExchangeCurve25519,
		gossh.KeyExchangeECDHP256, gossh.KeyExchangeECDHP384, gossh.KeyExchangeDH14SHA256,
	},
	MACs: []string{gossh.HMACSHA256ETM, gossh.HMACSHA512ETM, gossh.HMACSHA256, gossh.HMACSHA512},
}

// handshakeConfig lets guests in by keyboard-interactive, with no question.
// Clients try their keys first, so whoever has one is known by it.
func (s *Server) handshakeConfig(ssh.Context) *gossh.ServerConfig {
	told := false
	return &gossh.ServerConfig{
		Config:       algorithms,
		MaxAuthTries: mostKeysTried,
		KeyboardInteractiveCallback: func(gossh.ConnMetadata, gossh.KeyboardInteractiveChallenge) (*gossh.Permissions, error) {
			switch {
			case s.config.Access.allows(""):
				return nil, nil
			case told:
				return nil, ssh.ErrPermissionDenied
			}
			told = true
			return nil, &gossh.BannerError{Err: ssh.ErrPermissionDenied, Message: membersOnly + "\r\n"}
		},
	}
}

// acceptKey must have no side effects: it is also asked about keys that the
// client does not hold.
func (s *Server) acceptKey(_ ssh.Context, key ssh.PublicKey) bool {
	return s.config.Access.allows(fingerprint(key))
}

// signingKey is the key that the client proved it holds, or nil for a guest.
func signingKey(ctx ssh.Context) gossh.PublicKey {
	key, _ := ctx.Value(ssh.ContextKeyPublicKey).(gossh.PublicKey)
	return bareKey(key)
}

func fingerprint(key gossh.PublicKey) player.Key {
	return player.Key(gossh.FingerprintSHA256(bareKey(key)))
}

// bareKey looks through a certificate, so that renewing one keeps the account.
func bareKey(key gossh.PublicKey) gossh.PublicKey {
	if certificate, ok := key.(*gossh.Certificate); ok {
		return certificate.Key
	}
	return key
}
