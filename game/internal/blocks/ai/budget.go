package ai

import (
	"context"
	"sync"

	"triumph/rules"
)

// workBudget is the work that one decision may take. A unit is one valuation of
// an area, about a fifth of a microsecond.
const workBudget = 16_000_000

// workBetweenChecks is how much work is done before looking whether the answer is still wanted.
const workBetweenChecks = 20_000

// budget is the work left to a decision, and the memory for it. The minds that it imagines share both.
type budget struct {
	left      int
	nextCheck int
	ctx       context.Context

	planners shelf[planner]
	pictures shelf[picture]
	outlooks shelf[outlook]
	threats  shelf[menaces]
	sketches shelf[sketch]
	listed   []rules.Action // the random player's
}

// budgets keeps their memory: allocating it afresh took a quarter of a game's time.
var budgets = sync.Pool{New: func() any { return new(budget) }}

func newBudget(ctx context.Context, work int) *budget {
	b := budgets.Get().(*budget)
	b.left, b.nextCheck, b.ctx = work, work, ctx
	return b
}

// release gives up the budget, and everything that was worked out with it.
func (b *budget) release() {
	b.rewind(mark{})
	budgets.Put(b)
}

func (b *budget) spend(work int) {
	if b.left -= work; b.left < b.nextCheck {
		b.check()
	}
}

func (b *budget) check() {
	if b.left < 0 {
		panic(ErrOverrun)
	}
	if err := b.ctx.Err(); err != nil {
		panic(err)
	}
	b.nextCheck = max(0, b.left-workBetweenChecks)
}

// mark is how much of each shelf is in use.
type mark [5]int

func (b *budget) mark() mark {
	return mark{b.planners.used, b.pictures.used, b.outlooks.used, b.threats.used, b.sketches.used}
}

// rewind frees what was taken since a mark.
func (b *budget) rewind(to mark) {
	b.planners.used, b.pictures.used, b.outlooks.used, b.threats.used, b.sketches.used = to[0], to[1], to[2], to[3], to[4]
}

// shelf lends values and takes them back, last first.
type shelf[T any] struct {
	all  []*T
	used int
}

// take returns a value as its last user left it.
func (s *shelf[T]) take() *T {
	if s.used == len(s.all) {
		s.all = append(s.all, new(T))
	}
	s.used++
	return s.all[s.used-1]
}
