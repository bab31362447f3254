package render

import (
	"strings"
	"testing"

	"triumph/render/internal/art"
	"triumph/render/internal/canvas"
	"triumph/render/internal/theme"
)

const oddText = "Königsberg 漢字 العربية 🎲 \x00\xff Donaudampfschifffahrtsgesellschaft\n\nand more"

func TestWrappedTextFitsAndLosesNothing(t *testing.T) {
	letters := strings.NewReplacer(" ", "", "\n", "")
	for style := range Style(len(styles)) {
		if style.Size() < 12 {
			t.Errorf("style %d is under 12 px", style)
		}
		for _, width := range []float64{60, 150, 2000} {
			lines := style.Wrap(oddText, width)
			for _, line := range append(lines, style.Shorten(oddText, width)) {
				if style.Width(line) > width {
					t.Errorf("style %d: %q is wider than %v", style, line, width)
				}
			}
			if letters.Replace(strings.Join(lines, "")) != letters.Replace(oddText) {
				t.Errorf("style %d at %v: got %q", style, width, lines)
			}
		}
	}
	if got := Body.Wrap("ab", 0); len(got) != 2 {
		t.Errorf("with no room, got %q", got)
	}
}

func TestAFieldKeepsItsCaretInSight(t *testing.T) {
	text := "first " + strings.Repeat("and so on ", 20) + "last"
	for back, want := range map[int]string{0: "last", len(text): "first", 9999: "first"} {
		shown, _ := TextOf(Field{Rect: R(0, 0, 120, 30), Text: text, Back: back})
		if !strings.Contains(shown.Text, want) || !shown.Box.Covers(shown.Bounds()) {
			t.Errorf("%d from the end shows %q", back, shown.Text)
		}
	}
}

func TestTextHasContrast(t *testing.T) {
	for _, palette := range []*theme.Palette{europe.palette(false), europe.palette(true)} {
		for surface := Leather; surface <= BlueBaize; surface++ {
			for ink := range InkShadow {
				p := painter{palette: palette}
				if c := canvas.Contrast(p.ink(ink, surface == Paper), art.Surface(surface).Color()); c < 4.5 {
					t.Errorf("ink %d on surface %d: %.1f", ink, surface, c)
				}
			}
		}
		for kind := ButtonNormal; kind <= ButtonDanger; kind++ {
			for _, state := range []State{Pressed, Hovered, Selected, Selected | Hovered, Disabled} {
				body, ink := Button{Kind: kind, State: state}.look(palette)
				if c := canvas.Contrast(ink, body.Body); c < 4.5 {
					t.Errorf("button %d in state %d: %.1f", kind, state, c)
				}
			}
		}
	}
}

func TestBlocksStandOutFromTheirOwnLand(t *testing.T) {
	for _, palette := range []*theme.Palette{europe.palette(false), europe.palette(true)} {
		for _, power := range europe.Board().Powers() {
			wood, ok := palette.Blocks[power.Colour]
			if c := canvas.Contrast(wood, palette.Sides[power.Faction].Wash); !ok || c < 3 {
				t.Errorf("%s: contrast %.1f", power.Key, c)
			}
		}
	}
}

func TestKindsOfMoveDifferInMoreThanColour(t *testing.T) {
	seen := map[theme.Pattern]bool{}
	for _, g := range []Glow{GlowMove, GlowStrategic, GlowAttack, GlowInvade, GlowWarning, GlowBad} {
		pattern := theme.Standard.Glows[g].Pattern
		if seen[pattern] {
			t.Errorf("glow %d repeats a pattern", g)
		}
		seen[pattern] = true
	}
}

func TestALineDoesNotBreakBetweenAFigureAndItsWords(t *testing.T) {
	const text = "The border limit is 1 of 3. You lose 2.5 CV, and have Portugal (1) and Atomic Research 4"
	for width := 80.0; width < 600; width += 3 {
		lines := strings.Join(Body.Wrap(text, width), "\n")
		for _, phrase := range []string{"1 of 3.", "2.5 CV,", "Portugal (1)", "Research 4"} {
			if !strings.Contains(lines, phrase) {
				t.Fatalf("at %v, %q is broken:\n%s", width, phrase, lines)
			}
		}
	}
	if got := Body.Wrap("Research 4", Body.Width("Research")); len(got) != 2 || got[0] != "Research" {
		t.Errorf("with no room for both, got %q", got)
	}
}
