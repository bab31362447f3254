package ai

// easeInPacific adds the Pacific's own faults to easy and normal. Europe's cost Japan dearly, which lives by
// conquest and neutrals, and hardly touch its rivals, whose points come from China and from staying at peace.
func (s *Style) easeInPacific(level Level, faction string) {
	switch {
	case faction != "japan" && faction != "usa" && faction != "soviets":
	case level == Easy:
		s.CivilWar, s.Loyalty, s.Provincials, s.Partisans, s.Feud, s.Diplomacy = 0.1, 0.1, 0.3, 0.2, 0.15, 0.2
		s.Industry, s.Factories, s.Bomb, s.Clinch, s.Earnest = 0.5, 0.5, 0.1, 0.2, 0.3
	case level != Normal:
	case faction == "japan":
		s.Envoys, s.Rivalry = 2.5*s.Envoys, 2*s.Rivalry
	case faction == "usa": // it looks to the sea, and leaves China too much to itself
		s.Bomb, s.Diplomacy, s.Earnest, s.Patience = 0.3*s.Bomb, 0.25*s.Diplomacy, 0.3*s.Earnest, 3*s.Patience
		s.CivilWar, s.Loyalty, s.Provincials, s.Vigilance = 0.4*s.CivilWar, 0.3*s.Loyalty, 0.5*s.Provincials, 0.4*s.Vigilance
		s.Voyages *= 0.7
	default: // it trusts to its partisans
		s.Bomb, s.Diplomacy, s.Earnest, s.Patience = 0.3*s.Bomb, 0.3*s.Diplomacy, 0.3*s.Earnest, 4*s.Patience
		s.CivilWar, s.Industry, s.Peace = 0.7*s.CivilWar, 0.4*s.Industry, 1.5*s.Peace
	}
}

// comfortable is the IND from which a dawdler is content with one rise a year. The Pacific's economies start far apart.
func (m *mind) comfortable() int {
	if m.geo.pacific {
		return m.setup.Start(m.me).IND
	}
	return comfortableIND
}
