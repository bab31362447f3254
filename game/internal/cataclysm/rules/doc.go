// Package rules is the game of Cataclysm and nothing else: no files, clock or goroutines.
//
// A [State] is a flat value, so a copy is a clone, and playing allocates nothing. Where the game stands is
// its agenda, a stack of [Task] values. [State.Apply] checks an [Action], plays it, and performs tasks until
// one is a decision with more than one answer. Nothing is secret but the dice and draws to come.
//
// The rule book's chapters are in these files:
//
//	1      setup.go, victory.go
//	2      control.go, units.go, dice.go
//	3      turn.go, counters.go
//	4      production.go, lines.go
//	5      interests.go, stability.go, surrender.go, war.go
//	6      politics.go
//	7      limits.go, movement.go, moves.go
//	8      military.go
//	9      attack.go, invasion.go, operation.go
//	10     combat.go, losses.go, aftermath.go
//	11     crisis.go, civilwar.go, china.go
//	12     special.go, and wherever a power's rule bends another
//	13     step.go, apply.go, legal.go, preview.go
//	14     orders.go
package rules
