package game

import (
	"archive/tar"
	"bytes"
	"compress/gzip"
	"errors"
	"flag"
	"io"
	"maps"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"triumph/game/internal/save"
	"triumph/rules"
)

var keep = flag.Bool("keep", false, "write the archive of saves for the present format version")

const presentArchive = "testdata/saves-v1.tar.gz"

// decisionKinds lists Europe's, which come before the Pacific's.
func decisionKinds() []string {
	var kinds []string
	for k := rules.DecisionKind(1); k < rules.Reinforce; k++ {
		kinds = append(kinds, k.String())
	}
	return kinds
}

func TestKeptSavesOpenAndPlayOut(t *testing.T) {
	if *keep {
		writeArchive(t, collectSaves(t))
	}
	missing := decisionKinds()
	for _, archive := range must(filepath.Glob("testdata/saves-v*.tar.gz")) {
		files := tar.NewReader(must(gzip.NewReader(bytes.NewReader(must(os.ReadFile(archive))))))
		for {
			header, err := files.Next()
			if errors.Is(err, io.EOF) {
				break
			}
			check(t, err)
			kind := strings.TrimSuffix(header.Name, save.Extension)
			missing = slices.DeleteFunc(missing, func(k string) bool { return k == kind })
			t.Run(filepath.Base(archive)+"/"+kind, func(t *testing.T) {
				m, err := decode(must(io.ReadAll(files)))
				if check(t, err); m.Pending().Kind.String() != kind {
					t.Fatalf("it opens at %s", m.Pending().Kind)
				}
				check(t, m.Timeline().Check())
				exercise(t, m)
				playOut(t, m)
				check(t, m.Validate())
			})
		}
	}
	if len(missing) > 0 {
		t.Errorf("no save is kept for %v", missing)
	}
}

// collectSaves plays until it has met every kind of decision, and keeps the earliest of each.
func collectSaves(t *testing.T) map[string][]byte {
	saves, at := map[string][]byte{}, map[string]int{}
	for seed := uint64(1); seed < 200 || len(saves) < len(decisionKinds()); seed++ {
		if seed > 20_000 {
			t.Fatalf("met only %v", slices.Sorted(maps.Keys(saves)))
		}
		m := must(New(Setup{Seed: seed, Scenario: []string{"1936", "1939", "1939"}[seed%3], TwoPlayer: seed%4 == 0}))
		for !m.Over() {
			if kind := m.Pending().Kind.String(); saves[kind] == nil || m.Actions() < at[kind] {
				saves[kind], at[kind] = encode(m), m.Actions()
			}
			advance(t, m, 1)
		}
	}
	return saves
}

func writeArchive(t *testing.T, saves map[string][]byte) {
	var buf bytes.Buffer
	zipped := must(gzip.NewWriterLevel(&buf, gzip.BestCompression))
	files := tar.NewWriter(zipped)
	for _, kind := range decisionKinds() {
		check(t, files.WriteHeader(&tar.Header{Name: kind + save.Extension, Mode: 0o644, Size: int64(len(saves[kind]))}))
		must(files.Write(saves[kind]))
	}
	check(t, errors.Join(files.Close(), zipped.Close(), os.MkdirAll("testdata", 0o755), os.WriteFile(presentArchive, buf.Bytes(), 0o600)))
}
