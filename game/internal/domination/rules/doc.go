// Package rules is the game of Total Domination and nothing else: no files, clock or goroutines.
//
// A [State] is a flat value, so a copy is a clone, and playing allocates nothing. Its [Step] says which
// decision it waits for. [State.Apply] checks an [Action], plays it, and runs on to the next decision.
// A [View] is a state with one seat's knowledge, and can be sampled back into a whole state.
//
// A face-down pile has no order: a card is chosen at random when it is drawn.
//
// The rulebook's chapters are in these files:
//
//	2, 11.3, 12  setup.go; position.go starts from anywhere else
//	3            units.go, control.go
//	4.1, 11.4    draft.go, intelligence.go
//	4.2          turn.go
//	4.3, 5       admin.go, partners.go
//	6, 11.2      deploy.go, move.go, attack.go, operations.go, rockets.go
//	7            cardevents.go
//	8            technology.go
//	9            join.go
//	10           wherever a hand is shared: see [State.HandOf]
//	11.1         air.go
//	13           solo.go
package rules
