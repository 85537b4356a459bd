package server

import (
	"time"

	"undercup/limit"
)

const (
	sessionsLimit   limit.Name = "max-sessions"
	perAddressLimit limit.Name = "max-per-address"
	loginsLimit     limit.Name = "logins-per-address"
	waitingLimit    limit.Name = "logins-at-once"
	loginTimeLimit  limit.Name = "login-time"
	loginSizeLimit  limit.Name = "login-size"
	channelsLimit   limit.Name = "channels"
	variablesLimit  limit.Name = "env-requests"
	commandLimit    limit.Name = "command-length"
	unreadLimit     limit.Name = "unread-input"
	stallLimit      limit.Name = "stalled-client"
)

const (
	// mostChannels is what OpenSSH's own server allows a ControlMaster.
	mostChannels     = 10
	mostVariables    = 64
	mostCommandBytes = 4096
	mostNameBytes    = 64
	mostUnreadBytes  = 64 << 10
	// mostLoginBytes is room for mostKeysTried large keys. Until a login ends,
	// the SSH library keeps the text of every failed try.
	mostLoginBytes = 64 << 10
	// mostKeysTried leaves room for an agent that holds many keys.
	mostKeysTried = 64
	// mostReturns is how many sessions one seat may add to a full server: the
	// connection that died, and those that come to replace it.
	mostReturns = 3
	// sendBufferBytes is a second of a 64 kbit/s link. Beyond it a write
	// blocks, and the screen skips frames instead of queueing them.
	sendBufferBytes = 8 << 10
)

var requestRate = limit.Rate{
	Name: "ssh-requests", Amount: 2000, Per: 10 * time.Second,
	Reason: "too many SSH requests",
}

func connectionRate(perAddress int) limit.Rate {
	return limit.Rate{
		Name: "connection-rate", Amount: max(600, 4*perAddress), Per: 30 * time.Second,
		Reason: "your address is connecting too often: wait a few seconds",
	}
}

// patience is how long the server waits for things.
type patience struct {
	greeting time.Duration // for a key exchange to begin
	login    time.Duration // for a session: a person may be checking the fingerprint
	crowded  time.Duration // the same, while others wait to log in
	quiet    time.Duration // before asking whether the client is still there
	stall    time.Duration // for a write, an answer, or input to be read
	farewell time.Duration // for each step of closing
}

var usualPatience = patience{
	greeting: 10 * time.Second,
	login:    2 * time.Minute,
	crowded:  5 * time.Second,
	quiet:    45 * time.Second,
	stall:    30 * time.Second,
	farewell: time.Second,
}

// glance is the pause between looks at something that gives no signal. Only a
// flood or a stop makes the server look.
const glance = 10 * time.Millisecond
