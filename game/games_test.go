package game

import (
	"strings"
	"testing"

	"triumph/game/internal/match"
	"triumph/game/internal/match/matchtest"
)

func TestTheLibraryOffersOnlyEuropesSaves(t *testing.T) {
	lib, europe := newLibrary(t), must(New(Setup{Seed: 1}))
	check(t, lib.Save(europe, "Europe"))
	all := match.OpenLibrary(lib.inner().Dir(), match.Games{europe.inner().Game(), matchtest.Tiny{}})
	tiny := must(match.New(matchtest.Tiny{}, match.Setup{}))
	all.Autosave(tiny)
	check(t, tiny.Close())

	latest, _ := all.Continue()
	if latest.Game != "tiny" || len(all.List()) != 2 || len(lib.List()) != 1 {
		t.Errorf("the latest is %+v, of %d; Europe has %d", latest, len(all.List()), len(lib.List()))
	}
	sameGame(t, continued(t, lib), europe)
	if _, err := lib.Load(latest.Path); err == nil || !strings.Contains(err.Error(), `another game: unknown game "tiny"`) {
		t.Errorf("got %v", err)
	}
	// The first release reads the version, and asks for an upgrade.
	if head := string(must(tiny.Encode())); !strings.HasPrefix(head, "{\"format\":\"triumph-save\",\"version\":2,\n\"game\":\"tiny\"") {
		t.Errorf("the save begins %.80q", head)
	}
	if head := string(encode(europe)); !strings.HasPrefix(head, "{\"format\":\"triumph-save\",\"version\":1,\n\"program\"") {
		t.Errorf("the save begins %.80q", head)
	}
}
