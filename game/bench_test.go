package game

import (
	"fmt"
	"os"
	"path/filepath"
	"sync"
	"testing"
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
		if len(m.history.Events) > len(longest.history.Events) {
			longest = m
		}
	}
	return longest
})

// repeated returns a match whose history is another's, told several times over.
func repeated(m *Match, times int) *Match {
	long, h := must(decode(encode(m))), m.history
	for i := 1; i < times; i++ {
		for _, end := range h.Ends[1:] {
			long.history.Ends = append(long.history.Ends, i*len(h.Events)+end)
		}
		long.history.Actions = append(long.history.Actions, h.Actions...)
		long.history.Events = append(long.history.Events, h.Events...)
		for _, season := range must(decode(encode(m))).history.Seasons[1:] {
			season.Action += i * len(h.Actions)
			long.history.Seasons = append(long.history.Seasons, season)
		}
	}
	return long
}

func BenchmarkLongestGame(b *testing.B) {
	for _, times := range []int{1, 10} {
		m, lib := repeated(longestGame(), times), newLibrary(b)
		path := filepath.Join(lib.dir, "long.triumph")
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
		act(b, m, longestGame().history.Actions...)
		b.StartTimer()
		check(b, m.WriteFile(path))
	}
}

// BenchmarkAutosaveRequest measures all that an autosave costs the drawing thread.
func BenchmarkAutosaveRequest(b *testing.B) {
	m := longestGame()
	for b.Loop() {
		m.snapshot("")
	}
}
