package board

type cardRecord struct {
	named
	Number, Command, Factory int
	Season, Priority         string
	Nations, Technologies    []string
	Wildcard, Science        string
	Intelligence             string
	Partisans                []string
	RedTech                  string `toml:"red_tech"`
}

type cardsFile struct {
	Action, Investment []cardRecord
	Wildcard           []struct {
		named
		Effect, Target    string
		Lists             map[string][]string
		Nations, Excludes []string
		INDCost           int `toml:"ind_cost"`
		guess
	}
	Technology []struct {
		named
		Subtitle, Unit, Effect, Movement, Against string
		Value, Stage                              int
		Values                                    map[string]uint8
		Red                                       bool
	}
	Science []struct {
		named
		FromYear     int `toml:"from_year"`
		Technologies []string
	}
	Intelligence []struct {
		named
		Effect   string
		Excludes []string
	}
	PeaceDividend []Dividend `toml:"peace_dividend"`
}

func (l *loader) loadTechs() {
	l.techs = make([]Tech, 1, len(l.in.Technology)+1)
	for _, in := range l.in.Technology {
		t := Tech{
			ID: l.tech(in.ID), Key: in.ID, Name: in.Name, Subtitle: in.Subtitle, Unit: l.unit(in.Unit),
			Effect: choice[TechEffect](l, "technology effect", in.Effect,
				"", "first-fire", "move", "firepower", "dice", "bombing", "invasion-limit", "atomic", "copy-revealed",
				"invasion-action", "loyalty-cost", "recruiting", "ambush"),
			Mode:    choice[Mode](l, "movement", in.Movement, modeKeys...),
			Against: choice[Class](l, "class", in.Against, classKeys...),
			Value:   max(in.Value, in.Stage), Red: in.Red,
		}
		if t.Unit != 0 {
			t.values[t.Unit] = uint8(t.Value)
		}
		for unit, value := range in.Values {
			t.values[l.unit(unit)] = value
		}
		l.techs = append(l.techs, t)
		l.techsWith[t.Effect].Add(t.ID)
	}
}

func (l *loader) loadCards() {
	l.dividends = l.in.PeaceDividend
	l.cards = make([]Card, 1, len(l.cardKeys)+1)
	for _, in := range l.in.Action {
		l.addCard(ActionDeck, in)
	}
	for _, in := range l.in.Investment {
		l.addCard(InvestmentDeck, in)
	}
}

func (l *loader) addCard(deck Deck, in cardRecord) {
	c := Card{
		ID: l.cardKeys[in.ID], Key: in.ID, Deck: deck, Number: in.Number, Command: in.Command, Factory: in.Factory,
		Season:   choice[Season](l, "season", in.Season, seasonKeys...),
		Wildcard: l.wildcard(in.Wildcard), Science: l.science(in.Science), Intel: l.intel(in.Intelligence),
	}
	if in.Priority != "" {
		c.Priority = in.Priority[0]
	}
	copy(c.Nations[:], each(in.Nations, l.nation))
	copy(c.Techs[:], each(in.Technologies, l.tech))
	if c.Nations[1] == 0 && c.Techs[1] == 0 && c.Wildcard == nil && c.Science == nil && c.Intel == nil {
		l.fail("card %s has no known use", c.Key)
	}
	copy(c.Provinces[:], each(in.Partisans, l.area))
	for i, n := range c.Nations {
		if capital := l.nations[n].Capital; l.regions.China.Has(capital) {
			c.Provinces[i] = capital
		}
	}
	c.RedTech = l.tech(in.RedTech)
	for _, t := range [...]TechID{c.Techs[0], c.Techs[1], c.RedTech} {
		if t != 0 {
			l.techs[t].Cards.Add(c.ID)
		}
	}
	l.decks[deck].Add(c.ID)
	l.cards = append(l.cards, c)
}

func (l *loader) nationSet(keys []string) NationSet { return SetOf(each(keys, l.nation)...) }

func (l *loader) wildcard(key string) *Wildcard {
	for _, in := range l.in.Wildcard {
		if in.ID != key {
			continue
		}
		w := &Wildcard{
			Key: key, Name: in.Name, RemoveOnly: in.Effect == "remove", Excludes: l.nationSet(in.Excludes),
			INDCost: in.INDCost,
			Target: choice[WildTarget](l, "wildcard target", in.Target,
				"", "own-list", "rival-list", "common-list", "next-to-friendly", "next-to-rival", "any"),
		}
		for _, f := range l.Factions() {
			w.lists[f.ID] = l.nationSet(in.Lists[f.Key]) | l.nationSet(in.Nations)
		}
		return w
	}
	return nil
}

func (l *loader) science(key string) *Science {
	for _, in := range l.in.Science {
		if in.ID == key {
			return &Science{
				Key: key, Name: in.Name, FromYear: in.FromYear, Techs: SetOf(each(in.Technologies, l.tech)...),
			}
		}
	}
	return nil
}

func (l *loader) intel(key string) *Intel {
	for _, in := range l.in.Intelligence {
		if in.ID == key {
			return &Intel{
				Key: key, Name: in.Name, Excludes: l.nationSet(in.Excludes),
				Effect: choice[IntelEffect](l, "intelligence effect", in.Effect,
					"", "see-units", "see-hand", "steal-card", "clear-influence", "reduce-ind", "see-vault", "reverse",
					"seize-diplomacy"),
			}
		}
	}
	return nil
}
