package kit

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"triumph/render"
)

// defaultMax is the most characters that a field takes unless it says otherwise.
const defaultMax = 200

// Entry is the text of a field. The screen keeps it.
type Entry struct {
	Text string
	back int  // characters after the caret
	all  bool // all is selected, so typing replaces it
}

// SelectAll makes the next thing typed replace the text.
func (e *Entry) SelectAll() { e.all, e.back = true, 0 }

// Field is a box to type in.
type Field struct {
	Name        string
	Placeholder string
	Max         int    // characters
	OnChange    func() // may be nil
	OnEnter     func() // if nil, Enter presses the main button
}

type fieldBinding struct {
	Field
	state *Entry
}

// Field adds a box to type in.
func (b *Builder) Field(r render.Rect, e *Entry, f Field) {
	f.Max = cmp.Or(f.Max, defaultMax)
	state := b.Target(Target{Name: f.Name, Label: e.Text, Rect: r, control: true, OnClick: func() {
		e.all, e.back = false, 0
		b.Focus(f.Name)
	}})
	if b.host.focus == f.Name {
		state |= render.Focused | selected(e.all)
	}
	b.layout.fields = append(b.layout.fields, fieldBinding{f, e})
	b.Add(render.Field{Rect: r, Text: e.Text, Placeholder: f.Placeholder, Back: e.back, State: state})
}

// Focus gives the keyboard to the named field; to none if name is empty.
func (b *Builder) Focus(name string) {
	if b.host.focus != name {
		b.host.focus = name
		b.Again()
	}
}

func (h *Host) focused() (fieldBinding, bool) {
	i := slices.IndexFunc(h.layout.fields, func(f fieldBinding) bool { return f.Name == h.focus })
	if i < 0 {
		return fieldBinding{}, false
	}
	return h.layout.fields[i], true
}

// fieldStroke reports whether a field took the key.
func (h *Host) fieldStroke(s Stroke) bool {
	f, ok := h.focused()
	switch {
	case !ok:
		return false
	case s.Key == Enter && f.OnEnter != nil:
		h.run(f.OnEnter)
	case s.Key == Enter:
		return false
	case s.Key == Escape:
		h.focus = ""
		return h.layout.main.press == nil // in a form it also cancels
	case s.Key == "Ctrl+V" && !s.Repeat && h.env.Clipboard != nil:
		go h.paste(f)
	case s.Key == Tab, s.Key == Up, s.Key == Down:
		return false
	default:
		h.run(func() { f.edited(func() { f.state.edit(s.Key) }) })
	}
	return true
}

// paste waits for the clipboard, which another program may be slow to hand over.
func (h *Host) paste(into fieldBinding) {
	text, err := h.env.Clipboard()
	h.env.Post(func() {
		if err != nil {
			h.env.Warn("Nothing could be pasted: " + err.Error())
			return
		}
		into.edited(func() { into.state.insert(pasted(text), into.Max) })
	})
}

// pasted is the first line of text, without the quotes that Windows puts round a copied path.
func pasted(text string) string {
	line, _, _ := strings.Cut(strings.TrimSpace(text), "\n")
	line = strings.TrimSpace(line)
	if len(line) > 1 && line[0] == '"' && strings.Index(line[1:], `"`) == len(line)-2 {
		return line[1 : len(line)-1]
	}
	return line
}

func (f fieldBinding) edited(edit func()) {
	before := f.state.Text
	edit()
	if f.state.Text != before && f.OnChange != nil {
		f.OnChange()
	}
}

// split returns the text before and after the caret, less what is selected.
func (e *Entry) split() (before, after []rune) {
	if e.all {
		return nil, nil
	}
	runes := []rune(e.Text)
	at := max(0, len(runes)-e.back)
	return runes[:at:at], runes[at:]
}

func (e *Entry) join(before, after []rune) {
	*e = Entry{Text: string(before) + string(after), back: len(after)}
}

func (e *Entry) insert(text string, limit int) {
	before, after := e.split()
	for _, r := range text {
		if !unicode.IsControl(r) && len(before)+len(after) < limit {
			before = append(before, r)
		}
	}
	e.join(before, after)
}

func (e *Entry) edit(k Key) {
	before, after := e.split()
	length := len([]rune(e.Text))
	switch k {
	case Backspace:
		e.join(before[:max(0, len(before)-1)], after)
	case "Ctrl+Backspace":
		kept := strings.TrimRight(string(before), " ")
		e.join([]rune(kept[:strings.LastIndex(kept, " ")+1]), after)
	case Delete:
		e.join(before, after[min(1, len(after)):])
	case Left:
		e.all, e.back = false, min(length, e.back+1)
	case Right:
		e.all, e.back = false, max(0, e.back-1)
	case Home:
		e.all, e.back = false, length
	case End:
		e.all, e.back = false, 0
	case "Ctrl+A":
		e.SelectAll()
	}
}
