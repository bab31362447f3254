// Package pick says which clicks make which action. Every action that the rules
// list gets a path of spots to click, and the paths form a tree. So the table
// offers exactly what is legal, and holds no rule of its own.
package pick

import (
	"triumph/render"
	"triumph/rules"
	"triumph/rules/board"
)

// Kind is a kind of thing to click.
type Kind uint8

// The kinds of spot, each with the fields of [Spot] that it uses.
const (
	AreaSpot    Kind = iota + 1 // Area
	NationSpot                  // Nation: any of its areas
	BlockSpot                   // Block
	CardSpot                    // Card: any part of it
	PartSpot                    // Card, Part
	FactionSpot                 // Faction: its panel, or its side of a battle
	TypeSpot                    // Type, in the tray
	DeckSpot                    // Deck
	VaultSpot                   // Tech
	ClassSpot                   // Faction, Class: any such block in the battle
	RoutesSpot                  // Area: the choice of routes to it
	RouteSpot                   // Action: one of those routes
	MenuSpot                    // Block or Nation: the line in its own menu
	DeclareSpot                 // the button that shows who can be attacked
	LeaveSpot                   // the button that shows where a block can retreat
	ButtonSpot                  // Action: the button that commits it
	RisingSpot                  // the button that shows where militia can be raised
	RedTechSpot                 // Tech: the button that shows the cards that carry it
)

// Spot is one thing to click. Spots compare with ==.
type Spot struct {
	Kind    Kind
	Area    board.AreaID
	Nation  board.NationID
	Block   rules.BlockID
	Card    board.CardID
	Part    render.CardPart
	Faction board.FactionID
	Type    board.UnitType
	Class   board.Class
	Deck    board.Deck
	Tech    board.TechID
	Action  rules.Action
}

// Area is an area of the map.
func Area(a board.AreaID) Spot { return Spot{Kind: AreaSpot, Area: a} }

// Nation is any area of a nation.
func Nation(n board.NationID) Spot { return Spot{Kind: NationSpot, Nation: n} }

// Block is a block, on the map or on the battle board.
func Block(id rules.BlockID) Spot { return Spot{Kind: BlockSpot, Block: id} }

// Card is any part of a card.
func Card(c board.CardID) Spot { return Spot{Kind: CardSpot, Card: c} }

// Faction is a faction's panel.
func Faction(f board.FactionID) Spot { return Spot{Kind: FactionSpot, Faction: f} }

// Type is a unit type in the tray.
func Type(t board.UnitType) Spot { return Spot{Kind: TypeSpot, Type: t} }

// Deck is a deck to buy from.
func Deck(d board.Deck) Spot { return Spot{Kind: DeckSpot, Deck: d} }

// Vault is a technology in the vault.
func Vault(t board.TechID) Spot { return Spot{Kind: VaultSpot, Tech: t} }

// Class is a faction's blocks of one class in a battle.
func Class(f board.FactionID, c board.Class) Spot { return Spot{Kind: ClassSpot, Faction: f, Class: c} }

// Routes opens the choice of routes to an area.
func Routes(a board.AreaID) Spot { return Spot{Kind: RoutesSpot, Area: a} }

// BlockMenu is the line in a block's menu that disbands it.
func BlockMenu(id rules.BlockID) Spot { return Spot{Kind: MenuSpot, Block: id} }

// NationMenu is the line in a nation's menu that repudiates it.
func NationMenu(n board.NationID) Spot { return Spot{Kind: MenuSpot, Nation: n} }

// Declare is the button that leads to declarations and violations.
func Declare() Spot { return Spot{Kind: DeclareSpot} }

// Rising is the button that leads to partisans, insurgents and insurrections.
func Rising() Spot { return Spot{Kind: RisingSpot} }

// RedTech is the button that leads to a technology that cards carry beside their two ends.
func RedTech(t board.TechID) Spot { return Spot{Kind: RedTechSpot, Tech: t} }

// Leave is the button that leads to retreats and rebasing.
func Leave() Spot { return Spot{Kind: LeaveSpot} }

// Button is the button that commits an action.
func Button(a rules.Action) Spot { return Spot{Kind: ButtonSpot, Action: a} }

// Part is one part of a card. A card that is the same at both ends has only a top and a band.
func Part(b *board.Board, id board.CardID, part render.CardPart) Spot {
	if c := b.Card(id); part == render.CardBottom && c.Nations[1] == 0 && c.Techs[1] == 0 {
		part = render.CardTop
	}
	return Spot{Kind: PartSpot, Card: id, Part: part}
}
