package main

import (
	"errors"
	"fmt"
	"log/slog"
	"net"
	"net/netip"
	"os"
	"regexp"
	"strconv"
	"strings"
)

// places is where a server keeps what must last.
type places struct {
	Data    string `env:"UNDERCUP_DATA" default:"data" placeholder:"DIR" help:"Folder of the database (default: ${default})."`
	HostKey string `env:"UNDERCUP_HOST_KEY" default:".ssh/undercup_ed25519" placeholder:"FILE" help:"Private host key, made on first start (default: ${default})."`
}

type serveCommand struct {
	Listen string `env:"UNDERCUP_LISTEN" default:":2222" placeholder:"ADDR" help:"Where to listen for SSH (default: ${default})."`
	places
	NewHostKey    bool       `env:"UNDERCUP_NEW_HOST_KEY" help:"Start although the host key is not the one that players know."`
	PublicAddress string     `env:"UNDERCUP_PUBLIC_ADDRESS" placeholder:"HOST[:PORT]" help:"Printed in invitations (default: the address that the client reached)."`
	Admins        string     `env:"UNDERCUP_ADMINS" placeholder:"FILE" help:"Admins' keys, as in authorized_keys; read again on SIGHUP."`
	Members       *string    `env:"UNDERCUP_MEMBERS" placeholder:"FILE" help:"Only these keys, and admins, may connect; read again on SIGHUP."`
	MaxSessions   *int       `env:"UNDERCUP_MAX_SESSIONS" placeholder:"N" help:"Sessions in all (default: what memory and the open-file limit hold)."`
	MaxPerAddress int        `env:"UNDERCUP_MAX_PER_ADDRESS" default:"150" placeholder:"N" help:"Sessions for each IPv4 address or IPv6 /64 (default: ${default})."`
	TrustedProxy  []network  `env:"UNDERCUP_TRUSTED_PROXY" placeholder:"CIDR" help:"Proxies that send the PROXY protocol, such as 10.0.0.5/32."`
	Metrics       string     `env:"UNDERCUP_METRICS" default:"off" placeholder:"ADDR" help:"Where to serve /metrics and /healthz, such as 127.0.0.1:9222 (default: ${default})."`
	LogLevel      slog.Level `env:"UNDERCUP_LOG_LEVEL" default:"info" placeholder:"LEVEL" help:"debug, info, warn or error (default: ${default})."`
}

// tidyEnvironment takes a blank variable as unset, as compose files and templates
// mean it, and trims the CR that a file saved on Windows leaves. A blank
// UNDERCUP_MEMBERS stays, to be refused: unset, it would let anyone in.
func tidyEnvironment() {
	for _, variable := range os.Environ() {
		name, value, _ := strings.Cut(variable, "=")
		switch value = strings.TrimSpace(value); {
		case !strings.HasPrefix(name, "UNDERCUP_"):
		case value == "" && name != "UNDERCUP_MEMBERS":
			_ = os.Unsetenv(name)
		default:
			_ = os.Setenv(name, value)
		}
	}
}

func (c *serveCommand) Validate() error {
	switch {
	case c.Listen == "":
		return errors.New("--listen names no address: give :PORT or HOST:PORT")
	case c.Members != nil && *c.Members == "":
		return errors.New("--members names no file: name one, or leave it out to let anyone connect")
	case c.MaxSessions != nil && *c.MaxSessions < 1:
		return errors.New("--max-sessions must be at least 1")
	case c.MaxPerAddress < 1:
		return errors.New("--max-per-address must be at least 1")
	case c.PublicAddress != "" && !isHostAndPort(c.PublicAddress):
		return fmt.Errorf("--public-address must be a host or host:port, such as play.example.com:2222, not %q", c.PublicAddress)
	}
	return nil
}

// hostName is strict because people paste invitations into a shell.
var hostName = regexp.MustCompile(`^\w[\w.-]*$`)

func isHostAndPort(address string) bool {
	host, port, err := net.SplitHostPort(address)
	if err != nil {
		host, port = address, "22"
	}
	number, err := strconv.ParseUint(port, 10, 16)
	return err == nil && number > 0 && (hostName.MatchString(host) || net.ParseIP(host) != nil)
}

// network is a range of addresses, or a single one.
type network netip.Prefix

func (n *network) UnmarshalText(text []byte) error {
	typed := strings.TrimSpace(string(text))
	prefix, err := netip.ParsePrefix(typed)
	if one, oneErr := netip.ParseAddr(typed); oneErr == nil {
		prefix = netip.PrefixFrom(one, one.BitLen())
	} else if err != nil {
		return fmt.Errorf("%q is not an address or a range such as 10.0.0.0/24", typed)
	}
	*n = network(prefix)
	return nil
}
