package teach

import (
	"slices"
	"testing"

	"triumph/assets"
	"triumph/game"
)

// The file is the first release's, with every lesson finished and every note read.
func TestAReleasesProgressStillCounts(t *testing.T) {
	c, err := Load(assets.Lessons(), game.Europe())
	if err != nil {
		t.Fatal(err)
	}
	p, err := OpenProgress("testdata/release")
	if err != nil {
		t.Fatal(err)
	}
	lessons, notes := 0, 0
	for _, l := range append(c.Lessons, c.Guided) {
		if p.Finished(l) {
			lessons++
		}
	}
	for _, n := range c.notes {
		if slices.Contains(p.record.Notes, n.Key) {
			notes++
		}
	}
	if lessons != 10 || notes != 25 {
		t.Errorf("%d of its 10 lessons count as finished, and %d of its 25 notes as read", lessons, notes)
	}
}
