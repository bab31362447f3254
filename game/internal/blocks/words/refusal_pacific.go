package words

import (
	"triumph/rules"
	"triumph/rules/board"
)

// pacificCase returns a refusal's sentence where the Pacific's rule is not the one that the usual sentence gives.
func (f facts) pacificCase(v *rules.View, r rules.Refusal) string {
	if r.Code == rules.Malformed || f.b.Regions().China.Empty() {
		return ""
	}
	d := v.Pending()
	switch code := r.Code; {
	case code == rules.NotArriving:
		return "no {type} is due among these reinforcements."
	case code == rules.ProvincialOnly && d.Kind == rules.Muster:
		return "a province that joins you musters only a militia or a fortress."
	case code == rules.NotABlock:
		return "a convoy is not built. Any tank, infantry or marine becomes one by moving to sea."
	case code == rules.NotHomeTerritory && f.buildsSNLFs(d.Faction, f.area):
		return "{area} is not home territory, so the only new units allowed there are a fortress and an SNLF."
	case code == rules.BuildUnsupplied && f.byProxy(d.Faction, f.area):
		return "{area} has no supply line from " + f.Area(f.b.Faction(d.Faction).MainCapital) +
			", so only militia and fortresses can be built or strengthened there."
	case code == rules.BuildUnsupplied:
		return "{area} has no supply line, so only " + when(f.buildsSNLFs(d.Faction, f.area), "SNLFs and ", "") +
			"fortresses can be built or strengthened there."
	case code == rules.TooFewFactories && r.Verb == rules.Loyalty:
		return "raising loyalty takes {limit factory}, and those cards have only {count}."
	case code == rules.FinishIndustry && f.b.Faction(d.Faction).Proxy.Power != 0:
		return "you have set aside {count factory}. Finish raising IND or loyalty first, or undo."
	case code == rules.WarNeedsNoCard:
		return "you need no card to declare war."
	case code == rules.NoPartisanThere && d.Kind == rules.PlaceRecruits:
		return "each recruit goes to a different province that already had a partisan."
	case code == rules.HomeSea:
		return f.whyNotInHomeSea(v, r)
	case code == rules.CannotSuppress:
		return f.whyNoSweep(v, v.Block(r.Block))
	}
	return ""
}

func (w Words) buildsSNLFs(f board.FactionID, a board.AreaID) bool {
	return w.b.Regions().Islands.Has(a) && w.b.Power(w.b.Faction(f).GreatPower).Blocks(board.SNLF) > 0
}

// whyNotInHomeSea covers the Empire's home seas, and its ships while it is neutral (P2.2, P15.4).
func (f facts) whyNotInHomeSea(v *rules.View, r rules.Refusal) string {
	e := f.b.Empire()
	switch {
	case v.Block(r.Block).Power == e.Power && v.Nation(e.Nation).Status != rules.Satellite:
		return "{area} is a home sea of {faction}. While " + f.Nation(e.Nation) + " is neutral, its units cannot stop there."
	case r.Faction == e.Faction && !f.b.Power(f.b.Faction(e.Faction).GreatPower).HomeSeas.Has(f.area):
		return "{area} is a home sea of " + f.Nation(e.Nation) + ". Stopping there takes a war with {faction}."
	}
	return ""
}

// whyNoSweep says why a block cannot attack partisans (P17.4).
func (f facts) whyNoSweep(v *rules.View, b rules.Block) string {
	switch area := v.Area(b.Area); {
	case b.Type == 0:
		return ""
	case area.Partisans == 0:
		return "this {block} has no partisan in its area to attack."
	case f.b.Faction(b.Faction).Proxy.Partisans:
		return "those partisans are your own."
	case area.Battle:
		return "this {block} cannot attack partisans while enemy blocks are in its province."
	case b.Type == board.Fortress || f.b.Unit(b.Type).Firepower(board.GroundClass) == 0:
		return "{a-type} cannot attack partisans."
	case b.Invader:
		return "this {block} has just landed, and cannot attack partisans until a later turn."
	}
	return ""
}
