package session

import (
	"cmp"
	"strings"

	"undercup/lobby"
	"undercup/player"
	"undercup/rules"
	"undercup/suggest"
)

type settingsCommand struct {
	Theme  string `placeholder:"any|dark|light|none" help:"The colours; any reads on dark and light, and none has no colour"`
	ASCII  string `name:"ascii" placeholder:"on|off" help:"Draw with plain ASCII alone"`
	Bell   string `placeholder:"on|off" help:"Ring when your turn comes"`
	Motion string `placeholder:"on|off" help:"Animate rolls and reveals"`
}

// anyTheme is how player.AnyTheme is typed.
const anyTheme = "any"

// settings are a person's, as they are typed and printed.
type settings struct {
	Theme  string `json:"theme"`
	ASCII  bool   `json:"ascii"`
	Bell   bool   `json:"bell"`
	Motion bool   `json:"motion"`
}

func (c *settingsCommand) run(v *visit) error {
	return v.asKeyHolder(func(visitor *lobby.Visitor) error {
		kept := visitor.Account().Settings
		s := settings{strings.ToLower(cmp.Or(c.Theme, string(kept.Theme), anyTheme)), kept.ASCII, !kept.Silent, !kept.LessMotion}
		theme, err := readTheme(s.Theme)
		if err := cmp.Or(err, readSwitch("--ascii", c.ASCII, &s.ASCII), readSwitch("--bell", c.Bell, &s.Bell), readSwitch("--motion", c.Motion, &s.Motion)); err != nil {
			return err
		}
		wanted := kept
		wanted.Theme, wanted.ASCII, wanted.Silent, wanted.LessMotion = theme, s.ASCII, !s.Bell, !s.Motion
		if wanted != kept {
			if err := keepAccount(visitor); err != nil {
				return err
			}
			if err := visitor.SetSettings(wanted); err != nil {
				return err
			}
		}
		return v.print(s, "--theme\t"+s.Theme, "--ascii\t"+onOff(s.ASCII), "--bell\t"+onOff(s.Bell), "--motion\t"+onOff(s.Motion))
	})
}

func readTheme(typed string) (player.Theme, error) {
	switch theme := player.Theme(typed); theme {
	case anyTheme:
		return player.AnyTheme, nil
	case player.DarkTheme, player.LightTheme, player.NoColour:
		return theme, nil
	}
	return "", suggest.Unknown("theme", typed, []string{anyTheme, string(player.DarkTheme), string(player.LightTheme), string(player.NoColour)})
}

func onOff(on bool) string {
	if on {
		return rules.On
	}
	return rules.Off
}
