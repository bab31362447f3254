package menus

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"triumph/game/internal/config"
	"triumph/game/internal/match"
	"triumph/game/internal/ui/kit"
	"triumph/game/internal/ui/page"
	"triumph/game/internal/ui/seat"
	"triumph/render"
)

const (
	scenarioExtension = ".toml"

	scenarioHeight = 88
	modeHeight     = 30
	placeHeight    = 232
	optionHeight   = 62
	optionsAcross  = 5
)

type newGameScreen struct {
	*Menus
	page.Question
	info      *match.Info
	scenario  string        // a key, or a path
	fixed     match.Options // what the scenario itself lays down
	fileTitle string
	hasTalk   bool
	mode      string
	variants  []string
	talk      bool
	places    [match.MaxSides + 1]place
	seed      kit.Entry
	scroll    kit.Scroll
}

// place is what has been chosen for a side. It keeps a name and a personality whoever plays.
type place struct {
	kind        match.Kind
	name        kit.Entry
	personality string
}

func (m *Menus) newGameScreen() *newGameScreen {
	g, settings := m.game.Game, m.env.Settings()
	s := &newGameScreen{Menus: m, info: g.Info(), scenario: g.Info().Scenarios[0].Key, talk: settings.Talk}
	_, s.hasTalk = g.(match.Arbiter)
	if g.Key() == match.FirstGame {
		s.choose(settings.Scenario)
	}
	last := m.recall()[g.Key()]
	for side, kind := range settings.Players(g) {
		was, p := last[s.info.Side(side).Key], &s.places[side]
		name := []rune(was.Name)
		p.kind, p.name.Text = kind, string(name[:min(len(name), seat.MaxName)])
		if slices.Contains(s.info.Personalities.Keys(), was.Personality) {
			p.personality = was.Personality
		}
		// The settings have the players of the first game alone.
		if kind, err := match.ParseKind(was.Player); err == nil && g.Key() != match.FirstGame {
			p.kind = kind
		}
	}
	return s
}

// choose takes a scenario by its key, or a scenario file if it is sound.
func (s *newGameScreen) choose(scenario string) {
	if slices.Contains(s.info.Scenarios.Keys(), scenario) {
		s.scenario, s.fixed = scenario, match.Options{Mode: s.info.ScenarioModes[scenario]}
		return
	}
	trial, err := match.New(s.game.Game, match.Setup{Options: match.Options{Scenario: scenario}})
	if err != nil {
		s.Tell("This scenario cannot be played", sentence(err))
		return
	}
	s.scenario, s.fixed, s.fileTitle = scenario, trial.Setup().Options, trial.Title()
	if s.fixed.Mode == s.info.Modes[0].Key {
		s.fixed.Mode = ""
	}
}

func (s *newGameScreen) chosenMode() match.Mode {
	mode, _ := s.info.Mode(cmp.Or(s.fixed.Mode, s.mode)) // Both come from the game.
	return mode
}

func (s *newGameScreen) setup() (match.Setup, error) {
	setup := match.Setup{Players: players{}, Options: match.Options{
		Scenario: s.scenario, Mode: s.chosenMode().Key, Variants: s.variants,
		Seed: cmp.Or(s.fixed.Seed, match.NewSeed()),
	}}
	for _, at := range s.chosenMode().Seats {
		place := &s.places[at.First()]
		p := match.Player{Kind: place.kind}
		if p.Kind == match.Human {
			p.Name = strings.TrimSpace(place.name.Text)
		} else if p.Kind.HasPersonality() {
			p.Personality = place.personality
		}
		setup.Players[at.First()] = p
	}
	text := strings.TrimSpace(s.seed.Text)
	if text == "" {
		return setup, nil
	}
	seed, err := strconv.ParseUint(text, 10, 64)
	if err != nil {
		return setup, fmt.Errorf("the seed must be a whole number of up to 19 digits, not %q", text)
	}
	setup.Seed = seed
	return setup, nil
}

func (s *newGameScreen) start(setup match.Setup) {
	g := s.game.Game
	started, err := match.New(g, setup)
	if err != nil {
		s.Tell("This game cannot start", sentence(err))
		return
	}
	sides := map[string]rememberedPlayer{}
	s.env.Change(func(c *config.Settings) {
		c.Talk = s.talk
		if g.Key() == match.FirstGame && slices.Contains(s.info.Scenarios.Keys(), s.scenario) {
			c.Scenario = s.scenario
		}
		for side := range s.info.All().Sides() {
			p := &s.places[side]
			c.SetPlayer(g, side, p.kind)
			sides[s.info.Side(side).Key] = rememberedPlayer{
				p.kind.String(), strings.TrimSpace(p.name.Text), p.personality,
			}
		}
	})
	s.remember(g.Key(), sides)
	s.Play(started)
}

func (s *newGameScreen) Build(b *kit.Builder) {
	const frame = 58 + kit.Pad + page.Margin + page.MainHeight + kit.Gap
	options := s.options(b)
	optionRows := (len(options) + optionsAcross - 1) / optionsAcross
	height := 3*page.CaptionSpace + scenarioHeight + placeHeight + 2*kit.Pad + float64(optionRows)*optionHeight
	if len(s.info.Modes) > 2 {
		height += modeHeight + kit.Gap
	}
	title := "New game"
	if len(s.fronts) > 1 {
		title += ": " + s.game.Name
	}
	r := page.Titled(b, title, max(1120, 300*float64(len(s.info.Sides))), height+frame)
	foot := kit.CutBottom(&r, page.MainHeight)
	kit.CutBottom(&r, kit.Gap)
	page.Fit(b, r, height, &s.scroll, func(r render.Rect) {
		page.Caption(b, &r, "Scenario")
		s.buildScenarios(b, kit.CutTop(&r, scenarioHeight))
		kit.CutTop(&r, kit.Pad)
		s.buildPlayers(b, &r)
		kit.CutTop(&r, kit.Pad)
		page.Caption(b, &r, "Options")
		for row := range slices.Chunk(options, optionsAcross) {
			columns := kit.Columns(kit.CutTop(&r, optionHeight), min(max(len(options), 3), optionsAcross), 12)
			for i, build := range row {
				build(columns[i])
			}
		}
	})

	setup, err := s.setup()
	page.MainButton(b, &foot, kit.Button{Label: "Start", Disabled: err != nil, OnClick: func() { s.start(setup) }})
	if err != nil {
		b.Label(foot, sentence(err), render.Body, render.InkWarning)
	} else {
		b.Label(foot, seating(s.info, s.chosenMode().Seats, setup.Players), render.Flourish, render.InkPlain)
	}
	s.BuildDialog(b)
}

func (s *newGameScreen) buildScenarios(b *kit.Builder, r render.Rect) {
	offered := slices.Clone(s.info.Scenarios)
	for i, item := range offered {
		if _, err := strconv.Atoi(item.Key); err == nil && !strings.Contains(item.Name, item.Key) {
			offered[i].Name = item.Key + ": " + item.Name
		}
	}
	fromFile := !slices.Contains(offered.Keys(), s.scenario)
	if fromFile {
		offered = append(offered, match.Item{
			Key: "file", Name: s.fileTitle, About: "From a file. Click to choose another.",
		})
	} else if s.info.ScenarioFiles {
		offered = append(offered, match.Item{
			Key: "file", Name: "A scenario file", About: "Any position, written by you or by a friend.",
		})
	}
	for i, column := range kit.Columns(r, len(offered), 12) {
		if item := offered[i]; i < len(s.info.Scenarios) {
			option(b, column, item, s.scenario == item.Key, func() { s.choose(item.Key) })
		} else {
			option(b, column, item, fromFile, func() {
				b.Push(newFilePicker("Choose a scenario", scenarioExtension, s.choose))
			})
		}
	}
}

// option is one of a row of large choices.
func option(b *kit.Builder, r render.Rect, item match.Item, chosen bool, choose func()) {
	state := b.Target(kit.Target{
		Name: "scenario/" + item.Key, Label: item.Name, Rect: r, Data: item.Key,
		OnClick: func() { b.Play(kit.CueClick); choose() },
	})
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
	b.Label(head, item.Name, render.Heading, ink)
	kit.CutLeft(&r, 28)
	fitted(b, r, item.About, render.InkMuted)
}

// fitted wraps a game's own text in r, in smaller letters if it must.
func fitted(b *kit.Builder, r render.Rect, text string, ink render.Ink) {
	style := render.Body
	if kit.ParagraphHeight(text, style, r.W) > r.H+2 {
		style = render.Small
	}
	b.Paragraph(&r, text, style, ink)
}
