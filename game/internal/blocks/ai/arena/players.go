// Package arena plays opponents against each other and counts what happens.
package arena

import (
	"context"
	"fmt"
	"reflect"
	"strconv"
	"strings"

	"triumph/game/internal/blocks"
	"triumph/game/internal/blocks/ai"
	"triumph/game/internal/blocks/ai/raider"
	"triumph/rules"
	"triumph/rules/board"
)

// Player answers a seat's decisions. It keeps nothing between them but the plan.
type Player = blocks.Player

// Styles gives the style in which a seat with a seed plays a faction.
type Styles func(faction string, seed uint64) ai.Style

// Player returns the player with these styles.
func (styles Styles) Player() Player {
	return func(ctx context.Context, q ai.Question) (ai.Choice, error) {
		style := styles(q.View.Board().Faction(q.View.Pending().Faction).Key, q.Seed)
		return style.Choose(ctx, q)
	}
}

// Level returns the styles of a level.
func Level(l ai.Level) Styles {
	return func(faction string, seed uint64) ai.Style { return ai.StyleOf(l, "", faction, seed) }
}

// Raider returns the player that follows a script, and asks an adviser whatever that does not cover.
func Raider(script raider.Script, adviser Player) Player {
	return func(ctx context.Context, q ai.Question) (ai.Choice, error) {
		c := ai.Choice{Plan: q.Plan, Reason: "The script says so."}
		action, err := script.Choose(q.View, func() (a rules.Action, err error) {
			c, err = adviser(ctx, q)
			return c.Action, err
		})
		c.Action = action
		return c, err
	}
}

// Seating is the player of each faction. A seat of two factions is played by the first's.
type Seating [board.Neutral]Player

// Parse returns the styles of a level, perhaps followed by factors on its weights, like "hard:Arms=1.5,Search=0".
// A factor like "japan.Arms=1.5" is for that faction alone.
func Parse(text string) (Styles, error) {
	name, changes, _ := strings.Cut(text, ":")
	level, err := ai.ParseLevel(name)
	if err != nil || changes == "" {
		return Level(level), err
	}
	var fields [][]int
	var values []float64
	var factions []string
	for change := range strings.SplitSeq(changes, ",") {
		name, number, _ := strings.Cut(change, "=")
		only := ""
		if faction, weight, ok := strings.Cut(name, "."); ok {
			only, name = faction, weight
		}
		if only != "" && blocks.Europe().Board().FactionID(only)+blocks.Pacific().Board().FactionID(only) == 0 {
			return nil, fmt.Errorf("there is no faction %q", only)
		}
		field, known := reflect.TypeFor[ai.Style]().FieldByName(name)
		value, err := strconv.ParseFloat(number, 64)
		if err != nil || !known || field.Type.Kind() != reflect.Float64 {
			return nil, fmt.Errorf("%q does not give a weight of the style a factor", change)
		}
		fields, values, factions = append(fields, field.Index), append(values, value), append(factions, only)
	}
	return Styles(func(faction string, seed uint64) ai.Style {
		s := ai.StyleOf(level, "", faction, seed)
		for i, field := range fields {
			if factions[i] != "" && factions[i] != faction {
				continue
			}
			weight := reflect.ValueOf(&s).Elem().FieldByIndex(field)
			weight.SetFloat(weight.Float() * values[i])
		}
		return s
	}), nil
}
