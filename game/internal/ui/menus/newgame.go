package menus

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triumph/game"
	"triumph/game/internal/blocks/words"
	"triumph/game/internal/config"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules/board"
)

const scenarioExtension = ".toml"

var (
	setupNotes = map[string][2]string{
		"1936": {"The full game", "Ten years, from an uneasy peace. War may never come."},
		"1939": {"The short game", "Armies are built and the lines are drawn. War is near."},
	}
	// optionNotes are by rule.
	optionNotes = map[string]string{
		"18.0": "The West and the USSR are one side.",
		"19.1": "Only their owner may pass Suez and Istanbul.",
		"19.2": "The West starts with two more British units.",
	}
	seatNotes = map[string]string{
		"Axis":   "Germany and Italy start strongest, but are short of resources and have rivals on both sides.",
		"West":   "Britain and France have a rich empire and weak armies. The USA may join them, in time.",
		"USSR":   "The Soviet Union has room, resources and winter on its side, and industry to build.",
		"Allies": "The West and the USSR are one side. Each year one of them is active and the other holds back.",
	}
)

type newGameScreen struct {
	*Menus
	question
	scenario  string     // a set-up's key, or a path
	file      game.Setup // what a scenario file itself lays down
	fileTitle string
	twoPlayer bool
	variants  []string
	kinds     [board.MaxFactions + 1]game.Kind
	names     [board.MaxFactions + 1]kit.Entry
	seed      kit.Entry
}

// remembered is where the settings keep each faction's player.
func remembered(b *board.Board, c *config.Settings) map[board.FactionID]*string {
	return map[board.FactionID]*string{b.FactionID("axis"): &c.Axis, b.FactionID("west"): &c.West, b.FactionID("ussr"): &c.USSR}
}

func (m *Menus) newGameScreen() *newGameScreen {
	settings := m.env.Settings()
	s := &newGameScreen{Menus: m, scenario: m.env.Board.Setups()[0].Key}
	s.choose(settings.Scenario)
	for f, kind := range remembered(m.env.Board, &settings) {
		s.kinds[f], _ = game.ParseKind(*kind) // the settings allow no other
	}
	return s
}

func (s *newGameScreen) allied() bool { return s.twoPlayer || s.file.TwoPlayer }

func (s *newGameScreen) setup() (game.Setup, error) {
	setup := game.Setup{
		Scenario: s.scenario, Seed: cmp.Or(s.file.Seed, game.NewSeed()), TwoPlayer: s.allied(), Variants: s.variants,
		Players: map[board.FactionID]game.Player{},
	}
	for _, seat := range seatsOf(s.env.Board, s.allied()) {
		p := game.Player{Kind: s.kinds[seat.id()]}
		if p.Kind == game.Human {
			p.Name = strings.TrimSpace(s.names[seat.id()].Text)
		}
		setup.Players[seat.id()] = p
	}
	if text := strings.TrimSpace(s.seed.Text); text != "" {
		var err error
		if setup.Seed, err = strconv.ParseUint(text, 10, 64); err != nil {
			return setup, fmt.Errorf("the seed must be a whole number of up to 19 digits, not %q", text)
		}
	}
	return setup, nil
}

func (s *newGameScreen) start(setup game.Setup) {
	match, err := game.New(setup)
	if err != nil {
		s.tell("This game cannot start", sentence(err))
		return
	}
	s.env.Change(func(c *config.Settings) {
		if s.env.Board.Setup(s.scenario) != nil {
			c.Scenario = s.scenario
		}
		for f, kind := range remembered(s.env.Board, c) {
			*kind = s.kinds[f].String()
		}
	})
	s.Play(match)
}

func (s *newGameScreen) Build(b *kit.Builder) {
	r := page(b, "New game", 1080, 650)
	foot := kit.CutBottom(&r, mainHeight)
	caption(b, &r, "Scenario")
	s.scenarios(b, kit.CutTop(&r, 88))
	kit.CutTop(&r, kit.Pad)

	caption(b, &r, "Players")
	seats := seatsOf(b.Board, s.allied())
	for i, column := range kit.Columns(kit.CutTop(&r, 226), len(seats), 12) {
		s.seat(b, column, seats[i])
	}
	kit.CutTop(&r, kit.Pad)

	caption(b, &r, "Options")
	s.options(b, kit.CutTop(&r, 60))

	setup, err := s.setup()
	mainButton(b, &foot, kit.Button{Label: "Start", Disabled: err != nil, OnClick: func() { s.start(setup) }})
	if err != nil {
		b.Label(foot, sentence(err), render.Body, render.InkWarning)
	} else {
		b.Label(foot, seating(b.Board, setup.Players, s.allied()), render.Flourish, render.InkPlain)
	}
	s.build(b)
}

func (s *newGameScreen) scenarios(b *kit.Builder, r render.Rect) {
	setups := b.Board.Setups()
	columns := kit.Columns(r, len(setups)+1, 12)
	for i, setup := range setups {
		note := setupNotes[setup.Key]
		option(b, columns[i], "scenario/"+setup.Key, setup.Key+": "+note[0], note[1], s.scenario == setup.Key, func() { s.choose(setup.Key) })
	}
	title, note, chosen := "A scenario file", "Any position, written by you or by a friend.", b.Board.Setup(s.scenario) == nil
	if chosen {
		title, note = s.fileTitle, "From a file. Click to choose another."
	}
	option(b, columns[len(setups)], "scenario/file", title, note, chosen, func() {
		b.Push(newFilePicker("Choose a scenario", scenarioExtension, s.choose))
	})
}

// choose takes a set-up by its key, or a scenario file if it is sound.
func (s *newGameScreen) choose(scenario string) {
	match, err := game.New(game.Setup{Scenario: scenario})
	if err != nil {
		s.tell("This scenario cannot be played", sentence(err))
		return
	}
	s.scenario, s.file, s.fileTitle = scenario, match.Setup(), match.Title()
}

// option is one of a row of large choices.
func option(b *kit.Builder, r render.Rect, name, title, note string, chosen bool, choose func()) {
	state := b.Target(kit.Target{Name: name, Label: title, Rect: r, OnClick: func() { b.Play(kit.CueClick); choose() }})
	b.Add(render.Panel{Rect: r, Surface: render.Plate})
	ink := render.InkPlain
	if chosen {
		ink, state = render.InkGold, state|render.Selected
		b.Add(render.Box{Rect: r, Ink: render.InkGold, Radius: 4, Fade: 0.9})
	}
	if state != 0 {
		b.Add(render.Box{Rect: r, Ink: render.InkGold, Radius: 4, Stroke: 1.5})
	}
	r = r.Inset(12)
	head := kit.CutTop(&r, 26)
	b.Add(render.Checkbox{Rect: kit.CutLeft(&head, 28), Radio: true, State: state})
	b.Label(head, title, render.Heading, ink)
	kit.CutLeft(&r, 28)
	b.Paragraph(&r, note, render.Body, render.InkMuted)
}

func (s *newGameScreen) seat(b *kit.Builder, r render.Rect, at place) {
	id := at.id()
	b.Add(render.Panel{Rect: r, Surface: render.Plate})
	r = r.Inset(14)
	head := kit.CutTop(&r, 48)
	for _, f := range at.factions {
		emblem(b, &head, f, 44)
	}
	for _, p := range slices.Backward(b.Board.Powers()) {
		if slices.Contains(at.factions, p.Faction) {
			cell := kit.CutRight(&head, 36)
			b.Add(render.Block{At: cell.Center(), Size: 30, Power: p.ID, Type: board.Infantry, CV: p.MaxCV})
			b.Tip("blocks/"+p.Key, cell, words.New(b.Board).Adjective(p.ID)+" blocks")
		}
	}
	b.Label(head, at.name, render.Title, render.FactionInk(id))
	kit.CutTop(&r, kit.Gap)

	last := kit.CutBottom(&r, kit.ControlHeight)
	kit.CutBottom(&r, kit.Gap)
	kindChoice(b, kit.CutBottom(&r, kit.ControlHeight), at, s.kinds[id], func(k game.Kind) { s.kinds[id] = k })
	if s.kinds[id] == game.Human {
		b.Field(last, &s.names[id], kit.Field{Name: at.name + "/name", Placeholder: "Your name, if you like", Max: maxPlayerName})
	} else {
		b.Add(render.Icon{Rect: kit.Centered(kit.CutLeft(&last, 30), 18, 18), Symbol: render.SymbolComputer, Ink: render.InkMuted})
		b.Label(last, kindNotes[s.kinds[id]], render.Italic, render.InkMuted)
	}
	b.Paragraph(&r, seatNotes[at.name], render.Body, render.InkPlain)
}

func (s *newGameScreen) options(b *kit.Builder, r render.Rect) {
	variants := b.Board.Variants()
	columns := kit.Columns(r, len(variants)+2, 12)
	tick := func(r render.Rect, c kit.Checkbox, fixed bool, rule string) {
		if fixed {
			c.On, c.Disabled, c.Tip = true, true, "The scenario file turns this on."
		}
		b.Checkbox(kit.CutTop(&r, 28), c)
		kit.CutLeft(&r, 26)
		b.Rich("options", &r, kit.Span{Text: optionNotes[rule] + " ", Style: render.Small, Ink: render.InkMuted}, kit.Span{Text: rule, Style: render.Small, OnClick: func() { s.showBook(rule) }})
	}
	tick(columns[0], kit.Checkbox{Label: "Two players", Tip: seatNotes["Allies"], On: s.twoPlayer, OnChange: func(on bool) { s.twoPlayer = on }}, s.file.TwoPlayer, "18.0")
	for i, v := range variants {
		box := kit.Checkbox{Name: "variant/" + v.Key, Label: cmp.Or(v.Name, v.Key), On: slices.Contains(s.variants, v.Key), OnChange: func(on bool) {
			if s.variants = slices.DeleteFunc(s.variants, func(key string) bool { return key == v.Key }); on {
				s.variants = append(s.variants, v.Key)
			}
		}}
		if p := b.Book.Passage(v.Rule); p != nil {
			box.Tip = p.Text()
		}
		tick(columns[i+1], box, slices.Contains(s.file.Variants, v.Key), v.Rule)
	}
	seed := kit.CutTop(&columns[len(columns)-1], 30)
	label := kit.CutLeft(&seed, 48)
	b.Label(label, "Seed", render.Body, render.InkPlain)
	b.Tip("about seed", label, "The same seed and the same choices give the same cards and dice.")
	unset := "Chosen at random"
	if s.file.Seed != 0 {
		unset = "The scenario's own"
	}
	b.Field(seed, &s.seed, kit.Field{Name: "seed", Placeholder: unset, Max: 20})
}
