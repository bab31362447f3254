package blocks

import (
	"iter"
	"maps"
	"slices"

	"triumph/rules"
	"triumph/rules/board"
)

// collect never returns nil, which JSON would write as null.
func collect[T, U any](items iter.Seq[T], convert func(T) U) []U {
	list := []U{}
	for item := range items {
		list = append(list, convert(item))
	}
	return list
}

// object is a JSON object in the protocol.
type object map[string]any

// namer turns ids into the data's keys.
type namer struct{ b *board.Board }

func (n namer) faction(f board.FactionID) string { return n.b.Faction(f).Key }

func (n namer) factions(ids iter.Seq[board.FactionID]) []string { return collect(ids, n.faction) }

func (n namer) areas(s board.AreaSet) []string {
	return collect(s.All(), func(a board.AreaID) string { return n.b.Area(a).Key })
}

func (n namer) nations(s board.NationSet) []string {
	return collect(s.All(), func(id board.NationID) string { return n.b.Nation(id).Key })
}

func (n namer) cards(s board.CardSet) []string {
	return collect(s.All(), func(c board.CardID) string { return n.b.Card(c).Key })
}

func (n namer) techs(s board.TechSet) []string {
	return collect(s.All(), func(t board.TechID) string { return n.b.Tech(t).Key })
}

// sparse drops the members that are empty, false or 0.
func (o object) sparse() object {
	maps.DeleteFunc(o, func(_ string, value any) bool {
		list, isList := value.([]string)
		return isList && len(list) == 0 || value == "" || value == false || value == 0
	})
	return o
}

// viewer writes a view for the protocol.
type viewer struct {
	namer
	v *rules.View
}

func describe(v *rules.View) object {
	w := viewer{namer{v.Board()}, v}
	options := v.Options()
	o := object{
		"seat": w.factions(v.Seat().Factions().All()), "setup": options.Setup,
		"two_player": options.TwoPlayer, "variants": append([]string{}, options.Variants...),
		"year": v.Date().Year, "phase": v.Date().Phase.String(), "stage": v.Stage().String(),
		"turn_order": w.factions(slices.Values(v.TurnOrder())),
		"commands":   collect(slices.Values(v.CommandOrder()), w.command), "factions": w.sides(),
		"decks": w.decks(), "nations": w.standings(), "areas": w.holdings(),
		"blocks": collect(v.Blocks(), w.block),
	}
	if d := v.Pending(); d.Kind != 0 {
		o["pending"] = object{
			"decision": d.Kind.String(), "faction": w.faction(d.Faction), "other": w.faction(d.Other),
			"area": w.b.Area(d.Area).Key, "nation": w.b.Nation(d.Nation).Key, "block": blockKey(d.Block),
			"type": d.Type.String(), "card": w.b.Card(d.Card).Key, "count": d.Count,
			"card2": w.b.Card(d.Card2).Key, "free_cv": v.Spending().Free,
		}.sparse()
	}
	if t := v.Turn(); t.Faction != 0 {
		o["turn"] = object{
			"faction": w.faction(t.Faction), "kind": t.Kind.String(), "moves": t.Moves, "moved": t.Moved,
			"surprise": t.Surprise, "battles": w.areas(t.Battles),
			"owes_factions": w.factions(t.OwesFactions.All()), "owes_nations": w.nations(t.OwesNations),
			"intervening": w.nations(t.Intervening), "sneak": w.faction(t.Sneak),
		}.sparse()
	}
	if fight := v.Battle(); fight.Area != 0 {
		o["battle"] = object{
			"area": w.b.Area(fight.Area).Key, "attacker": w.faction(fight.Attacker),
			"defenders": w.factions(slices.Values(fight.Defenders)), "round": fight.Round,
			"firing": fight.Firing.String(),
		}.sparse()
	}
	if r := v.Result(); r.Victory != 0 {
		o["result"] = object{"victory": r.Victory.String(), "winners": w.factions(r.Winners.All())}
	}
	return o
}

func (w viewer) command(c rules.Command) object {
	return object{
		"faction": w.faction(c.Faction), "card": w.b.Card(c.Card).Key, "kind": c.Kind.String(),
		"moves": c.Moves, "done": c.Done,
	}.sparse()
}

func (w viewer) sides() object {
	sides := object{}
	for _, faction := range w.b.Factions() {
		f, vp := w.v.Faction(faction.ID), w.v.Score(faction.ID).Total
		inPlay := object{}
		for c := range f.InPlay.All() {
			inPlay[w.b.Card(c).Key] = w.b.Nation(w.v.Courting(c)).Key
		}
		o := object{
			"ind": f.IND, "pop": f.POP, "res": f.RES, "production": f.Production,
			"factory_cost": f.FactoryCost, "vp_min": vp.Min, "vp_max": vp.Max,
			"enemies": w.factions(f.Enemies.All()), "declared_on": w.factions(f.DeclaredOn.All()),
			"passive": f.Passive, "hand_size": f.HandSize, "hand_limit": f.HandLimit,
			"stack_size": f.StackSize, "committed_size": f.CommittedSize, "vault_size": f.VaultSize,
			"dividends": f.Dividends, "in_play": inPlay, "revealed": w.techs(f.Revealed),
		}
		if w.v.Seat().Plays(faction.ID) || w.v.Result().Victory != 0 {
			o["hand"], o["picked"] = w.cards(f.Hand), w.cards(f.Picked)
			o["committed"], o["vault"] = w.cards(f.Committed), w.techs(f.Vault)
		} else {
			o["seen_cards"], o["seen_vault"] = w.cards(f.SeenCards), w.techs(f.SeenVault)
		}
		if faction.SneakAttack {
			o["sneak_attack"] = f.SneakAttack
		}
		if faction.Proxy.Power != 0 {
			o["civil_war"] = w.civilWar(faction.ID)
		}
		sides[faction.Key] = o
	}
	return sides
}

func (w viewer) civilWar(f board.FactionID) object {
	c := w.v.CivilWar(f)
	return object{
		"loyalty": c.Loyalty, "loyalty_cost": c.LoyaltyCost, "control": c.Control, "intruded": c.Intruded,
		"enemies": w.factions(c.Enemies.All()), "violators": w.factions(c.Violators.All()),
		"insurgents": w.areas(c.Insurgents), "activism": w.cards(c.Activism),
	}
}

func (w viewer) decks() object {
	decks := object{}
	for _, d := range []board.Deck{board.ActionDeck, board.InvestmentDeck} {
		decks[d.String()] = object{"size": w.v.DeckSize(d), "discards": w.cards(w.v.Discards(d))}
	}
	return decks
}

func (w viewer) standings() object {
	nations := object{}
	for _, nation := range w.b.Nations() {
		n := w.v.Nation(nation.ID)
		nations[nation.Key] = object{
			"status": n.Status.String(), "faction": w.faction(n.Faction), "suitor": w.faction(n.Suitor),
			"influence": n.Influence, "violator": w.faction(n.Violator),
			"enemies": w.factions(n.Enemies.All()), "queued": n.Queued,
		}.sparse()
	}
	return nations
}

func (w viewer) holdings() object {
	blockades := map[rules.Blockade]string{rules.MedBlockade: "med", rules.FullBlockade: "full"}
	areas := object{}
	for _, area := range w.b.Areas() {
		a := w.v.Area(area.ID)
		areas[area.Key] = object{
			"control": w.faction(a.Control), "battle": a.Battle, "blockade": blockades[a.Blockade],
			"partisans": a.Partisans,
		}.sparse()
	}
	return areas
}

func (w viewer) block(u rules.Block) object {
	return object{
		"id": u.ID.String(), "faction": w.faction(u.Faction), "nationality": w.b.Power(u.Power).Key,
		"area": w.b.Area(u.Area).Key, "type": u.Type.String(), "cv": u.CV, "face_up": u.FaceUp,
		"escaped": u.Escaped, "moved": u.Moved, "built": u.Built, "invader": u.Invader,
		"fighting": u.Fighting, "waiting": u.Waiting, "acted": u.Acted, "leaving": u.Leaving,
		"may_be": collect(u.Seen.May.All(), board.UnitType.String), "seen_type": u.Seen.Type.String(),
		"seen_cv": u.Seen.CV,
	}.sparse()
}
