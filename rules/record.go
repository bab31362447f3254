package rules

import (
	"crypto/sha256"
	"encoding/hex"
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"triumph/rules/board"
)

// maxRecord is many times the size of the fullest state's record, in bytes.
const maxRecord = 1 << 20

// MarshalJSON returns the state's record: all of it, secrets included, under
// the data's keys and the steps' names. Equal states have equal records.
// Its receiver is a value so that encoding/json finds it on a State as well as on a pointer.
func (s State) MarshalJSON() ([]byte, error) {
	if s.b == nil {
		return []byte("{}"), nil // the zero State is no game
	}
	const usualSize = 48 << 10
	h := jsonObject{jsonWriter: jsonWriter{text: make([]byte, 0, usualSize)}}
	object(newRecorder(s.b).state).put(&h, &s)
	return h.text, nil
}

// Hash returns a digest of the state's record, in hexadecimal.
func (s *State) Hash() string {
	record, _ := s.MarshalJSON() // It never fails.
	sum := sha256.Sum256(record)
	return hex.EncodeToString(sum[:16])
}

// Restore is the reverse of [State.MarshalJSON]. It refuses a record that names
// what the board lacks, or is no position that the game could be in.
func Restore(b *board.Board, record []byte) (State, error) {
	if len(record) > maxRecord {
		return State{}, errors.New("the record is over the limit of 1 MB")
	}
	var data any
	if err := json.Unmarshal(record, &data); err != nil {
		return State{}, fmt.Errorf("the record is not JSON: %w", err)
	}
	s, err := object(newRecorder(b).state).get(data)
	if err != nil {
		return State{}, err
	}
	s.b = b
	s.reindex()
	if err := s.Validate(); err != nil {
		return State{}, err
	}
	return s, nil
}

// The names below are the save format. A field may be renamed, but never its key.

func (r *recorder) state(h *jsonObject, s *State) {
	keep(h, "setup", &s.setup, r.setups.one())
	keep(h, "variants", &s.variants, r.variants.set())
	keep(h, "allies", &s.allies, r.factions.set())
	keep(h, "passive", &s.passive, r.factions.one())
	keep(h, "year", &s.year, r.year)
	keep(h, "phase", &s.phase, keysByString[Phase]().one())
	keep(h, "stage", &s.stage, keysByString[Stage]().one())
	keepList(h, "order", s.order[:], r.factions.one())
	r.agenda(h, &s.agenda)
	keep(h, "victory", &s.result.Victory, keysByString[Victory]().one())
	keep(h, "winners", &s.result.Winners, r.factions.set())
	keepGroup(h, "chance", func(h *jsonObject) {
		keep(h, "dice", &s.dice, generator())
		keep(h, "shuffle", &s.shuffle, generator())
		keep(h, "mingle", &s.ids, generator())
		keepList(h, "next_dice", s.script.dice[:], number[uint8](1, 6))
		keepList(h, "next_draws", s.script.draws[:], r.cards.one())
	})

	keepTable(h, "factions", s.sides[:], r.factions, object(r.side))
	keepTable(h, "decks", s.decks[:], keysByString[board.Deck](), object(r.deck))
	keep(h, "dividends", &s.bag, object(r.chits))
	keepTable(h, "courting", s.courting[:], r.cards, r.nations.one())
	keepTable(h, "nations", s.nations[:], r.nations, object(r.nation))
	keepTable(h, "areas", s.areas[:], r.areas, object(r.area))
	keep(h, "usa", &s.usa, object(r.usa))
	keep(h, "mustering", &s.mustering, r.areaSet)

	keepTable(h, "units", s.units[:], r.blocks, object(r.unit))
	seen := object(r.sighting)
	keepTable(h, "sightings", s.sightings[:], r.blocks, object(func(h *jsonObject, by *[board.MaxFactions]sighting) {
		for i, key := range r.factions[1:] {
			keep(h, key, &by[i], seen)
		}
	}))
	keep(h, "last_block", &s.lastBlock, r.blocks.one())

	keepTable(h, "seas_held", s.seasHeld[:], r.factions, r.areaSet)
	keep(h, "standoffs", &s.standoffs, r.areaSet)
	keep(h, "blockades", &s.blockades, r.areaSet)
	keep(h, "med_blockades", &s.medBlockades, r.areaSet)

	keep(h, "kept_islets", &s.keptIslets, r.areaSet)
	keep(h, "permanent_forts", &s.permanentForts, r.areaSet)
	keep(h, "clashes", &s.clashes, r.areaSet)
	keep(h, "queued_influence", &s.queued, small())
	keep(h, "activism", &s.activism, r.cardSet)
	keep(h, "reinforcing", &s.reinforcing, object(r.reinforcing))

	keepList(h, "cadres", s.cadres[:], small())
	keep(h, "spending", &s.spending, object(r.spending))
	keep(h, "passes", &s.passes, number[uint8](0, board.MaxFactions))
	keepList(h, "commands", s.commands[:], object(r.command))
	keep(h, "turn", &s.turn, object(r.turn))
	keep(h, "battle", &s.battle, object(r.battle))
}

// agenda lists the steps with the next one last.
func (r *recorder) agenda(h *jsonObject, g *agenda) {
	keepList(h, "agenda", g.steps[1:], object(r.step))
	for h.reading && g.depth < maxSteps && g.steps[g.depth+1].kind != 0 {
		g.depth++
	}
	if slices.ContainsFunc(g.steps[g.depth+1:], func(t step) bool { return t != step{} }) {
		h.fail("agenda", errors.New("a step is missing"))
	}
}

func (r *recorder) step(h *jsonObject, t *step) {
	keep(h, "step", &t.kind, r.steps.one())
	keep(h, "faction", &t.who, r.sides.one())
	keep(h, "other", &t.other, r.sides.one())
	keep(h, "area", &t.area, r.areas.one())
	keep(h, "nation", &t.nation, r.nations.one())
	keep(h, "card", &t.card, r.cards.one())
	keep(h, "card2", &t.card2, r.cards.one())
	if t.kind == phaseStep {
		keep(h, "phase", &t.n, vocabulary[uint8](keysByString[Phase]()).one())
	} else {
		keep(h, "count", &t.n, small())
	}
}

func (r *recorder) side(h *jsonObject, d *side) {
	keep(h, "ind", &d.ind, number[int](0, 255))
	keep(h, "enemies", &d.enemies, r.factions.set())
	keep(h, "declared_on", &d.declaredOn, r.factions.set())
	keep(h, "raised", &d.raised, number[uint8](0, RisesPerYear))
	keep(h, "atomic_year", &d.atomicYear, r.year)
	keep(h, "unpeaceful", &d.unpeaceful, truth())
	keep(h, "hand", &d.hand, r.pile())
	keep(h, "stack", &d.stack, r.pile())
	keep(h, "committed", &d.committed, r.pile())
	keep(h, "picked", &d.picked, r.cardSet)
	keep(h, "in_play", &d.inPlay, r.cardSet)
	keep(h, "shown", &d.shown, r.cardSet)
	keep(h, "revealed", &d.revealed, r.techs.set())
	keepList(h, "vault", d.vault[:], object(func(h *jsonObject, p *pair) {
		keep(h, "tech", &p.tech, r.techs.one())
		keepList(h, "cards", p.cards[:], r.cards.one())
		keep(h, "province", &p.province, r.areas.one())
	}))
	keep(h, "vault_size", &d.vaultSize, number[uint8](0, maxVault))
	keep(h, "dividends", &d.dividends, object(r.chits))
	keepTable(h, "saw_cards", d.sawCards[:], r.factions, r.cardSet)
	keepTable(h, "saw_techs", d.sawTechs[:], r.factions, r.techs.set())
	keep(h, "saw_insurgents", &d.sawInsurgents, r.areaSet)
	keep(h, "sneaked", &d.sneaked, truth())
	keep(h, "proxy", &d.proxy, object(r.proxy))
}

func (r *recorder) proxy(h *jsonObject, p *proxySide) {
	keep(h, "loyalty", &p.loyalty, small())
	keep(h, "raised", &p.raised, number[uint8](0, RisesPerYear))
	keep(h, "intruded", &p.intruded, truth())
	keep(h, "enemies", &p.enemies, r.factions.set())
	keep(h, "violators", &p.violators, r.factions.set())
}

func (r *recorder) reinforcing(h *jsonObject, x *reinforcing) {
	keepList(h, "called", x.called[:], r.year)
	keep(h, "schedule", &x.schedule, number[uint8](0, len(r.b.Reinforcements())-1))
	keep(h, "due", &x.due, vocabulary[uint8]{"first", "second", "third", "fourth"}.set())
}

func (r *recorder) pile() form[pile] {
	return object(func(h *jsonObject, p *pile) {
		keep(h, "cards", &p.cards, r.cardSet)
		keep(h, "size", &p.size, number[uint8](0, board.MaxCards))
	})
}

func (r *recorder) deck(h *jsonObject, d *deck) {
	keep(h, "draw", &d.draw, r.pile())
	keep(h, "discards", &d.discards, r.cardSet)
}

func (r *recorder) chits(h *jsonObject, c *chits) {
	keepTable(h, "by_value", c.count[:], r.chitValues, small())
	keep(h, "size", &c.size, small())
}

func (r *recorder) nation(h *jsonObject, n *nation) {
	keep(h, "marker", &n.marker, r.factions.one())
	keep(h, "suitor", &n.suitor, r.factions.one())
	keep(h, "influence", &n.influence, small())
	keep(h, "patron", &n.patron, r.factions.one())
	keep(h, "status", &n.status, r.statuses.one())
	keep(h, "violator", &n.violator, r.factions.one())
	keep(h, "enemies", &n.enemies, r.factions.set())
	keep(h, "by_proxy", &n.byProxy, r.factions.set())
}

func (r *recorder) area(h *jsonObject, a *area) {
	keep(h, "control", &a.control, r.factions.one())
	keepList(h, "arrivals", a.arrivals[:], r.sides.one())
	keep(h, "partisans", &a.partisans, number[uint8](0, 255))
}

func (r *recorder) usa(h *jsonObject, u *usaEntry) {
	keep(h, "next_wave", &u.nextWave, number[uint8](0, len(r.b.USA().Waves)))
	keep(h, "rushed", &u.rushed, truth())
	keep(h, "due", &u.due, r.types.set())
}

var unitFlagKeys = vocabulary[uint8]{
	"face-up", "escaped", "built", "invader", "fighting", "waiting", "acted", "leaving", "bystander", "suppressing",
}

func (r *recorder) unit(h *jsonObject, u *unit) {
	keep(h, "area", &u.area, r.areas.one())
	keep(h, "faction", &u.side, r.sides.one())
	keep(h, "nationality", &u.power, r.powers.one())
	keep(h, "type", &u.typ, r.types.one())
	keep(h, "cv", &u.cv, number[uint8](1, 4))
	keep(h, "leg", &u.leg, number[uint8](1, maxMoves))
	keep(h, "is", &u.flags, bitsOf[unitFlags](unitFlagKeys))
}

func (r *recorder) sighting(h *jsonObject, s *sighting) {
	keep(h, "may", &s.may, bitsOf[uint16](r.types))
	keep(h, "type", &s.typ, r.types.one())
	keep(h, "cv", &s.cv, small())
	keep(h, "when", &s.when, r.stamps.one())
}

func (r *recorder) spending(h *jsonObject, p *spending) {
	keep(h, "left", &p.left, small())
	keep(h, "total", &p.total, small())
	keep(h, "free", &p.free, small())
	keep(h, "provinces", &p.provinces, r.areaSet)
	keepTable(h, "spent", p.spent[:], append([]string{"units"}, keysByString[board.Deck]()[1:]...), small())
}

func (r *recorder) command(h *jsonObject, c *command) {
	keep(h, "faction", &c.who, r.factions.one())
	keep(h, "card", &c.card, r.cards.one())
	keep(h, "kind", &c.kind, keysByString[TurnKind]().one())
	keep(h, "moves", &c.moves, number[uint8](0, maxMoves))
	keep(h, "done", &c.done, truth())
}

func (r *recorder) turn(h *jsonObject, t *turn) {
	keep(h, "faction", &t.who, r.factions.one())
	keep(h, "kind", &t.kind, keysByString[TurnKind]().one())
	keep(h, "commands", &t.commands, number[uint8](0, maxMoves))
	keep(h, "moved", &t.moved, number[uint8](0, maxMoves))
	keep(h, "selected", &t.selected, r.blocks.one())
	keep(h, "surprise", &t.surprise, truth())
	keepList(h, "legs", t.legs[:], object(func(h *jsonObject, l *leg) {
		keep(h, "origin", &l.origin, r.areas.one())
		keepList(h, "route", l.route[:], r.areas.one())
		keep(h, "engaged", &l.engaged, truth())
		keep(h, "sneaked", &l.sneaked, truth())
	}))
	r.duties(h, &t.owed)
	keep(h, "intervening", &t.intervening, r.nations.set())
	keep(h, "by_proxy", &t.byProxy, r.nations.set())
	keep(h, "sneak", &t.sneak, r.factions.one())
	keep(h, "sneak_fires", &t.sneakFires, r.areaSet)
	keep(h, "suppress", &t.suppress, r.areaSet)
	keep(h, "recruiting", &t.recruiting, r.areaSet)
	keep(h, "aggressed", &t.aggressed, r.areaSet)
	keep(h, "battled", &t.battled, r.areaSet)
	keep(h, "active", &t.active, r.areaSet)
	keepTable(h, "crossings", t.crossings[:], r.borders, object(r.crossings))
}

func (r *recorder) duties(h *jsonObject, d *dutySet) {
	nations, factions := d.nations(), d.factions()
	keep(h, "must_enter", &nations, r.nations.set())
	keep(h, "must_attack", &factions, r.factions.set())
	*d = dutySet(nations) | dutySet(factions)<<firstFactionDuty
}

func (r *recorder) crossings(h *jsonObject, c *crossings) {
	var all crossings
	for i, key := range r.factions[1:] {
		n := crossings(c.by(board.FactionID(i + 1)))
		keep(h, key, &n, number[crossings](0, 3))
		all |= n << (2 * i)
	}
	*c = all
}

func (r *recorder) battle(h *jsonObject, b *battle) {
	keep(h, "area", &b.area, r.areas.one())
	keepList(h, "targets", b.targets[:], r.sides.one())
	keep(h, "round", &b.round, number[uint8](0, 255))
	keep(h, "firing", &b.firing, r.types.one())
	keep(h, "asked", &b.asked, r.sides.set())
	keep(h, "opened", &b.opened, truth())
	keep(h, "bombing", &b.bombing, truth())
	keep(h, "sneak_fire", &b.sneakFire, truth())
	keep(h, "suppression", &b.suppression, truth())
	keep(h, "hits", &b.hits, number[uint8](0, 255))
	keep(h, "class", &b.class, keysByString[board.Class]().one())
	keep(h, "shooter", &b.shooter, r.sides.one())
	keep(h, "struck", &b.struck, r.sides.one())
}
