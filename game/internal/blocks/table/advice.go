package table

import (
	"context"
	"fmt"

	"triumph/game/internal/blocks/advice"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/seat"
	"triumph/render"
	"triumph/rules"
)

// adviceButtons offers the adviser as each year begins. The menu has it at any time.
func (t *Table) adviceButtons() []kit.Button {
	if !produces(t.view.Pending().Kind) || !t.seat.Deciding() || t.note.Only {
		return nil
	}
	return []kit.Button{{Name: "advice", Label: "Advice", Tip: "How you stand, and a plan for the year.", OnClick: t.askAdvice}}
}

func (t *Table) adviceItem() kit.MenuItem {
	item := seat.Link("Advice", render.SymbolFlag, t.askAdvice)
	item.Disabled = !t.seat.Deciding() || t.view.Date().Phase == rules.SetupPhase
	return item
}

// askAdvice opens the adviser's dialog, which fills in when it has thought.
func (t *Table) askAdvice() {
	const width, margins = 640, 48
	view, env := t.view, t.b.Env
	ctx, cancel := context.WithCancel(context.Background())
	text := kit.Wrap(width-margins, kit.Span{Text: "Thinking…", Style: render.Italic})
	go func() {
		defer cancel()
		parts, err := advice.For(ctx, view)
		env.Post(func() { text = kit.Wrap(width-margins, adviceSpans(parts, err)...) })
	}()
	shut := func() {
		cancel()
		t.seat.Shut()
	}
	t.seat.Open(func() {
		t.b.Dialog(kit.Dialog{
			Title: fmt.Sprint("Advice for ", view.Date().Year), Width: width, OnCancel: shut,
			Body: func(r render.Rect) { t.b.Wrapped("advice", &r, text) }, Height: max(text.Height, 200),
			Buttons: []kit.Button{{Name: "advice/ok", Label: "Thank you", Kind: render.ButtonMain, OnClick: shut}},
		})
	})
}

func adviceSpans(parts []advice.Part, err error) (spans []kit.Span) {
	if err != nil {
		return []kit.Span{{Text: "There is no advice: " + err.Error() + "."}}
	}
	for i, part := range parts {
		heading := kit.Span{Text: part.Heading, Style: render.Bold, Ink: render.InkGold}
		if i > 0 {
			heading.Text, heading.Above = "\n"+part.Heading, kit.Gap
		}
		spans = append(spans, heading, kit.Span{Text: "\n" + part.Text})
	}
	return spans
}
