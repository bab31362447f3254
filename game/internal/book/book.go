// Package book reads the rule book into numbered passages that a window can
// lay out, link and search.
package book

import "strings"

// Book is the whole rule book. It never changes once loaded.
type Book struct {
	chapters []*Chapter
	passages map[string]*Passage
}

// Chapter is a run of passages under one heading, which is its first passage.
type Chapter struct {
	Number   string // "11"; empty for the introduction and the glossary
	Title    string
	Passages []*Passage
}

// Passage is one numbered rule, or one entry of the glossary.
type Passage struct {
	ID      string // what a link names: the rule number, or else the title in lower case
	Number  string // "11.52"; empty where the passage is not a numbered rule
	Title   string
	Depth   int // 0 for a chapter's opening, 1 for 11.5, 2 for 11.52 or 11.5.2, 3 for 11.551
	Chapter *Chapter
	Blocks  []Block
}

// BlockKind says how a block is set.
type BlockKind uint8

// The kinds of block.
const (
	Paragraph BlockKind = iota
	Bullet
	Ruling  // how Triumph settles what the printed rules leave open
	Example // a worked case
	Table
	Picture
)

// Block is a paragraph, a list item, a table or a picture.
type Block struct {
	Kind  BlockKind
	Spans []Span     // the text, for every kind but Table and Picture
	Rows  [][]string // for a Table; the first row is its heading

	Picture  string   // the name by which the window knows it
	Callouts [][]Span // what a Picture's numbers point at
}

// Span is a run of text in one style. It may start or end inside a word.
type Span struct {
	Text   string
	Strong bool
	Link   string // the ID of the passage that a click opens, or empty
}

// Chapters lists the chapters in reading order, the glossary last.
func (b *Book) Chapters() []*Chapter { return b.chapters }

// Passage returns the passage with this rule number or ID, or nil. A bare
// chapter number such as "11" opens that chapter.
func (b *Book) Passage(id string) *Passage {
	id = strings.ToLower(strings.TrimSpace(id))
	if p := b.passages[id]; p != nil {
		return p
	}
	return b.passages[id+".0"]
}

// Heading returns the number and title together.
func (p *Passage) Heading() string { return strings.TrimSpace(p.Number + " " + p.Title) }

// Text returns the passage without its heading or styles, a line for each block.
func (p *Passage) Text() string {
	lines := make([]string, len(p.Blocks))
	for i, b := range p.Blocks {
		lines[i] = b.Text()
	}
	return strings.Join(lines, "\n")
}

// Text returns the block without its styles.
func (b Block) Text() string {
	var s strings.Builder
	for _, span := range b.Spans {
		s.WriteString(span.Text)
	}
	for _, callout := range b.Callouts {
		s.WriteString(Block{Spans: callout}.Text() + " ")
	}
	for i, row := range b.Rows {
		if i > 0 {
			s.WriteString("; ")
		}
		s.WriteString(strings.Join(row, ", "))
	}
	return s.String()
}
