package cli

import (
	"bufio"
	"encoding/json"
	"flag"
	"fmt"

	"triumph/game"
	"triumph/game/internal/blocks/words"
	"triumph/rules"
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
		return json.NewEncoder(r.Stdout).Encode(resultOf(m))
	}
}

func (r *run) printLog(m *game.Match) error {
	out, v := bufio.NewWriter(r.Stdout), m.View(rules.Public)
	fmt.Fprintf(out, "%q\n", m.Title())
	var date rules.Date
	for _, line := range words.New(m.Board()).Log(m.Events(rules.Public, 0)) {
		if line.Date != date {
			date = line.Date
			fmt.Fprintf(out, "\n%s\n", words.When(date))
		}
		fmt.Fprintf(out, "  %s\n", line.Text)
	}
	if !m.Over() {
		fmt.Fprintf(out, "\nThe game is not over. %s\n", words.Prompt(v).Text)
		return out.Flush()
	}
	ending := words.Ending(v)
	fmt.Fprintf(out, "\n%s\n", ending.Title)
	for _, line := range ending.Lines {
		fmt.Fprintf(out, "  %s\n", line)
	}
	return out.Flush()
}
