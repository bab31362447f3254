package rules_test

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"triumph/rules"
	"triumph/rules/board"
)

// A label such as ger-tank3b gives a block's nationality, type and first strength.
var (
	labelPattern = regexp.MustCompile(`^([a-z]{3})-([a-z]+)(\d)[a-z]?$`)
	labelTypes   = []string{"", "fort", "air", "car", "sub", "fleet", "tank", "inf", "convoy", "mar", "snlf", "mil"}
)

// spareCards are held by factions whose hand a case does not give, so that the
// game stops to ask them in every government and command phase.
var spareCards = []string{"investment-45", "investment-47", "investment-50"}

// givens are the statements that make up the position.
var givens = map[string]func(p *play, args []string){
	"setup":    func(p *play, args []string) { p.position.Setup, p.fromSetup = args[0], true },
	"setup-of": func(p *play, args []string) { p.position.Setup = args[0] },
	"faulty":   func(p *play, args []string) { p.fault = args },
	"seed":     func(p *play, args []string) { p.position.Seed = uint64(p.number(args[0])) },
	"variant":  func(p *play, args []string) { p.position.Variants = args },
	"two-player": func(p *play, args []string) {
		p.position.TwoPlayer = true
		if len(args) > 0 {
			p.position.Passive = p.factionID(strings.TrimPrefix(args[0], "passive="))
		}
	},
	"when":  (*play).giveDate,
	"turns": (*play).giveTurns,
	"order": func(p *play, args []string) { p.position.Order = each(args, p.factionID) },
	"war": func(p *play, args []string) {
		f := p.side(args[0])
		f.DeclaredOn = append(f.DeclaredOn, each(args[1:], p.factionID)...)
	},
	"ind":  func(p *play, args []string) { ind := p.number(args[1]); p.side(args[0]).IND = &ind },
	"hand": func(p *play, args []string) { p.side(args[0]).Hand = each(args[1:], p.cardID) },
	"deal": func(p *play, args []string) {
		f := p.side(args[0])
		f.Hand, f.DealAction, f.DealInvestment = nil, p.number(args[1]), p.number(args[2])
	},
	"tech":       func(p *play, args []string) { p.side(args[0]).Revealed = each(args[1:], p.techID) },
	"secret":     func(p *play, args []string) { p.side(args[0]).Vault = each(args[1:], p.techID) },
	"chits":      func(p *play, args []string) { p.side(args[0]).Dividends = each(args[1:], p.number) },
	"unpeaceful": func(p *play, args []string) { p.side(args[0]).Unpeaceful = true },
	"influence":  func(p *play, args []string) { p.giveNation(0, args).Influence = p.number(args[2]) },
	"satellite":  func(p *play, args []string) { p.giveNation(rules.Satellite, args) },
	"conquered":  func(p *play, args []string) { p.giveNation(rules.Conquered, args) },
	"armed": func(p *play, args []string) {
		p.giveNation(rules.ArmedMinor, args).Enemies = each(args[2:], p.factionID)
	},
	"units": (*play).giveUnits,
	"marked": func(p *play, args []string) {
		kind := rules.Blockade(p.oneOf(blockadeKeys, args[1]))
		p.position.Blockades = append(p.position.Blockades,
			rules.BlockadePosition{Area: p.areaID(args[0]), Blockade: kind})
	},
	"discards": func(p *play, args []string) { p.position.Discards = each(args, p.cardID) },
	"draws":    func(p *play, args []string) { p.position.Draws = append(p.position.Draws, each(args, p.cardID)...) },

	"partisans":      func(p *play, args []string) { p.position.Partisans = each(args, p.areaID) },
	"hidden":         func(p *play, args []string) { p.side(args[0]).Insurgents = each(args[1:], p.areaID) },
	"loyal":          func(p *play, args []string) { p.side(args[0]).Loyalty = new(p.number(args[1])) },
	"violated":       func(p *play, args []string) { p.side(args[0]).ViolatedBy = each(args[1:], p.factionID) },
	"attacked":       func(p *play, args []string) { p.side(args[0]).ProxyEnemies = each(args[1:], p.factionID) },
	"intruded":       func(p *play, args []string) { p.side(args[0]).Intruded = true },
	"sneaked":        func(p *play, args []string) { p.side(args[0]).Sneaked = true },
	"armed-by-proxy": func(p *play, args []string) { p.giveNation(rules.ArmedMinor, args).ByProxy = true },
}

var blockadeKeys = []string{"-", "med", "full"}

func (p *play) defaultPosition() {
	p.position = rules.Position{Year: 1938, Phase: rules.SpringPhase, Dice: p.dice(nil)}
	for _, f := range p.b.Factions() {
		hand := []board.CardID{p.cardID(spareCards[f.ID-1])}
		p.position.Factions = append(p.position.Factions, rules.FactionPosition{Faction: f.ID, Hand: hand})
	}
}

// dice returns the given dice followed by sixes, which hit nothing.
func (p *play) dice(args []string) []int {
	const scripted = 64
	return append(each(args, p.number), slices.Repeat([]int{6}, scripted-len(args))...)
}

func (p *play) side(key string) *rules.FactionPosition {
	return &p.position.Factions[p.factionID(key)-1]
}

func (p *play) giveDate(args []string) {
	for _, arg := range args {
		year, err := strconv.Atoi(arg)
		switch {
		case err == nil:
			p.position.Year = year
		case arg == rules.SupplyStage.String():
			p.position.Stage = rules.SupplyStage
		default:
			p.position.Phase = keyed[rules.Phase](p, arg)
		}
	}
}

func (p *play) giveTurns(args []string) {
	p.position.Stage, p.position.Turns = rules.MovementStage, nil
	for _, arg := range args {
		parts := strings.Split(arg, ":")
		turn := rules.Command{Faction: p.factionID(parts[0]), Moves: 10}
		if len(parts) > 1 {
			turn.Moves = p.number(parts[1])
		}
		if len(parts) > 2 {
			turn.Kind = keyed[rules.TurnKind](p, parts[2])
		}
		p.position.Turns = append(p.position.Turns, turn)
	}
}

func (p *play) giveNation(status rules.Status, args []string) *rules.NationPosition {
	n := rules.NationPosition{Nation: p.nationID(args[0]), Status: status, Faction: p.factionID(args[1])}
	p.position.Nations = append(p.position.Nations, n)
	return &p.position.Nations[len(p.position.Nations)-1]
}

func (p *play) giveUnits(args []string) {
	for _, arg := range args[1:] {
		label, mark, _ := strings.Cut(arg, ":")
		label, face, named := strings.Cut(label, "=")
		if !named {
			face = label
		}
		parts := labelPattern.FindStringSubmatch(face)
		if parts == nil || p.everLabelled[label] {
			p.failf("the label %q is malformed or taken", label)
		}
		p.oneOf([]string{"", "escaped", "owner"}, mark)
		p.position.Units = append(p.position.Units, rules.UnitPosition{
			Placement: board.Placement{
				Area: p.areaID(args[0]), Power: known(p, p.b.PowerID, p.theatre.powers[parts[1]]),
				Type: board.UnitType(p.oneOf(labelTypes, parts[2])), CV: p.number(parts[3]),
			},
			Escaped: mark == "escaped", Owner: mark == "owner",
		})
		p.labels[len(p.position.Units)], p.everLabelled[label] = label, true
	}
}

// face returns the label that a block would get now, without a final letter.
func (p *play) face(power board.PowerID, t board.UnitType, cv int) string {
	for short, key := range p.theatre.powers {
		if key == p.b.Power(power).Key {
			return short + "-" + labelTypes[t] + strconv.Itoa(cv)
		}
	}
	return "?"
}

func (p *play) areaID(key string) board.AreaID       { return known(p, p.b.AreaID, key) }
func (p *play) nationID(key string) board.NationID   { return known(p, p.b.NationID, key) }
func (p *play) factionID(key string) board.FactionID { return known(p, p.b.FactionID, key) }
func (p *play) cardID(key string) board.CardID       { return known(p, p.b.CardID, key) }
func (p *play) techID(key string) board.TechID       { return known(p, p.b.TechID, key) }

func known[T ~uint8](p *play, find func(string) T, key string) T {
	id := find(key)
	if id == 0 {
		p.failf("unknown name %q", key)
	}
	return id
}

// keyed returns the constant whose text is key.
func keyed[T interface {
	~uint8
	String() string
}](p *play, key string) T {
	for v := T(1); v.String() != "?"; v++ {
		if v.String() == key {
			return v
		}
	}
	p.failf("%q is no %T", key, T(0))
	return 0
}

func (p *play) oneOf(keys []string, key string) int {
	i := slices.Index(keys, key)
	if i < 0 {
		p.failf("%q is not one of %q", key, keys)
	}
	return i
}

func (p *play) number(word string) int {
	n, err := strconv.Atoi(word)
	if err != nil {
		p.failf("%v", err)
	}
	return n
}

func each[A, B any](list []A, f func(A) B) []B {
	var out []B
	for _, a := range list {
		out = append(out, f(a))
	}
	return out
}
