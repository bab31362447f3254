package rules

import (
	"encoding/hex"
	"errors"
	"fmt"
	"math/rand/v2"
	"strconv"

	"triumph/rules/board"
)

// recorder holds the keys under which one board's ids stand in a record.
type recorder struct {
	b *board.Board

	setups, variants vocabulary[uint8]
	factions         vocabulary[board.FactionID]
	sides            vocabulary[board.FactionID] // the factions, and the neutrals
	areas            vocabulary[board.AreaID]
	nations          vocabulary[board.NationID]
	powers           vocabulary[board.PowerID]
	cards            vocabulary[board.CardID]
	techs            vocabulary[board.TechID]
	types            vocabulary[board.UnitType]
	blocks           vocabulary[BlockID]
	statuses         vocabulary[Status]
	stamps           vocabulary[stamp]
	steps            vocabulary[stepKind]
	chitValues       []string
	borders          []string

	year    form[int]
	areaSet form[board.AreaSet]
	cardSet form[board.CardSet]
}

func newRecorder(b *board.Board) *recorder {
	faction := func(f board.FactionID) string { return b.Faction(f).Key }
	first, last := b.Setups()[0].FirstYear, b.Setups()[0].LastYear
	calendar := &State{b: b}
	r := &recorder{
		b:        b,
		factions: keysOf(len(b.Factions()), faction),
		sides:    keysOf(int(board.Neutral), faction),
		areas:    keysOf(len(b.Areas()), func(a board.AreaID) string { return b.Area(a).Key }),
		nations:  keysOf(len(b.Nations()), func(n board.NationID) string { return b.Nation(n).Key }),
		powers:   keysOf(len(b.Powers()), func(p board.PowerID) string { return b.Power(p).Key }),
		cards:    keysOf(len(b.Cards()), func(c board.CardID) string { return b.Card(c).Key }),
		techs:    keysOf(len(b.Techs()), func(t board.TechID) string { return b.Tech(t).Key }),
		types:    keysOf(int(typeEnd)-1, func(t board.UnitType) string { return b.Unit(t).Key }),
		blocks:   keysOf(maxBlocks-1, BlockID.String),
		statuses: keysByString[Status](),
		steps:    keysOf(int(stepEnd)-1, stepKind.String),
		stamps: keysOf((last-first+2)*int(WinterPhase), func(t stamp) string {
			date := calendar.dateOf(t)
			return strconv.Itoa(date.Year) + " " + date.Phase.String()
		}),
		borders: []string{""},
		year:    number[int](first, last+1),
	}
	r.types[board.Convoy] = "" // it is no block
	r.areaSet, r.cardSet = setOf[board.AreaID, board.AreaSet](r.areas), setOf[board.CardID, board.CardSet](r.cards)
	for _, s := range b.Setups() {
		r.setups = append(r.setups, s.Key)
	}
	for _, v := range b.Variants() {
		r.variants = append(r.variants, v.Key)
	}
	for _, d := range b.Dividends() {
		r.chitValues = append(r.chitValues, fmt.Sprint(d.VP))
	}
	for _, x := range b.Borders() {
		r.borders = append(r.borders, r.areas[x.A]+"/"+r.areas[x.B])
	}
	return r
}

func small() numberForm[uint8] { return number[uint8](0, 99) }

// generator is the form of a PCG: its state, in hexadecimal.
func generator() form[rand.PCG] {
	const prefix = "pcg:"
	write := func(g rand.PCG) string {
		data, _ := g.MarshalBinary() // It never fails.
		return hex.EncodeToString(data[len(prefix):])
	}
	return text(write, func(digits string) (g rand.PCG, err error) {
		data, err := hex.DecodeString(digits)
		if err != nil || g.UnmarshalBinary(append([]byte(prefix), data...)) != nil {
			return g, errors.New("it is not 32 hexadecimal digits")
		}
		return g, nil
	})
}
