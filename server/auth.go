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
func (s *Server) handshakeConfig(ctx ssh.Context) *gossh.ServerConfig {
	c, told := connectionOf(ctx), false
	// Wish holds its lock during this call, and reads its host keys straight after.
	s.wish.HostSigners = []ssh.Signer{&meteredKey{AlgorithmSigner: s.config.HostKey.(gossh.AlgorithmSigner), connection: c}}
	return &gossh.ServerConfig{
		Config:          algorithms,
		MaxAuthTries:    mostKeysTried,
		AuthLogCallback: func(_ gossh.ConnMetadata, _ string, err error) { c.loggedIn.Store(err == nil) },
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

// acceptKey must change nothing but this try's permissions: it is also asked
// about keys that the client does not hold.
func (s *Server) acceptKey(ctx ssh.Context, key ssh.PublicKey) bool {
	offered := fingerprint(key)
	if !s.config.Access.isAdmin(offered) {
		// The library would hang up on a security key that is made to need no touch.
		ctx.Permissions().Extensions = map[string]string{"no-touch-required": ""}
	}
	return s.config.Access.allows(offered)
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
