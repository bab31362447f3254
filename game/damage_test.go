package game

import (
	"bytes"
	"math/rand/v2"
	"regexp"
	"slices"
	"testing"

	"triumph/game/internal/blocks/words"
	"triumph/rules"
)

var (
	numbers = regexp.MustCompile(`:-?\d+`)
	strs    = regexp.MustCompile(`[:\[,]"[^"]*"[,}\]]`)
	pairs   = regexp.MustCompile(`"[^"]*":("[^"]*"|\d+|true|\[[^\[\]]*\]|\{[^{}]*\}),`)
)

// damage spoils a save in one of the ways that disks, editors and people do.
// Half the time it aims at the present state, which is a small part of the file.
func damage(data []byte, rng *rand.Rand) []byte {
	start, end := 0, len(data)
	if rng.IntN(2) == 0 {
		start = bytes.Index(data, []byte("\n\"state\":"))
		end = bytes.Index(data, []byte("\n\"plans\":"))
	}
	pick := func(re *regexp.Regexp) (from, to int) {
		for {
			at := start + rng.IntN(end-start)
			if span := re.FindIndex(data[at:end]); span != nil {
				return at + span[0], at + span[1]
			}
		}
	}
	at := start + rng.IntN(end-start)
	switch rng.IntN(6) {
	case 0:
		return data[:at]
	case 1:
		return slices.Concat(data[:at], []byte{data[at] ^ 1<<rng.IntN(8)}, data[at+1:])
	case 2:
		return slices.Concat(data[:at], make([]byte, 512), data[min(at+512, len(data)):])
	case 3:
		from, to := pick(numbers)
		values := []string{"-1", "0", "1", "2", "3", "5", "17", "255", "256", "1946", "4294967296", "1e99", "0.5", "null"}
		return slices.Concat(data[:from+1], []byte(values[rng.IntN(len(values))]), data[to:])
	case 4:
		from, to := pick(strs)
		otherFrom, otherTo := pick(strs)
		return slices.Concat(data[:from+1], data[otherFrom+1:otherTo-1], data[to-1:])
	}
	from, to := pick(pairs)
	return slices.Concat(data[:from], data[to:])
}

// exercise does to an opened game what the window would.
func exercise(t testing.TB, m *Match) {
	t.Helper()
	for _, seat := range m.Seats() {
		words.New(m.Board()).Log(m.Events(seat, 0))
		words.Prompt(m.View(seat))
	}
	line := m.Timeline()
	line.At(line.Len()/2, rules.Public)
	for range 60 {
		check(t, m.Validate())
		advance(t, m, 1)
	}
}

func TestADamagedSaveGivesAnErrorOrAValidGame(t *testing.T) {
	line := must(decode(finishedSave())).Timeline()
	rng, opened, total := rand.New(rand.NewPCG(3, 4)), 0, sized(150, 1000)
	var data []byte
	for i := range total {
		if i%10 == 0 {
			pos := rng.IntN(min(line.Len(), sized(700, line.Len())))
			data = encode((*Match)(must(line.inner().Branch(pos, 1))))
		}
		if m, err := decode(damage(data, rng)); err == nil {
			opened++
			exercise(t, m)
		}
	}
	if t.Logf("%d of %d opened as valid games", opened, total); opened == 0 || opened == total {
		t.Error("the damage does not reach both outcomes")
	}
}

func FuzzSave(f *testing.F) {
	m := fromScenario(f, "turns = 'axis'\nunits = ['germany tank 3 ruhr', 'france infantry 2 lorraine']\naxis.declared_on = 'west'", nil)
	act(f, m, "move u1 lorraine", "done")
	f.Add(encode(m))
	f.Fuzz(func(t *testing.T, data []byte) {
		if m, err := decode(data); err == nil {
			exercise(t, m)
		}
	})
}
