package invite

import (
	"testing"

	"github.com/stretchr/testify/assert"
)

func TestCommandsCanBePasted(t *testing.T) {
	for host, want := range map[string]string{
		"play.example.com":    "ssh -t play.example.com join K7QF2M",
		"play.example.com:22": "ssh -t play.example.com join K7QF2M",
		"127.0.0.1:2222":      "ssh -t -p 2222 127.0.0.1 join K7QF2M",
		"[::1]:2222":          "ssh -t -p 2222 ::1 join K7QF2M",
		"2001:db8::1":         "ssh -t 2001:db8::1 join K7QF2M",
	} {
		assert.Equal(t, want, Join(host, "K7QF2M"))
	}
	assert.Equal(t, "ssh -t host resume", Resume("host", ""))
	assert.Equal(t, "ssh -t host resume abc", Resume("host", "abc"))
	assert.Equal(t, "ssh host games", Command("host", "games"))
}
