package record

import "slices"

// Levels are the computer's, in the order in which to take them on.
var Levels = []string{"easy", "normal", "hard"}

// Suggestion is what to try next: a challenge, or else a side against a level. It is zero if all has been won.
type Suggestion struct {
	Challenge   string
	Side, Level string
}

// Suggest takes turns between whole games and challenges, once a first game has been finished.
// The sides and the challenges are in the order in which to try them.
func (record Record) Suggest(game string, sides, challenges []string) Suggestion {
	whole, challenge := record.nextGame(game, sides), record.nextChallenge(challenges)
	afterGame := len(record) > 0 && record[len(record)-1].Challenge == ""
	if challenge != "" && (afterGame || whole == Suggestion{}) {
		return Suggestion{Challenge: challenge}
	}
	return whole
}

// nextGame finds the lowest level at which a side has yet to win. A win at a higher level counts.
func (record Record) nextGame(game string, sides []string) Suggestion {
	for i, level := range Levels {
		for _, side := range sides {
			won := func(level string) bool { return record.Tally(game, side, level).Won > 0 }
			if !slices.ContainsFunc(Levels[i:], won) {
				return Suggestion{Side: side, Level: level}
			}
		}
	}
	return Suggestion{}
}

// nextChallenge finds the first with the lowest grade, short of gold.
func (record Record) nextChallenge(challenges []string) string {
	next, lowest := "", Gold
	for _, id := range challenges {
		if best, _ := record.Best(id); best < lowest {
			next, lowest = id, best
		}
	}
	return next
}
