// Package scenario reads positions from TOML files. docs/scenarios.md describes the format.
package scenario

import (
	"errors"
	"fmt"
	"math"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
	"triumph/rules/textfile"
)

// Scenario is a position that [rules.NewAt] accepts.
type Scenario struct {
	Title, Description string
	Position           rules.Position
	Labels             Labels
}

// Parse reads and checks a scenario file. An error starts with the file's name
// and, where the fault has them, its line and key.
func Parse(b *board.Board, name string, data []byte) (*Scenario, error) {
	text, _, err := textfile.Decode(data)
	if err != nil {
		return nil, fmt.Errorf("%s: %w", name, err)
	}
	file, err := textfile.Parse(name, text)
	if err != nil {
		return nil, err
	}
	r := &reader{b: b, names: namesOf(b), sources: map[string][]textfile.Value{}, dealt: map[board.FactionID]bool{}}
	r.Labels = Labels{}
	if fields, err := file.Fields(); err == nil && len(fields) == 0 {
		return nil, file.Errorf("the file is empty")
	}
	r.table(file, r.keys())
	if r.err != nil {
		return nil, r.err
	}
	if err := r.seatTwo(); err != nil {
		return nil, err
	}
	r.fillIn()
	if _, err := rules.NewAt(b, r.Position, nil); err != nil {
		return nil, r.source(file, err).Errorf("%w", err)
	}
	return &r.Scenario, nil
}

// reader builds a Scenario, and keeps the first fault.
type reader struct {
	Scenario
	b     *board.Board
	names names
	err   error

	// sources holds, for each field of Position, where its items were written.
	sources  map[string][]textfile.Value
	standard *bool                    // the forces key, if it was given
	listed   bool                     // the units key was given
	restive  bool                     // the partisans key was given
	dealt    map[board.FactionID]bool // the file gives this faction's hand
}

func (r *reader) keys() []key {
	p := &r.Position
	phase := set(r, "Phase", &p.Phase, r.names.phases.read)
	keys := []key{
		{"title", set(r, "", &r.Title, textfile.Value.Text)},
		{"description", set(r, "", &r.Description, textfile.Value.Text)},
		{"setup", set(r, "Setup", &p.Setup, r.names.setups.read)},
		{"seed", set(r, "Seed", &p.Seed, seed)},
		{"two_player", set(r, "TwoPlayer", &p.TwoPlayer, textfile.Value.Bool)},
		{"variants", list(r, "Variants", &p.Variants, r.names.variants.read)},
		{"year", set(r, "Year", &p.Year, r.year)},
		{"phase", phase},
		{"season", phase},
		{"stage", set(r, "Stage", &p.Stage, r.names.stages.read)},
		{"order", list(r, "Order", &p.Order, r.names.factions.read)},
		{"passive", set(r, "Passive", &p.Passive, r.names.factions.read)},
		{"turns", list(r, "Turns", &p.Turns, r.turn)},
		{"challenge", func(textfile.Value) {}}, // a goal, which is no part of the position
		{"forces", r.forces},
		{"units", r.units},
		{"nations", r.nations},
		{"blockades", list(r, "Blockades", &p.Blockades, r.blockade(rules.FullBlockade))},
		{"med_blockades", list(r, "Blockades", &p.Blockades, r.blockade(rules.MedBlockade))},
		{"discards", list(r, "Discards", &p.Discards, r.names.cards.read)},
		{"dice", list(r, "Dice", &p.Dice, between(1, 6))},
		{"draws", list(r, "Draws", &p.Draws, r.names.cards.read)},
	}
	if r.hasChina() {
		keys = append(keys, key{"partisans", r.partisans}, key{"first_waves", r.firstWaves})
	}
	for _, f := range r.b.Factions() {
		keys = append(keys, key{f.Key, func(v textfile.Value) { r.faction(f.ID, v) }})
	}
	return keys
}

func seed(v textfile.Value) (uint64, error) {
	n, err := v.Int(0, math.MaxInt32)
	return uint64(n), err
}

func (r *reader) year(v textfile.Value) (int, error) {
	longest := r.b.Setups()[0]
	return v.Int(longest.FirstYear, longest.LastYear)
}

// defaultMoves is the command of a turn that gives none: a good summer card.
const defaultMoves = 8

func (r *reader) turn(v textfile.Value) (turn rules.Command, err error) {
	turn.Moves = defaultMoves
	if _, err := v.Text(); err == nil {
		turn.Faction, err = r.names.factions.read(v)
		return turn, err
	}
	r.table(v, []key{
		{"faction", set(r, "", &turn.Faction, r.names.factions.read)},
		{"moves", set(r, "", &turn.Moves, between(1, 99))},
		{"kind", set(r, "", &turn.Kind, r.names.turns.read)},
	})
	return turn, need(v, "faction", turn.Faction != 0)
}

func (r *reader) blockade(kind rules.Blockade) func(textfile.Value) (rules.BlockadePosition, error) {
	return func(v textfile.Value) (rules.BlockadePosition, error) {
		area, err := r.names.areas.read(v)
		return rules.BlockadePosition{Area: area, Blockade: kind}, err
	}
}

func (r *reader) faction(id board.FactionID, v textfile.Value) {
	f := rules.FactionPosition{Faction: id}
	cards := func(read func(textfile.Value)) func(textfile.Value) {
		return func(v textfile.Value) { r.dealt[id] = true; read(v) }
	}
	r.table(v, append([]key{
		{"ind", func(v textfile.Value) { f.IND = new(int); set(r, "", f.IND, between(0, 99))(v) }},
		{"declared_on", list(r, "", &f.DeclaredOn, r.names.factions.read)},
		{"hand", cards(list(r, "", &f.Hand, r.names.cards.read))},
		{"action_cards", cards(set(r, "", &f.DealAction, between(0, r.b.Deck(board.ActionDeck).Len())))},
		{"investment_cards", cards(set(r, "", &f.DealInvestment, between(0, r.b.Deck(board.InvestmentDeck).Len())))},
		{"revealed", list(r, "", &f.Revealed, r.names.techs.read)},
		{"vault", list(r, "", &f.Vault, r.names.techs.read)},
		{"dividends", list(r, "", &f.Dividends, between(0, r.b.Dividends()[len(r.b.Dividends())-1].VP))},
		{"unpeaceful", set(r, "", &f.Unpeaceful, textfile.Value.Bool)},
	}, r.chinaKeys(&f)...))
	r.Position.Factions = append(r.Position.Factions, f)
	r.note("Factions", v)
}

func (r *reader) hasChina() bool { return !r.b.Regions().China.Empty() }

// seatTwo takes two_player to mean the set-up for two, where a board has one, and keeps its absent faction out.
func (r *reader) seatTwo() error {
	p := &r.Position
	for _, setup := range r.b.Setups() {
		if setup.Absent == 0 || p.Setup != setup.Key && (p.Setup != "" || !p.TwoPlayer) {
			continue
		}
		p.Setup, p.TwoPlayer = setup.Key, false
		for i, f := range p.Factions {
			if f.Faction == setup.Absent {
				return r.sources["Factions"][i].Errorf("this faction takes no part in %s (rule 19.1)", setup.Name)
			}
		}
	}
	return nil
}

func (r *reader) partisans(v textfile.Value) {
	r.restive = true
	list(r, "Partisans", &r.Position.Partisans, r.names.areas.read)(v)
}

// firstWaves reads the years for which wars have called the schedules of reinforcements.
func (r *reader) firstWaves(v textfile.Value) {
	schedules, longest := r.b.Reinforcements(), r.b.Setups()[0]
	years, sources := make([]int, len(schedules)), make([]textfile.Value, len(schedules))
	var keys []key
	for i, schedule := range schedules {
		read := set(r, "", &years[i], between(longest.FirstYear, longest.LastYear+1))
		keys = append(keys, key{schedule.Key, func(v textfile.Value) { sources[i] = v; read(v) }})
	}
	r.table(v, keys)
	r.Position.FirstWaves, r.sources["FirstWaves"] = years, sources
}

// chinaKeys returns the keys that a faction has only in the Pacific.
func (r *reader) chinaKeys(f *rules.FactionPosition) []key {
	if !r.hasChina() {
		return nil
	}
	return []key{
		{"loyalty", func(v textfile.Value) { f.Loyalty = new(int); set(r, "", f.Loyalty, between(0, 99))(v) }},
		{"proxy_enemies", list(r, "", &f.ProxyEnemies, r.names.factions.read)},
		{"violated_by", list(r, "", &f.ViolatedBy, r.names.factions.read)},
		{"intruded", set(r, "", &f.Intruded, textfile.Value.Bool)},
		{"sneaked", set(r, "", &f.Sneaked, textfile.Value.Bool)},
		{"islets", list(r, "", &f.Islets, r.names.areas.read)},
		{"insurgents", list(r, "", &f.Insurgents, r.names.areas.read)},
	}
}

func (r *reader) nations(v textfile.Value) {
	fields, err := v.Fields()
	r.fail(err)
	for _, f := range fields {
		var n rules.NationPosition
		n.Nation, err = r.names.nations.find(f, f.Name())
		r.fail(err)
		keys := []key{
			{"faction", set(r, "", &n.Faction, r.names.factions.read)},
			{"influence", set(r, "", &n.Influence, between(0, 9))},
			{"status", set(r, "", &n.Status, r.names.statuses.read)},
			{"enemies", list(r, "", &n.Enemies, r.names.factions.read)},
		}
		if r.hasChina() {
			keys = append(keys, key{"by_proxy", set(r, "", &n.ByProxy, textfile.Value.Bool)},
				key{"queued", set(r, "", &n.Queued, between(0, 9))})
		}
		r.table(f, keys)
		r.Position.Nations = append(r.Position.Nations, n)
		r.note("Nations", f)
	}
}

// fillIn supplies the defaults that depend on other keys.
func (r *reader) fillIn() {
	p := &r.Position
	if len(p.Turns) > 0 && p.Stage == 0 {
		p.Stage, r.sources["Stage"] = rules.MovementStage, r.sources["Turns"]
	}
	if p.Stage != 0 && p.Phase == 0 {
		p.Phase = rules.SpringPhase
	}
	if r.standard == nil && r.listed || r.standard != nil && !*r.standard {
		return
	}
	setup := &r.b.Setups()[0]
	if p.Setup != "" {
		setup = r.b.Setup(p.Setup)
	}
	r.addStandardUnits(setup)
	if !r.restive {
		p.Partisans = slices.Clone(setup.Partisans)
	}
	for _, f := range r.b.Factions() {
		if r.dealt[f.ID] || f.ID == setup.Absent {
			continue
		}
		i := slices.IndexFunc(p.Factions, func(fp rules.FactionPosition) bool { return fp.Faction == f.ID })
		if i < 0 {
			i, p.Factions = len(p.Factions), append(p.Factions, rules.FactionPosition{Faction: f.ID})
		}
		start := setup.Start(f.ID)
		p.Factions[i].DealAction, p.Factions[i].DealInvestment = start.ActionCards, start.InvestmentCards
	}
}

// source returns the part of the file that the engine's error is about.
func (r *reader) source(file textfile.Value, err error) textfile.Value {
	if fault, ok := errors.AsType[*rules.PositionError](err); ok {
		if from := r.sources[fault.Field]; fault.Index >= 0 && fault.Index < len(from) {
			return from[fault.Index]
		}
	}
	return file
}
