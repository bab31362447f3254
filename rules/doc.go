// Package rules is the game and nothing else: no files, clock, goroutines or
// mutable globals.
//
// A [State] is a flat value, so copying it clones the game. It always waits on
// one [Decision]; [State.Legal] lists the answers and [State.Apply] plays one,
// running on to the next decision and reporting what happened as [Event]s.
// Players are handed a [View], which holds only what their [Seat] may know and
// answers the same questions through the same code.
//
// Numbers in comments, like (11.52), are sections of the printed rules. The chapters are in these files:
//
//	1, 2    control.go, defeat.go
//	3, 4    blocks.go, cards.go, chance.go
//	5, 17   setup.go, placement.go
//	6, 7    newyear.go, production.go, government.go
//	8       diplomacy.go, usa.go
//	9       technology.go, intelligence.go
//	10      command.go
//	11      move*.go
//	12, 13  combat.go, battle.go, fire.go, retreat.go
//	14      supply.go, trade.go, lines.go
//	15      war*.go
//	16      victory.go
//	18      allies.go
//
// Those are Europe's numbers. The Pacific is a second board for the same rules, and its data switches on
// what only it has. A number like (P16.3) is in its book; [board.Board.Cite] gives any rule's number there.
//
//	P1.41, P7.13    islets.go, reinforcements.go
//	P2.2, P15.4     empire.go
//	P9.7, P15.24    blackmail.go, sneak.go
//	P16             civilwar.go, belligerents.go, move_arms.go
//	P17             partisans.go, risings.go, suppression.go
//	P19             united.go
//
// agenda.go, legal.go, check.go and apply.go run the game. sight.go, redact.go, view*.go and sample*.go
// keep its secrets. record*.go, position*.go and validate*.go store, build and check a state.
package rules
