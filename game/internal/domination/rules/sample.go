package rules

// Sample returns a whole game that the seat could be in. Cards that it saw go by, in a draft or as a spy,
// are put in hands that could hold them.
func (v *View) Sample(seed uint64) State {
	d := dealer{State: v.State, pool: v.Unseen()}
	d.random = Random(seed)
	var remembered CardSet
	for h := range v.Seat.All() {
		remembered |= v.Remembered(h)
	}
	d.fillNationDecks(remembered)
	d.fillSpied(v.Seat)
	d.fillResearch(remembered)
	for h := range v.Seat.All() {
		d.fillFromDraft(h)
		d.fillCarried(h)
	}
	for _, pile := range d.piles() {
		d.fill(pile, d.pool)
	}
	d.fillSolo()
	d.fillChoices(v.Seat)
	return d.State
}

// A dealer gives the cards of a pool to the hidden places of a view.
type dealer struct {
	State
	pool CardSet
}

// fill gives a pile as many of some cards as it lacks, at random, as far as the pool has them.
func (d *dealer) fill(pile *Pile, from CardSet) {
	if pile.Hidden == 0 {
		return
	}
	cards := d.random.Choose(from&d.pool, int(pile.Hidden))
	pile.Cards |= cards
	pile.Hidden -= uint8(cards.Len())
	d.pool &^= cards
}

func (d *dealer) fillNationDecks(remembered CardSet) {
	for p := range Nobody {
		n := d.Board.AllyOf(p)
		if n == NoNation {
			continue
		}
		own := d.Board.Nations[n].Cards
		for _, from := range [...]CardSet{own &^ d.EverShown &^ remembered, own} {
			d.fill(&d.NationDecks[p], from)
			d.fill(&d.Sides[p].Lent, from)
		}
	}
}

// fillSpied returns to other hands what the seat saw there or gave them, unless it has since been played.
func (d *dealer) fillSpied(seat PowerSet) {
	if d.Step == Sabotaging && !d.Mode.Solo && seat.Has(d.Actor) {
		d.fill(d.heldBy(d.Hand(d.Actor).Memory.Victim), d.Exposed())
	}
	for h := range seat.All() {
		memory := &d.Hands[h].Memory
		if memory.Victim != Nobody && !d.Mode.Solo {
			d.fill(&d.Hand(memory.Victim).Held, memory.Spied&^d.Shown)
			d.fill(&d.Hand(memory.Victim).Reserve, memory.Spied&^d.Shown)
		}
		d.fill(&d.Hands[h.Mate()].Held, Only(memory.Gave)&^d.Shown)
	}
}

// fillResearch gives each hidden technology a card that its power could have developed.
func (d *dealer) fillResearch(remembered CardSet) {
	for p := range Nobody {
		research := &d.Sides[p].Research
		if research.Hidden == 0 {
			continue
		}
		possible := d.developable(p, d.pool)
		// More remembered cards than the hands have room for means that some were developed.
		if (remembered & d.pool &^ d.Shown).Len() > d.roomInHands() {
			d.fill(research, possible&remembered)
		}
		d.fill(research, possible)
	}
}

func (d *dealer) roomInHands() int {
	room := 0
	for h := range Nobody {
		hand := &d.Hands[h]
		room += int(hand.Held.Hidden + hand.Pack.Hidden + hand.Picked.Hidden + hand.Reserve.Hidden)
	}
	return room
}

// fillFromDraft follows each pack that a hand passed on, latest first, round the table.
func (d *dealer) fillFromDraft(h Power) {
	for round := maxRounds - 1; round >= 0; round-- {
		pack := d.Hands[h].Memory.Packs[round] &^ d.Shown
		if pack&d.pool == 0 {
			continue
		}
		if d.Step == Drafting {
			holder := &d.Hands[d.Neighbour(h, int(d.Round)-round)]
			d.fill(&holder.Pack, pack)
			d.fill(&holder.Picked, pack)
		}
		for passes := 1; passes < Powers; passes++ {
			taker := &d.Hands[d.Neighbour(h, passes)]
			taken := d.random.Choose(pack&d.pool, d.Mode.keep)
			d.fill(&taker.Held, taken)
			d.fill(&taker.Reserve, taken)
		}
	}
}

// fillCarried keeps out of the deck what a hand knows to have been reserved: it joined a pack (4.1).
func (d *dealer) fillCarried(h Power) {
	carried, first := d.Hands[h].Memory.Carried&^d.Shown, Power(d.random.Below(Powers))
	for i := range Powers {
		hand := &d.Hands[first.After(i)]
		for _, pile := range [...]*Pile{&hand.Pack, &hand.Picked, &hand.Held, &hand.Reserve} {
			d.fill(pile, carried)
		}
	}
}

func (d *dealer) fillSolo() {
	if !d.Mode.Solo {
		return
	}
	for year := d.Scenario.FirstYear; year <= d.Year; year++ {
		d.pool |= d.Board.soloCardsOf(year)
	}
	d.pool &^= d.Solo.Played
	d.fill(&d.Solo.Dealt, d.Hands[d.dealtTo().First()].Memory.Spied)
	d.fill(&d.Solo.Retired, d.Board.soloCardsOf(d.Scenario.FirstYear))
	d.fill(&d.Solo.Dealt, d.pool)
	d.fill(&d.Solo.Undealt, d.pool)
}

// fillChoices makes up the secret parts of a decision under way.
func (d *dealer) fillChoices(seat PowerSet) {
	if first := d.exchanger(); d.Step == Exchanging && d.Actor != first && !seat.Has(first) {
		d.Hands[first].Offer = d.random.Choose(d.Hands[first].Held.Cards, 1).First()
	}
	if d.Step == Sabotaging && !seat.Has(d.Actor) && !seat.Has(d.Hand(d.Actor).Memory.Victim) {
		memory := &d.Hand(d.Actor).Memory
		seen := d.Board.Limits.EspionageCards[d.copies(d.Actor, d.Board.Espionage)-1] - int(d.Round)
		memory.Spied = d.random.Choose(d.heldBy(memory.Victim).Cards, seen)
	}
}
