package match

import "strings"

// Signed puts a player's name after their side, where that is the subject of a sentence: "The West (Ben) passes."
func (m *Match) Signed(text string) string {
	for i, side := range m.Info().Sides {
		player := m.Player(SeatOf(Side(i + 1)))
		if player.Kind != Human || player.Name == "" {
			continue
		}
		before, after, found := strings.Cut(text, side.Name+" ")
		// A side that takes an article is an adjective without it, as in "Axis trade".
		bare := m.Names() == nil || m.Names().Side(side.Key) == side.Name
		subject := before == "" && bare || before == "The " || strings.HasSuffix(before, ": the ")
		if found && subject && !strings.HasPrefix(after, "and ") {
			return before + side.Name + " (" + player.Name + ") " + after
		}
	}
	return text
}
