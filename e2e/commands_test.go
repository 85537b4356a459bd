package e2e

import (
	"os"
	"path/filepath"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"undercup/e2e/sshtest"
)

// TestScripts runs each file of testdata/script against a server of its own.
// WHO is any name, and has a key unless it starts with "guest"; "admin" is an
// admin. With "@127.0.0.2" after it, it connects from there.
//
//	[!] ssh WHO COMMAND...    run a command to its end; ! expects a refusal
//	input TEXT...             give the next ssh these lines
//	keep VAR REGEXP           keep the first group from the last stdout
//	sit WHO COMMAND...        start line mode
//	send WHO LINE...          type there
//	hear WHO REGEXP [VAR]     wait for a line there, and keep its first group
//	ends WHO STATUS           wait for it to end, for stdout and stderr to check
//	drop WHO                  close its input
//	restart                   kill the server and start it again
//	log                       make the server's log the stdout
func TestScripts(t *testing.T) {
	testscript.Run(t, testscript.Params{
		Dir: "testdata/script",
		Setup: func(env *testscript.Env) error {
			s := &scriptScene{t: env.T().(testing.TB), keys: map[string]*sshtest.Key{}, seated: map[string]*sshtest.Lines{}}
			admins := filepath.Join(env.WorkDir, "admins")
			err := os.WriteFile(admins, []byte(s.key("admin").AuthorizedLine()), 0o600)
			s.server = sshtest.Start(s.t, "--admins", admins)
			env.Values["scene"] = s
			return err
		},
		Cmds: scriptCommands,
	})
}

type scriptScene struct {
	t      testing.TB
	server *sshtest.Server
	keys   map[string]*sshtest.Key
	seated map[string]*sshtest.Lines
	input  string
}

func (s *scriptScene) key(who string) *sshtest.Key {
	if s.keys[who] == nil && !strings.HasPrefix(who, "guest") {
		s.keys[who] = sshtest.NewKey()
	}
	return s.keys[who]
}

func (s *scriptScene) dial(who string) *sshtest.Client {
	name, from, _ := strings.Cut(who, "@")
	return sshtest.Dialer{Key: s.key(name), From: from}.Dial(s.t, s.server.Address)
}

func sceneOf(ts *testscript.TestScript) *scriptScene { return ts.Value("scene").(*scriptScene) }

func showResult(ts *testscript.TestScript, stdout, stderr string) {
	_, _ = ts.Stdout().Write([]byte(stdout))
	_, _ = ts.Stderr().Write([]byte(stderr))
}

var scriptCommands = map[string]func(ts *testscript.TestScript, refused bool, args []string){
	"ssh": func(ts *testscript.TestScript, refused bool, args []string) {
		s := sceneOf(ts)
		result := s.dial(args[0]).RunWithInput(s.t, strings.Join(args[1:], " "), s.input)
		s.input = ""
		showResult(ts, result.Stdout, result.Stderr)
		if refused != (result.Status != 0) || refused && (result.Stderr == "" || result.Stdout != "") {
			ts.Fatalf("exit status %d", result.Status)
		}
	},
	"input": func(ts *testscript.TestScript, _ bool, args []string) { sceneOf(ts).input = strings.Join(args, "\n") },
	"keep": func(ts *testscript.TestScript, _ bool, args []string) {
		match := regexp.MustCompile(args[1]).FindStringSubmatch(ts.ReadFile("stdout"))
		if match == nil {
			ts.Fatalf("no match")
		}
		ts.Setenv(args[0], match[1])
	},
	"sit": func(ts *testscript.TestScript, _ bool, args []string) {
		s := sceneOf(ts)
		s.seated[args[0]] = s.dial(args[0]).Lines(s.t, strings.Join(args[1:], " "))
	},
	"send": func(ts *testscript.TestScript, _ bool, args []string) {
		sceneOf(ts).seated[args[0]].Send(strings.Join(args[1:], " "))
	},
	"hear": func(ts *testscript.TestScript, _ bool, args []string) {
		lines, pattern := sceneOf(ts).seated[args[0]], regexp.MustCompile(args[1])
		for {
			line, ok := lines.TryNext(sshtest.Patience)
			if !ok {
				ts.Fatalf("no such line came:\n%s%s", lines.Raw(), lines.Stderr())
			}
			if match := pattern.FindStringSubmatch(line); match != nil {
				if len(args) > 2 {
					ts.Setenv(args[2], match[1])
				}
				return
			}
		}
	},
	"ends": func(ts *testscript.TestScript, _ bool, args []string) {
		lines := sceneOf(ts).seated[args[0]]
		status := lines.Wait()
		showResult(ts, lines.Raw(), lines.Stderr())
		if strconv.Itoa(status) != args[1] {
			ts.Fatalf("exit status %d", status)
		}
	},
	"drop":    func(ts *testscript.TestScript, _ bool, args []string) { sceneOf(ts).seated[args[0]].CloseInput() },
	"restart": func(ts *testscript.TestScript, _ bool, _ []string) { sceneOf(ts).server.Restart(sceneOf(ts).t) },
	"log":     func(ts *testscript.TestScript, _ bool, _ []string) { showResult(ts, sceneOf(ts).server.Log(), "") },
}

func TestWithATerminalCommandsPrintInLineAndAskByOneKey(t *testing.T) {
	server := sshtest.Start(t)
	first, second := server.Dial(t, sshtest.NewKey()), server.Dial(t, sshtest.NewKey())

	help := first.Screen(t, "help", 80, 50)
	assert.Zero(t, help.Wait())
	assert.Contains(t, help.Text(), "\n  play [GAME] ")
	assert.NotRegexp(t, "[^\r]\n", help.Raw())

	require.Zero(t, first.Run(t, "name ana").Status)
	code := regexp.MustCompile(`link (\w{10})`).FindStringSubmatch(first.Run(t, "link").Stdout)[1]
	link := second.Screen(t, "link "+code, 80, 24)
	link.Press("y")
	assert.Zero(t, link.Wait())
	assert.Contains(t, link.Stderr(), "account ana? Do so only if that is you. [y/N] y\r\n")
	assert.Contains(t, second.Run(t, "me").Stdout, "You are ana")
}

func TestWithATerminalJSONIsStillLineMode(t *testing.T) {
	screen := sshtest.Start(t).Dial(t, nil).Screen(t, "new --json", 500, 50)
	screen.Press("say hello" + sshtest.Enter)
	screen.WaitFor(`"text":"hello"`)
	screen.Press(sshtest.CtrlC)
	assert.Zero(t, screen.Wait())
	assert.NotContains(t, screen.Raw(), "\x1b")
	assert.Regexp(t, `^(\{.*\}\r\n)+$`, screen.Raw())
}
