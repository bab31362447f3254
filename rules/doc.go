// Package rules is the game and nothing else: no files, clock, goroutines or
// mutable globals.
//
// A [State] is a flat value, so copying it clones the game. It always waits on
// one [Decision]; [State.Legal] lists the answers and [State.Apply] plays one,
// running on to the next decision and reporting what happened as [Event]s.
// Players are handed a [View], which holds only what their [Seat] may know and
// answers the same questions through the same code.
//
// Numbers in comments, like (11.52), are sections of the printed rules.
package rules
