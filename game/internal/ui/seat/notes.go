package seat

import (
	"slices"
	"strings"

	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/render"
)

const (
	// LineGap goes between sentences that each start a line.
	LineGap = 3

	boxPad          = 10
	boxGap          = 6
	boxButtonHeight = 28
	closeSize       = 22
	// leastText is the height below which a box would rather not show than scroll.
	leastText = 38
	// keptForTabs is the room that boxes leave to the tabs' page, unless they are Urgent.
	keptForTabs = 130
)

// Box is a note in the dock. One with no Spans does not show.
type Box struct {
	Name    string
	Spans   []kit.Span
	Buttons []kit.Button
	Close   func() // nil if it cannot be put away
	// Urgent boxes are given room first, and may crowd out the tabs' page.
	Urgent bool
	// Room is the height that the text takes even if it needs less.
	Room float64
}

// ownBoxes returns the guide's note, a refusal and the hint. The first stays put as the others come and go.
func (dk *dock) ownBoxes() []Box {
	var boxes []Box
	if n := dk.note; n.Text != "" && (n.Only || !dk.watching()) {
		spans := dk.Cited(match.Line{Text: n.Text, Rule: n.Rule}, render.Body, render.InkPlain)
		if n.Title != "" {
			spans = slices.Insert(spans, 0, kit.Span{Text: n.Title, Style: render.Heading, Ink: render.InkGold},
				kit.Span{Text: "  " + strings.ReplaceAll(n.Count, " ", "\u00a0") + "\n", Style: render.Small, Ink: render.InkMuted})
		}
		room := 0.0
		if n.Lines > 0 {
			room = float64(1+n.Lines) * render.Heading.LineHeight() // every line is set as high as the title
		}
		boxes = append(boxes, Box{Name: "guide", Spans: spans, Buttons: n.Buttons, Urgent: true, Room: room})
	}
	if left := dk.refusal.until - dk.b.Now(); left > 0 {
		dk.b.WakeIn(left)
		boxes = append(boxes, Box{
			Name: "refusal", Spans: dk.Cited(dk.refusal.Line, render.Body, render.InkWarning), Urgent: true,
			Close: func() { dk.refusal = refusal{} },
		})
	}
	if dk.hint.plan != nil {
		boxes = append(boxes, dk.hintBox())
	}
	return boxes
}

// setBox is a box whose text and buttons have been broken into lines.
type setBox struct {
	Box
	text   kit.RichText
	rows   [][]kit.Button
	frame  float64 // the height of all but the text
	height float64 // that it is given; 0 if it is left out
}

func setIn(box Box, width float64) setBox {
	set, inside := setBox{Box: box}, width-2*boxPad
	set.text = kit.Wrap(inside-kit.ScrollbarRoom-closeRoom(box), box.Spans...)
	left := 0.0
	for _, button := range box.Buttons {
		w := button.Width(boxButtonHeight)
		if w > left {
			set.rows, left = append(set.rows, nil), inside
		}
		set.rows[len(set.rows)-1] = append(set.rows[len(set.rows)-1], button)
		left -= w + kit.Gap
	}
	set.frame = 2*boxPad + float64(len(set.rows))*(boxButtonHeight+boxGap)
	return set
}

// shareRoom gives some boxes their heights out of room, and returns what is left.
// Each that fits gets a few lines, and then the earlier ones get all that they want.
func shareRoom(boxes []setBox, urgent bool, room float64) float64 {
	for i := range boxes {
		box := &boxes[i]
		least := box.frame + min(box.text.Height, leastText)
		if box.Urgent == urgent && least+boxGap <= room {
			box.height, room = least, room-least-boxGap
		}
	}
	for i := range boxes {
		if box := &boxes[i]; box.Urgent == urgent && box.height > 0 {
			more := min(room, box.frame+max(box.text.Height, box.Room)-box.height)
			box.height, room = box.height+more, room-more
		}
	}
	return room
}

// buildBoxes cuts the boxes off the top of r. Their text scrolls if it must.
func (dk *dock) buildBoxes(r *render.Rect, boxes []Box) {
	var set []setBox
	for _, box := range boxes {
		if len(box.Spans) > 0 {
			set = append(set, setIn(box, r.W))
		}
	}
	left := shareRoom(set, true, r.H-tabsHeight)
	if left >= 2*keptForTabs {
		left -= keptForTabs
	}
	shareRoom(set, false, left)
	for _, box := range set {
		if box.height > 0 {
			dk.buildBox(kit.CutTop(r, box.height), box)
			kit.CutTop(r, boxGap)
		}
	}
}

func (dk *dock) buildBox(r render.Rect, box setBox) {
	b, surface := dk.b, render.Tooltip
	if box.Name == "guide" {
		surface = render.Dialog
	}
	b.Panel(r, surface)
	b.Target(kit.Target{Name: box.Name, Label: box.Spans[0].Text, Rect: r})
	corner := render.R(r.Right()-closeSize-2, r.Y+2, closeSize, closeSize)
	r = r.Inset(boxPad)
	for _, row := range slices.Backward(box.rows) {
		b.ButtonsRight(new(kit.CutBottom(&r, boxButtonHeight)), row...)
		kit.CutBottom(&r, boxGap)
	}
	if dk.scrolls == nil {
		dk.scrolls = map[string]*kit.Scroll{}
	}
	if dk.scrolls[box.Name] == nil {
		dk.scrolls[box.Name] = &kit.Scroll{}
	}
	r.W -= closeRoom(box.Box)
	b.Scroll("note/"+box.Name, r, dk.scrolls[box.Name], func(r render.Rect) float64 {
		b.Wrapped(box.Name, &r, box.text)
		return box.text.Height
	})
	if box.Close != nil {
		b.Button(corner, kit.Button{
			Name: box.Name + "/close", Icon: render.SymbolCross, Kind: render.ButtonQuiet, Tip: "Put this away",
			OnClick: box.Close,
		})
	}
}

// closeRoom is the width that keeps a box's scrollbar clear of its cross.
func closeRoom(box Box) float64 {
	if box.Close == nil {
		return 0
	}
	return closeSize - boxPad
}
