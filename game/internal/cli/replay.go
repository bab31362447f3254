package cli

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"

	"triumph/game/internal/match"
)

func replayFlags(flags *flag.FlagSet) func(*run) error {
	asJSON := flags.Bool("json", false, "print only the line that sim --json gives; the game must be over")
	return func(r *run) error {
		path := r.operands[0]
		m, err := r.load(path)
		if err != nil {
			return err
		}
		if err := m.Timeline().Check(); err != nil {
			fmt.Fprintf(r.Stderr, "triumph: warning: the history of %s no longer replays: %v\n", path, err)
		}
		switch {
		case !*asJSON:
			return r.printLog(m)
		case !m.Over():
			return fmt.Errorf("%s has no result: the game is not over", path)
		}
		return json.NewEncoder(r.Stdout).Encode(m.Outcome())
	}
}

func (r *run) printLog(m *match.Match) error {
	out := bufio.NewWriter(r.Stdout)
	fmt.Fprintf(out, "%q\n", m.Title())
	when := ""
	for _, line := range m.Log(match.Public) {
		if line.When != when {
			when = line.When
			fmt.Fprintf(out, "\n%s\n", when)
		}
		fmt.Fprintf(out, "  %s\n", line.Text)
	}
	if !m.Over() {
		fmt.Fprintf(out, "\nThe game is not over. %s\n", m.View(match.Public).Prompt().Text)
		return out.Flush()
	}
	result := m.Status().Result
	fmt.Fprintf(out, "\n%s\n", result.Title)
	for _, line := range result.Lines {
		fmt.Fprintf(out, "  %s\n", line)
	}
	return out.Flush()
}
