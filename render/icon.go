package render

// Symbol names a small drawn picture. The fonts have no such signs.
type Symbol uint8

// The symbols.
const (
	NoSymbol Symbol = iota
	SymbolCheck
	SymbolCross
	SymbolPlus
	SymbolMinus
	SymbolLeft // chevrons
	SymbolRight
	SymbolUp
	SymbolDown
	SymbolArrow
	SymbolUndo
	SymbolMenu
	SymbolSettings
	SymbolSearch
	SymbolHelp
	SymbolInfo
	SymbolWarning
	SymbolHint
	SymbolBook
	SymbolEye
	SymbolLock // the secret vault
	SymbolPlay
	SymbolPause
	SymbolSkip
	SymbolSkipBack
	SymbolFit
	SymbolLayers
	SymbolSort
	SymbolSound
	SymbolMute
	SymbolSave
	SymbolTrash
	SymbolHuman
	SymbolComputer
	SymbolStar // victory points
	SymbolIndustry
	SymbolPopulation
	SymbolResource
	SymbolCapital
	SymbolAtom
	SymbolCards
	SymbolFlask // technology
	SymbolPeace
	SymbolWar
	SymbolFlag
	SymbolAnchor
	SymbolTarget
	SymbolDie
	SymbolHourglass
	SymbolSpring
	SymbolSummer
	SymbolFall
	SymbolWinter
	SymbolDot
	SymbolSpeech
	SymbolCup
	SymbolLightning
	SymbolHouse
	SymbolRings // an alliance
	SymbolCrate
	SymbolFlame
	SymbolPeaks
	SymbolNoEntry
	SymbolPlane
)

// Icon is a Symbol in one ink, as large as fits Rect. It reads from 14 px.
type Icon struct {
	Rect    Rect
	Symbol  Symbol
	Ink     Ink
	OnPaper bool
	Fade    float64
}

// Bounds implements Item.
func (i Icon) Bounds() Rect { return i.Rect }
