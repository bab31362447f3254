package teach_test

import (
	"testing"

	"triumph/assets"
	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/lessons"
	"triumph/game/internal/teach"
)

// The file is the first release's, with every lesson finished and every note read.
func TestAReleasesProgressStillCounts(t *testing.T) {
	c, err := teach.Load(assets.Lessons(), lessons.Subject(blocks.Europe()))
	if err != nil {
		t.Fatal(err)
	}
	p, err := teach.OpenProgress("testdata/release")
	if err != nil {
		t.Fatal(err)
	}
	finished, notes := 0, c.Read(p)
	for _, l := range append(c.Lessons, c.Guided) {
		if p.Finished(l) {
			finished++
		}
	}
	if finished != 10 || notes != 25 {
		t.Errorf("%d of its 10 lessons count as finished, and %d of its 25 notes as read", finished, notes)
	}
}
