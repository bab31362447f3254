package table

import (
	"strings"
	"testing"
)

func TestBlunders(t *testing.T) {
	const (
		westMoves = "turns = ['west']\n"
		axisMoves = "turns = ['axis']\n"
		atWar     = "\n[axis]\ndeclared_on = ['ussr']\n"
		poland    = "[nations]\npoland = {status = 'conquered', faction = 'axis'}\n"
		court     = "phase = 'government'\n"
	)
	for name, c := range map[string]struct {
		position, before, action, want string
	}{
		"empty capital":        {westMoves + "units = ['germany infantry 1 ruhr', 'france infantry 1 paris']", "", "done", "London is empty"},
		"garrisoned capital":   {westMoves + "units = ['germany infantry 1 ruhr', 'france infantry 1 paris', 'britain fortress 1 london']", "", "done", ""},
		"capital out of reach": {westMoves + "units = ['germany infantry 1 munich', 'france infantry 1 lorraine']", "", "done", ""},
		"cut off":              {axisMoves + "units = ['g: germany tank 2 lvov']" + atWar + poland, "move g land kiev>kharkov", "done", "Out of supply"},
		"on the frontier":      {axisMoves + "units = ['g: germany tank 2 lvov']" + atWar + poland, "move g kiev", "done", ""},
		"behind a spearhead":   {axisMoves + "units = ['g: germany tank 2 lvov', 'h: germany tank 2 lvov']" + atWar + poland, "move g land kiev>kharkov,move h kiev", "done", ""},
		"last command":         {court + atWar + "hand = ['spring-a', 'fall-a']", "", "diplomacy spring-a spain", "Keep a command"},
		"spare command":        {court + atWar + "hand = ['spring-a', 'spring-e']", "", "diplomacy spring-a spain", ""},
		"command at peace":     {court + "[axis]\nhand = ['spring-a']", "", "diplomacy spring-a spain", ""},
		"no action card":       {"phase = 'production'" + atWar + "hand = []", "", "done", "No command cards"},
		"action card bought":   {"phase = 'production'" + atWar + "hand = []", "buy action", "done", ""},
		"war without RES":      {axisMoves, "", "declare-war west", "Too few resources"},
		"war with enough RES":  {westMoves, "", "declare-war axis", ""},
	} {
		t.Run(name, func(t *testing.T) {
			p := sitAt(t, c.position, everybody...)
			p.Lift()
			p.do(strings.FieldsFunc(c.before, func(r rune) bool { return r == ',' })...)
			var got string
			if all := blunders(p.view(), p.action(c.action)); all != nil {
				got = all[0].title
			}
			if got != c.want {
				t.Errorf("warned %q, want %q", got, c.want)
			}
		})
	}
}
