package book

import (
	"cmp"
	"iter"
	"slices"
	"strings"
)

// Hit is a passage that a search found.
type Hit struct {
	Passage *Passage
	Snippet string // the sentence that best shows why
}

// What a word of a query scores, by where it is found.
const (
	numberScore = 1000
	titleScore  = 20
	phraseScore = 10
	mostRepeats = 5
)

// Search returns the passages that hold every word of the query, best first.
// Letter case does not matter, and a rule number finds that rule and those under it.
func (b *Book) Search(query string) []Hit {
	words := strings.Fields(strings.ToLower(query))
	if len(words) == 0 {
		return nil
	}
	var hits []Hit
	scores := map[*Passage]int{}
	for p := range b.all() {
		if scores[p] = p.score(words); scores[p] > 0 {
			hits = append(hits, Hit{p, p.snippet(words)})
		}
	}
	slices.SortStableFunc(hits, func(x, y Hit) int { return cmp.Compare(scores[y.Passage], scores[x.Passage]) })
	return hits
}

func (b *Book) all() iter.Seq[*Passage] {
	return func(yield func(*Passage) bool) {
		for _, c := range b.chapters {
			for _, p := range c.Passages {
				if !yield(p) {
					return
				}
			}
		}
	}
}

// score is 0 unless the passage holds every word.
func (p *Passage) score(words []string) int {
	title, text := strings.ToLower(p.Title), strings.ToLower(p.Text())
	total := 0
	for _, w := range words {
		n := titleScore*strings.Count(title, w) + min(mostRepeats, strings.Count(text, w))
		if p.Number == w || strings.HasPrefix(p.Number, strings.TrimSuffix(w, ".")+".") ||
			strings.Contains(w, ".") && strings.HasPrefix(p.Number, w) {
			n = numberScore
		}
		if n == 0 {
			return 0
		}
		total += n
	}
	if title == strings.Join(words, " ") {
		total += titleScore
	}
	if len(words) > 1 && strings.Contains(text, strings.Join(words, " ")) {
		total += phraseScore
	}
	return total
}

// snippet returns the first sentence that holds the most words.
func (p *Passage) snippet(words []string) string {
	best, most := "", -1
	for line := range strings.Lines(p.Text()) {
		for _, sentence := range strings.SplitAfter(line, ". ") {
			n := 0
			for _, w := range words {
				if strings.Contains(strings.ToLower(sentence), w) {
					n++
				}
			}
			if n > most {
				best, most = strings.TrimSpace(sentence), n
			}
		}
	}
	return best
}
