package game

import (
	"bytes"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strconv"
	"sync"
	"testing"

	"triumph/rules"
)

// longestGame is the longest of many games that fight hard and last until 1945.
var longestGame = sync.OnceValue(func() *Match {
	longest := must(New(Setup{}))
	for seed := range uint64(60) {
		m := must(New(Setup{Seed: seed, Players: players(Normal, Normal, Normal)}))
		for !m.Over() {
			if seed%3 == 0 {
				_ = m.Step()
			} else {
				_ = m.Apply(warlike(m))
			}
		}
		if len(m.Events(rules.Referee, 0)) > len(longest.Events(rules.Referee, 0)) {
			longest = m
		}
	}
	return longest
})

// repeated returns a match whose history is another's, told several times over.
func repeated(m *Match, times int) *Match {
	var file map[string]json.RawMessage
	_ = json.Unmarshal(encode(m), &file)
	for _, name := range []string{"actions", "events", "seasons"} {
		items := bytes.Trim(file[name], "[]")
		list := slices.Clone(items)
		for i := 1; i < times; i++ {
			list = append(append(list, ','), after.ReplaceAllFunc(items, func(member []byte) []byte {
				n := must(strconv.Atoi(string(after.FindSubmatch(member)[1])))
				return fmt.Appendf(nil, `"after":%d`, i*m.Actions()+max(n, 1))
			})...)
		}
		file[name] = slices.Concat([]byte("["), list, []byte("]"))
	}
	return must(decode(must(json.Marshal(file))))
}

var after = regexp.MustCompile(`"after":(\d+)`)

func BenchmarkLongestGame(b *testing.B) {
	for _, times := range []int{1, 10} {
		m, lib := repeated(longestGame(), times), newLibrary(b)
		path := filepath.Join(lib.inner().Dir(), "long.triumph")
		check(b, m.WriteFile(path))
		b.Run(fmt.Sprintf("save/x%d", times), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				check(b, m.WriteFile(path))
			}
			b.ReportMetric(float64(m.Actions()), "actions")
			b.ReportMetric(float64(must(os.Stat(path)).Size()), "file-bytes")
		})
		b.Run(fmt.Sprintf("open/x%d", times), func(b *testing.B) {
			b.ReportAllocs()
			for b.Loop() {
				must(lib.Load(path))
			}
		})
	}
}

// BenchmarkFirstSave saves a game that was never autosaved, so that every season's state must be encoded.
func BenchmarkFirstSave(b *testing.B) {
	path := filepath.Join(b.TempDir(), "long.triumph")
	for b.Loop() {
		b.StopTimer()
		m := must(New(longestGame().Setup()))
		for line := longestGame().inner().Timeline(); !m.Over(); {
			act(b, m, line.Action(m.Actions()+1))
		}
		b.StartTimer()
		check(b, m.WriteFile(path))
	}
}

// BenchmarkAutosaveRequest measures all that an autosave costs the drawing thread.
func BenchmarkAutosaveRequest(b *testing.B) {
	m, lib := longestGame(), newLibrary(b)
	for b.Loop() {
		_ = lib.Saving(m, "")
	}
}
