package table

import (
	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/table/pick"
	"triumph/game/internal/match"
	"triumph/rules"
)

// actions returns what may be clicked for on the view on show.
func (t *Table) actions() []rules.Action {
	switch {
	case t.deciding():
		return t.queues.spare(pick.Actions(t.view))
	case t.seat.InPublic():
		return t.publicActions()
	}
	return nil
}

// publicActions returns what a person can do without lifting the curtain.
func (t *Table) publicActions() []rules.Action {
	return blocks.OpenActions(t.viewOf(t.view.Pending().Seat))
}

// parse returns the action with a text that the rules wrote, or the zero action for none.
func (t *Table) parse(text string) rules.Action {
	a, err := rules.ParseAction(t.board, text)
	if err != nil {
		return rules.Action{}
	}
	return a
}

// submit plays an action that the player clicked.
func (t *Table) submit(a rules.Action) bool {
	t.beginClick()
	return t.submitMore(a)
}

// beginClick starts a run of actions that Undo takes back together, and puts the news away.
func (t *Table) beginClick() {
	t.stage.finish(t.view)
	t.seat.BeginClick()
}

// submitMore plays another action for the same click, to be undone with it.
func (t *Table) submitMore(a rules.Action) bool {
	t.tips.rest(t.b)
	if t.queues.take(a) {
		return true
	}
	t.orders.remember(t.view, a)
	if t.seat.PlayMore(a.Text(t.board)) {
		return true
	}
	t.turnBack()
	return false
}

// apply plays an action for the person whose decision it is, without asking the guide.
func (t *Table) apply(a rules.Action) bool { return t.seat.Apply(a.Text(t.board)) }

// undoWhile takes back actions while the deciding seat's view calls for more, as far as undo goes.
func (t *Table) undoWhile(more func(*rules.View) bool) {
	t.seat.UndoWhile(func(v match.View) bool { return more(blocks.Unwrap(v)) })
}
