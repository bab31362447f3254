package screens

import (
	"fmt"
	"math"
	"reflect"
	"slices"
	"strings"

	"triumph/game/internal/blocks/odds"
	"triumph/game/internal/blocks/table"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

const (
	newUnitCV = 3
	blockSize = 44
	// On the cloth, blocks are large while all of them fit, and each has its aim and its buttons beneath.
	largeBlock, cellMargin, cellFoot = 70, 24, 56
)

var fields = []struct{ label, won, lost, note string }{
	odds.Land:     {"Land battle", "Area taken", "Attack wiped out", "One round of fire. Neither side retreats."},
	odds.Sea:      {"Sea battle", "Attacker wins", "Defender wins", "Fought to the end. Ground units are convoys."},
	odds.Invasion: {"Invasion", "Area taken", "Landing wiped out", "One round. Tanks and infantry that land do not fire."},
}

// calculator lets the player set both sides of a battle and see the odds.
type calculator struct {
	battle  odds.Battle
	aside   [2]odds.Side // the fleets while a land battle shows, and the armies while a sea battle does
	scrolls [2]kit.Scroll
	sides   [2]board.FactionID // whose blocks are drawn
	powers  [2]board.PowerID   // the nationality that the player chose for each; 0 for its great power
	title   string

	worked odds.Battle // what result is for
	result odds.Result
	later  []odds.Result // after each further round on land
}

func newCalculator() *calculator {
	return &calculator{title: "Battle calculator", sides: [2]board.FactionID{1, 2}, battle: odds.Battle{
		Attacker: odds.Side{Units: []odds.Unit{{Type: board.AirForce, CV: 3}, {Type: board.Tank, CV: 4}, {Type: board.Tank, CV: 3}, {Type: board.Infantry, CV: 3}}},
		Defender: odds.Side{Units: []odds.Unit{{Type: board.Infantry, CV: 3}}},
	}, aside: [2]odds.Side{
		{Units: []odds.Unit{{Type: board.Submarine, CV: 3}, {Type: board.Fleet, CV: 4}, {Type: board.Fleet, CV: 3}}},
		{Units: []odds.Unit{{Type: board.Carrier, CV: 3}, {Type: board.Fleet, CV: 4}}},
	}}
}

// calculatorFor returns a calculator that is filled in from the table.
func calculatorFor(study table.Study) *calculator {
	c := newCalculator()
	c.setField(study.Battle.Field)
	c.battle, c.sides, c.title = study.Battle, study.Sides, study.Title
	return c
}

func (c *calculator) setField(f odds.Field) {
	if (f == odds.Sea) != (c.battle.Field == odds.Sea) {
		c.battle.Attacker, c.battle.Defender, c.aside = c.aside[0], c.aside[1], [2]odds.Side{c.battle.Attacker, c.battle.Defender}
	}
	c.battle.Field = f
}

func (c *calculator) swap() {
	c.battle.Attacker, c.battle.Defender = c.battle.Defender, c.battle.Attacker
	c.sides[0], c.sides[1] = c.sides[1], c.sides[0]
	c.powers[0], c.powers[1] = c.powers[1], c.powers[0]
}

// takesPart reports whether a type can be on one side of this kind of battle.
func (c *calculator) takesPart(t board.UnitType, attacking bool) bool {
	if t != board.Fortress {
		return true
	}
	return c.battle.Field == odds.Land && attacking == c.battle.AttackerOwns || c.battle.Field == odds.Invasion && !attacking
}

// fought is the battle without what cannot take part in it.
func (c *calculator) fought() odds.Battle {
	fought := c.battle
	fought.AttackerOwns = fought.AttackerOwns && fought.Field == odds.Land
	for i, side := range []*odds.Side{&fought.Attacker, &fought.Defender} {
		side.Units = slices.DeleteFunc(slices.Clone(side.Units), func(u odds.Unit) bool { return !c.takesPart(u.Type, i == 0) })
	}
	return fought
}

func (c *calculator) Build(b *kit.Builder) {
	c.fit(b.Board)
	r := page.Titled(b, c.title, 1120, 688)
	c.options(b, kit.CutTop(&r, kit.ControlHeight))
	kit.CutTop(&r, 12)
	c.outcome(b, kit.CutBottom(&r, 104))
	kit.CutBottom(&r, 12)
	halves := kit.Columns(r, 2, 12)
	c.side(b, halves[0], "Attacker", &c.battle.Attacker, 0)
	c.side(b, halves[1], "Defender", &c.battle.Defender, 1)
}

func (c *calculator) options(b *kit.Builder, r render.Rect) {
	labels := make([]string, len(fields))
	for i, f := range fields {
		labels[i] = f.label
	}
	b.Choice("field", kit.CutLeft(&r, 380), labels, int(c.battle.Field), func(i int) { c.setField(odds.Field(i)) })
	kit.CutLeft(&r, page.Margin)
	b.ButtonsRight(&r, kit.Button{Label: "Swap sides", OnClick: c.swap})
	b.Checkbox(kit.CutLeft(&r, 160), kit.Checkbox{
		Label: "Surprise attack", Tip: "The attacker declared war this turn (15.22).",
		On: c.battle.Surprise, OnChange: func(on bool) { c.battle.Surprise = on },
	})
	b.Checkbox(kit.CutLeft(&r, 240), kit.Checkbox{
		Label: "On the attacker's own land", Tip: "A counter-attack in an area that the attacker still controls.",
		On: c.fought().AttackerOwns, Disabled: c.battle.Field != odds.Land, OnChange: func(on bool) { c.battle.AttackerOwns = on },
	})
}

func (c *calculator) side(b *kit.Builder, r render.Rect, name string, side *odds.Side, n int) {
	b.Panel(r, render.Plate)
	r = r.Inset(12)
	power := c.power(b.Board, n)
	units, title := b.Board.Units(), kit.CutTop(new(r), blockSize)
	if r.W < float64(len(units))*(blockSize+4)+90 { // the name goes over the blocks
		title = kit.CutTop(&r, 26)
		c.buildNationality(b, &r, &title, name, n)
	}
	head := kit.CutTop(&r, blockSize)
	for _, u := range slices.Backward(units) {
		if u.Type == board.Convoy || power.Blocks(u.Type) == 0 && power.Faction != board.Neutral {
			continue
		}
		cell := kit.CutRight(&head, blockSize+4)
		off := !c.takesPart(u.Type, n == 0) || len(side.Units) >= odds.MaxUnits
		state := b.Target(kit.Target{Name: name + "/add " + u.Key, Lit: true, Rect: cell, Tip: "Add: " + words.Unit(u.Type), Disabled: off, OnClick: func() {
			b.Play(kit.CueBlock)
			side.Units = append(side.Units, odds.Unit{
				Type: u.Type, CV: min(newUnitCV, power.Max(u.Type)), Proxy: odds.IsProxy(b.Board, power.ID),
			})
			slices.SortStableFunc(side.Units, func(p, q odds.Unit) int { return int(p.Type) - int(q.Type) })
		}})
		block := render.Block{At: cell.Center(), Size: 38, Power: power.ID, Type: u.Type, Dull: off}
		if state&render.Hovered != 0 {
			block.Glow = render.GlowHover
		}
		b.Add(block)
	}
	b.Button(page.Middle(kit.CutRight(&head, 52), 24), kit.Button{Name: name + "/clear", Label: "Clear", Kind: render.ButtonQuiet, Disabled: len(side.Units) == 0, OnClick: func() { side.Units = nil }})
	b.Label(title, name, render.Heading, render.InkGold)
	kit.CutTop(&r, kit.Gap)
	c.buildAdvantages(b, &r, name, side, n)
	kit.CutBottom(&r, kit.Gap)

	cloth := render.Baize
	if c.battle.Field == odds.Sea {
		cloth = render.BlueBaize
	}
	b.Panel(r, cloth)
	if len(side.Units) == 0 {
		b.Aligned(r, "Click the blocks above to add them.", render.Body, render.InkPlain, render.Center)
	}
	room := r.Inset(6)
	b.Scroll(name+"/units", room, &c.scrolls[n], func(r render.Rect) float64 {
		size := float64(blockSize + 4)
		if most := max(len(c.battle.Attacker.Units), len(c.battle.Defender.Units)); roomFor(most, largeBlock, room) {
			size = largeBlock
		}
		cellWidth, cellHeight := size+cellMargin, size+cellFoot
		across := int(r.W / cellWidth)
		for i, u := range side.Units {
			cell := render.R(r.X+6+float64(i%across)*cellWidth, r.Y+12+float64(i/across)*cellHeight, cellWidth, cellHeight)
			own := power
			if u.Proxy {
				own = b.Board.Power(b.Board.Faction(c.sides[n]).Proxy.Power)
			}
			block := render.Block{
				At: kit.CutTop(&cell, size).Center(), Size: size, Power: own.ID, Type: u.Type, CV: u.CV,
				Facing: render.FaceUp, Dull: !c.takesPart(u.Type, n == 0),
			}
			b.Add(block)
			b.Tip(fmt.Sprint(name, "/", i), block.Bounds(), tipText(words.New(b.Board).AboutUnit(u.Type)))
			b.Aligned(kit.CutBottom(new(kit.CutTop(&cell, 20)), 16), c.aim(b.Board, u, n == 0), render.Small, render.InkPlain, render.Center)
			stepButtons(b, kit.Centered(kit.CutTop(&cell, 26), 48, 22), fmt.Sprint(name, "/", i), side, i, own.Max(u.Type))
		}
		return math.Ceil(float64(len(side.Units))/float64(across))*cellHeight + 12
	})
}

func roomFor(blocks int, size float64, r render.Rect) bool {
	const margin = 12
	return blocks <= int((r.W-margin)/(size+cellMargin))*int((r.H-margin)/(size+cellFoot))
}

// aim says what a type fires at first, and which dice then hit.
func (c *calculator) aim(b *board.Board, u odds.Unit, attacking bool) string {
	battle, t := c.fought(), u.Type
	own, enemy := battle.Attacker, battle.Defender
	if !attacking {
		own, enemy = enemy, own
	}
	fightsAs := func(t board.UnitType) board.UnitType {
		if battle.Field == odds.Sea && b.Unit(t).Class == board.GroundClass {
			return board.Convoy
		}
		return t
	}
	var present board.Set[board.Class]
	for _, u := range enemy.Units {
		present |= board.SetOf(b.Unit(fightsAs(u.Type)).Class)
	}
	home := battle.Field != odds.Sea && attacking == battle.AttackerOwns
	landing := (u.Landing || battle.Field == odds.Invasion) && attacking && odds.SilentOnLanding(b, own.Techs, t)
	if u.Proxy {
		own.Techs = 0
	}
	class := odds.Aim(b, own.Techs, fightsAs(t), present, home)
	if class == 0 || landing || !c.takesPart(t, attacking) {
		return "no shot"
	}
	shot := odds.ShotOf(b, own.Power, own.Techs, fightsAs(t), class, home)
	return classNames[class] + " " + words.Range(rules.Range{Min: 1, Max: shot.Firepower})
}

var classNames = map[board.Class]string{
	board.AirClass: "air", board.NavalClass: "ships", board.GroundClass: "ground", board.SubmarineClass: "subs",
	board.ConvoyClass: "convoy",
}

func stepButtons(b *kit.Builder, r render.Rect, name string, side *odds.Side, i, most int) {
	halves, u := kit.Columns(r, 2, 2), &side.Units[i]
	less := kit.Button{Name: name + "/less", Icon: render.SymbolMinus, OnClick: func() { u.CV-- }}
	if u.CV == 1 {
		less.Icon, less.OnClick = render.SymbolCross, func() { side.Units = slices.Delete(side.Units, i, i+1) }
	}
	b.Button(halves[0], less)
	b.Button(halves[1], kit.Button{Name: name + "/more", Icon: render.SymbolPlus, Disabled: u.CV >= most, OnClick: func() { u.CV++ }})
}

func strength(s odds.Side) (cv int) {
	for _, u := range s.Units {
		cv += u.CV
	}
	return cv
}

func (c *calculator) outcome(b *kit.Builder, r render.Rect) {
	b.Panel(r, render.Well)
	battle, field := c.fought(), fields[c.battle.Field]
	if len(battle.Attacker.Units) == 0 || len(battle.Defender.Units) == 0 {
		b.Aligned(r, "Give each side at least one block.", render.Large, render.InkMuted, render.Center)
		return
	}
	if !reflect.DeepEqual(battle, c.worked) {
		rounds := odds.Rounds(b.Board, battle, odds.OutlookRounds)
		c.worked, c.result, c.later = battle, rounds[0], rounds[1:]
	}
	r = render.R(r.X+kit.Pad, r.Y+10, r.W-2*kit.Pad, r.H-18)
	take, repulse := c.result.Take, c.result.Repulse
	head := kit.CutTop(&r, 34)
	b.Label(head, field.won+" "+percent(take), render.Title, render.InkGood)
	b.Aligned(head, "Undecided "+percent(1-take-repulse), render.Heading, render.InkPlain, render.Center)
	b.Aligned(head, field.lost+" "+percent(repulse), render.Title, render.InkDanger, render.Right)
	bar := page.Middle(kit.CutTop(&r, 28), 12)
	b.Add(render.Box{Rect: bar, Ink: render.InkMuted, Fade: 0.6},
		render.Box{Rect: render.R(bar.X, bar.Y, bar.W*take, bar.H), Ink: render.InkGood},
		render.Box{Rect: render.R(bar.Right()-bar.W*repulse, bar.Y, bar.W*repulse, bar.H), Ink: render.InkDanger})
	b.Label(r, fmt.Sprintf("Attacker loses %.1f of %d CV on average", c.result.AttackerLoss, strength(battle.Attacker)), render.Body, render.InkPlain)
	note := field.note
	if len(c.later) > 0 && c.later[1].Take > take {
		note = fmt.Sprintf("Taken within two rounds %s, within three %s.", percent(c.later[0].Take), percent(c.later[1].Take))
	}
	b.Aligned(r, note, render.Small, render.InkMuted, render.Center)
	b.Aligned(r, fmt.Sprintf("Defender loses %.1f of %d CV on average", c.result.DefenderLoss, strength(battle.Defender)), render.Body, render.InkPlain, render.Right)
}

// signs shortens a chance to fit the calculator's columns.
var signs = strings.NewReplacer("under ", "<", "over ", ">")

func percent(p float64) string { return signs.Replace(words.Percent(p)) }
