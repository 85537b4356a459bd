package session

import (
	"io"
	"reflect"
	"sync"

	"github.com/alecthomas/kong"
)

// parser is kong with the grammar of one command. Building it would cost as much
// as the rest of a login, so it is used again, and no session keeps one.
type parser struct {
	*kong.Kong
	grammar runner
	flags   commonFlags
}

var idleParsers = func() map[string]*sync.Pool {
	pools := map[string]*sync.Pool{}
	for _, c := range commands {
		pools[c.name] = &sync.Pool{New: func() any { return c.newParser() }}
	}
	return pools
}()

func (c command) newParser() *parser {
	p := &parser{grammar: c.blank()}
	p.Kong = newKong(p.grammar, kong.Embed(&p.flags))
	return p
}

// fill returns the command with its arguments and options.
func (c command) fill(args []string) (runner, commonFlags, error) {
	p := idleParsers[c.name].Get().(*parser)
	defer idleParsers[c.name].Put(p)
	_, err := p.Parse(args)
	run, filled := c.blank(), reflect.ValueOf(p.grammar).Elem()
	reflect.ValueOf(run).Elem().Set(filled)
	filled.SetZero()
	return run, p.flags, err
}

// newKong can neither exit nor print. It panics only on a wrong struct tag.
func newKong(grammar any, options ...kong.Option) *kong.Kong {
	k := kong.Must(grammar, append(options, kong.Vars{"games": gameNames()},
		kong.NoDefaultHelp(), kong.Exit(func(int) {}), kong.Writers(io.Discard, io.Discard))...)
	if table, ok := grammar.(hasHouseRules); ok {
		k.Model.Flags = append(k.Model.Flags, table.houseRuleFlags()...)
	}
	return k
}
