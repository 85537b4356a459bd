// Package player says who someone is: their key, account, name and settings.
package player

import "undercup/limit"

// Key is a public key's fingerprint, as ssh-keygen -l prints it: "SHA256:…".
type Key string

// Origin is what the server knows of a connection.
type Origin struct {
	Key     Key    // empty for a guest
	KeyType string // such as "ssh-ed25519"
	Address limit.Address
	Admin   bool
}

// ID numbers an account. Zero is no account.
type ID int64

// Account is what is kept about the holder of one or more keys.
type Account struct {
	ID       ID
	Name     string
	Settings Settings
}

// Theme is the palette of the full screen.
type Theme string

const (
	// AnyTheme reads on dark and on light backgrounds.
	AnyTheme   Theme = ""
	DarkTheme  Theme = "dark"
	LightTheme Theme = "light"
	NoColour   Theme = "none"
)

// Settings are a person's choices. The zero value is the default.
type Settings struct {
	Theme      Theme `json:"theme,omitempty"`
	ASCII      bool  `json:"ascii,omitempty"`
	Silent     bool  `json:"silent,omitempty"`
	LessMotion bool  `json:"less_motion,omitempty"`
	// Taught is set once the guided hand has been offered.
	Taught bool `json:"taught,omitempty"`
}
