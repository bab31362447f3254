package book

import (
	"errors"
	"fmt"
	"io/fs"
	"regexp"
	"slices"
	"strings"
)

var (
	headingPattern = regexp.MustCompile(`^(#{1,2}) (?:(\d+)\.(\d+(?:\.\d+)?) )?(.+)$`)
	tablePattern   = regexp.MustCompile(`^\{\{(.+)\}\}$`)
	// A span is **strong**, [a link to the passage of that name] or [text](passage).
	spanPattern = regexp.MustCompile(`\*\*(.+?)\*\*|\[([^\]]+)\](?:\(([^)]+)\))?`)
)

// markers maps the start of a line to the kind of block that it makes.
var markers = map[string]BlockKind{"- ": Bullet, "> ": Ruling, "= ": Example}

// Tables holds what each line such as {{units}} stands for. The first row of each is its heading.
type Tables map[string][][]string

// Load reads the chapters in files, in the order of their names, and fills
// their tables from tables. A broken link is an error.
func Load(files fs.FS, tables Tables) (*Book, error) {
	names, err := fs.Glob(files, "*.md")
	if err != nil {
		return nil, fmt.Errorf("rule book: %w", err)
	}
	p := parser{tables: tables, book: &Book{passages: map[string]*Passage{}}}
	for _, name := range names {
		text, err := fs.ReadFile(files, name)
		if err != nil {
			return nil, fmt.Errorf("rule book: %w", err)
		}
		p.passage = nil
		for i, line := range strings.Split(string(text), "\n") {
			if err := p.line(strings.TrimSpace(line)); err != nil {
				return nil, fmt.Errorf("rule book: %s:%d: %w", name, i+1, err)
			}
		}
	}
	if err := p.book.checkLinks(); err != nil {
		return nil, fmt.Errorf("rule book: %w", err)
	}
	return p.book, nil
}

type parser struct {
	tables  Tables
	book    *Book
	passage *Passage
	dotted  bool // the book numbers its rules like 2.3.1, and so 10.11 is no part of 10.1
}

// line reads one line. Every line that is not blank is a heading or a whole block.
func (p *parser) line(line string) error {
	if line == "" {
		return nil
	}
	m := headingPattern.FindStringSubmatch(line)
	if p.passage == nil && (m == nil || m[1] != "#") {
		return errors.New("a file must start with a chapter heading")
	}
	if m != nil {
		return p.heading(m[1] == "#", m[2], m[3], m[4])
	}
	if text, ok := strings.CutPrefix(line, "+ "); ok {
		return p.callout(text)
	}
	block, err := p.block(line)
	p.passage.Blocks = append(p.passage.Blocks, block)
	return err
}

func (p *parser) callout(text string) error {
	blocks := p.passage.Blocks
	if len(blocks) == 0 || blocks[len(blocks)-1].Kind != Picture {
		return errors.New("a callout must follow a picture")
	}
	picture := &blocks[len(blocks)-1]
	picture.Callouts = append(picture.Callouts, Spans(text))
	return nil
}

func (p *parser) heading(opensChapter bool, chapter, section, title string) error {
	passage := &Passage{ID: strings.ToLower(title), Title: title, Depth: max(1, len(section))}
	p.dotted = p.dotted || strings.Contains(section, ".")
	if p.dotted {
		passage.Depth = 1 + strings.Count(section, ".")
	}
	if chapter != "" {
		passage.Number = chapter + "." + section
		passage.ID = passage.Number
	}
	if p.book.passages[passage.ID] != nil {
		return fmt.Errorf("a second passage is called %q", passage.ID)
	}
	if opensChapter {
		passage.Depth = 0
		p.book.chapters = append(p.book.chapters, &Chapter{Number: chapter, Title: title})
	}
	passage.Chapter = p.book.chapters[len(p.book.chapters)-1]
	passage.Chapter.Passages = append(passage.Chapter.Passages, passage)
	p.book.passages[passage.ID] = passage
	p.passage = passage
	return nil
}

func (p *parser) block(line string) (Block, error) {
	if m := tablePattern.FindStringSubmatch(line); m != nil {
		if name, ok := strings.CutPrefix(m[1], "picture "); ok {
			return Block{Kind: Picture, Picture: name}, nil
		}
		rows, ok := p.tables[m[1]]
		if !ok {
			return Block{}, fmt.Errorf("there is no table called %q", m[1])
		}
		return Block{Kind: Table, Rows: rows}, nil
	}
	for marker, kind := range markers {
		if text, ok := strings.CutPrefix(line, marker); ok {
			return Block{Kind: kind, Spans: Spans(text)}, nil
		}
	}
	return Block{Kind: Paragraph, Spans: Spans(line)}, nil
}

// Spans splits a line of the book's markup into its styles and links.
func Spans(text string) []Span {
	var spans []Span
	at := 0
	for _, m := range spanPattern.FindAllStringSubmatchIndex(text, -1) {
		if m[0] > at {
			spans = append(spans, Span{Text: text[at:m[0]]})
		}
		at = m[1]
		if m[2] >= 0 {
			spans = append(spans, Span{Text: text[m[2]:m[3]], Strong: true})
			continue
		}
		label := text[m[4]:m[5]]
		target := label
		if m[6] >= 0 {
			target = text[m[6]:m[7]]
		}
		spans = append(spans, Span{Text: label, Link: strings.ToLower(target)})
	}
	if at < len(text) {
		spans = append(spans, Span{Text: text[at:]})
	}
	return spans
}

func (b *Book) checkLinks() error {
	var broken []error
	for p := range b.all() {
		for _, block := range p.Blocks {
			for _, s := range slices.Concat(block.Spans, slices.Concat(block.Callouts...)) {
				if s.Link != "" && b.passages[s.Link] == nil {
					broken = append(broken, fmt.Errorf("%s links to %q, which is no passage", p.Heading(), s.Link))
				}
			}
		}
	}
	return errors.Join(broken...)
}
