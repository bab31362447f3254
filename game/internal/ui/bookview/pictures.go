package bookview

import (
	"slices"
	"strconv"

	"triumph/game/internal/book"
	"triumph/game/internal/ui/kit"
	"triumph/render"
	"triumph/rules/board"
)

// pictureWidth fits the narrowest page.
const pictureWidth = 228

// A picture is drawn with the table's own pieces. Its pins are numbered as the book's callouts are.
type picture struct {
	height  float64
	surface render.Surface
	draw    func(easel)
	pins    []render.Point
}

var pictures = map[string]picture{
	"block":  blockPicture(piece{"britain", board.Tank, 3}, "germany"),
	"card":   {182, render.Wood, drawCards, pins(60, 12, 12, 84, 168, 12, 120, 84)},
	"panel":  {110, render.Wood, drawPanel, pins(58, 96, 140, 96, 194, 96)},
	"supply": {190, render.Well, drawSupply, pins(114, 14, 40, 176, 114, 176)},
	"battle": battlePicture(
		[]piece{{"france", board.Fortress, 3}, {"france", board.Infantry, 2}},
		[]piece{{"germany", board.Infantry, 4}, {"germany", board.Tank, 2}, {"germany", board.AirForce, 3}}),

	"pacific block": blockPicture(piece{"japan", board.Carrier, 3}, "us"),
	"pacific battle": battlePicture(
		[]piece{{"japan", board.Fortress, 3}, {"japan", board.SNLF, 2}},
		[]piece{{"us", board.Infantry, 4}, {"us", board.Marine, 2}, {"us", board.AirForce, 3}}),
}

// piece is a block to be drawn.
type piece struct {
	power string
	unit  board.UnitType
	cv    int
}

// pins takes each pin's x and y in turn.
func pins(xy ...float64) (points []render.Point) {
	for pair := range slices.Chunk(xy, 2) {
		points = append(points, render.Pt(pair[0], pair[1]))
	}
	return points
}

// placedPicture is a picture at its place on the page.
type placedPicture struct {
	picture
	at render.Point
}

// picture sets the callouts beside the picture if there is room, and else beneath it.
func (p *page) picture(block book.Block) {
	pic, top, x := pictures[block.Picture], p.height+4, 0.0
	p.last().pictures = append(p.last().pictures, placedPicture{pic, render.Pt(0, top)})
	p.height = top + pic.height + 6
	if p.key.width > 2*pictureWidth {
		x, p.height = pictureWidth+kit.Pad, top
	}
	for i, callout := range block.Callouts {
		p.put(x, 18, kit.Span{Text: strconv.Itoa(i + 1), Style: p.format.cellBold, Ink: render.InkGold})
		p.height += p.put(x+16, p.key.width-x-16, p.spans(callout, p.format.cell, p.format.cellBold)...) + 4
	}
	p.height = max(p.height, top+pic.height) + 2
}

func (p placedPicture) build(b *kit.Builder, corner render.Point) {
	e := easel{b, corner.Add(p.at)}
	b.OnPaper = false
	b.Add(render.Panel{Rect: e.rect(0, 0, pictureWidth, p.height), Surface: p.surface})
	p.draw(e)
	for i, pin := range p.pins {
		b.Add(render.Tag{At: e.corner.Add(pin), Text: strconv.Itoa(i + 1), Ink: render.InkGold})
	}
	b.OnPaper = true
}

// easel draws from a picture's corner.
type easel struct {
	*kit.Builder
	corner render.Point
}

func (e easel) at(x, y float64) render.Point { return e.corner.Add(render.Pt(x, y)) }

func (e easel) rect(x, y, w, h float64) render.Rect { return render.R(x, y, w, h).Move(e.corner) }

func (e easel) block(x, y, size float64, power string, t board.UnitType, cv int) render.Block {
	return render.Block{At: e.at(x, y), Size: size, Power: e.Board.PowerID(power), Type: t, CV: cv}
}

func blockPicture(own piece, rival string) picture {
	draw := func(e easel) {
		back := e.block(172, 72, 60, rival, 0, 0)
		back.Facing = render.Hidden
		e.Add(e.block(56, 72, 60, own.power, own.unit, own.cv), back)
	}
	return picture{130, render.Wood, draw, pins(56, 16, 14, 72, 56, 116, 172, 116)}
}

func drawCards(e easel) {
	e.Add(
		render.Card{Rect: e.rect(8, 26, 104, 146), ID: e.Board.CardID("summer-j")},
		render.Card{Rect: e.rect(116, 26, 104, 146), ID: e.Board.CardID("investment-02")})
}

func drawPanel(e easel) {
	ink := render.FactionInk(e.Board.FactionID("west"))
	e.Add(render.Panel{Rect: e.rect(4, 12, 220, 70), Surface: render.Plate, Accent: ink})
	e.Label(e.rect(14, 15, 90, 17), "West", render.Bold, ink)
	for i, track := range []string{"IND 9", "POP 15", "RES 15"} {
		e.Label(e.rect(14+50*float64(i%2), 36+20*float64(i/2), 50, 16), track, render.SmallBold, render.InkPlain)
	}
	e.Add(render.Box{Rect: e.rect(14, 52, 32, 1.5), Ink: render.InkGold})
	e.Aligned(e.rect(108, 26, 64, 28), "9", render.Title, render.InkPlain, render.Center)
	e.Aligned(e.rect(108, 54, 64, 14), "production", render.Small, render.InkMuted, render.Center)
	e.Aligned(e.rect(168, 26, 54, 28), "11", render.Title, render.InkGold, render.Center)
	e.Aligned(e.rect(168, 54, 54, 14), "VP", render.Small, render.InkMuted, render.Center)
}

// drawSupply shows the same three areas twice: with the line open, and cut.
func drawSupply(e easel) {
	for row, holders := range [][]string{{"ussr", "ussr", "ussr"}, {"ussr", "axis", "ussr"}} {
		y := 26 + 72*float64(row)
		for i, name := range []string{"Belorussia", "Bryansk", "Moscow"} {
			area := e.rect(4+74*float64(i), y, 72, 66)
			e.Add(render.Box{Rect: area, Ink: render.FactionInk(e.Board.FactionID(holders[i])), Radius: 6, Fade: 0.6})
			e.Aligned(kit.CutBottom(&area, 18), name, render.Small, render.InkPlain, render.Center)
		}
		line := render.Route{Points: []render.Point{e.at(40, y+28), e.at(176, y+28)}, Ink: render.InkGood, Width: 4, NoHead: true}
		if row == 1 {
			line.Ink, line.Dashed = render.InkDanger, true
		}
		e.Add(line, e.block(40, y+28, 32, "ussr", board.Infantry, 3-row))
		e.Add(render.Icon{Rect: e.rect(176, y+16, 24, 24), Symbol: render.SymbolCapital, Ink: render.InkGold})
	}
	e.Add(e.block(114, 126, 32, "germany", board.Tank, 3))
}

// battlePicture has the first defender, a fortress, firing at the first attacker.
func battlePicture(defenders, attackers []piece) picture {
	draw := func(e easel) {
		e.row(40, defenders, render.GlowSelected)
		drawDice(e)
		e.row(142, attackers, render.GlowAttack)
	}
	return picture{180, render.Baize, draw, pins(14, 40, 14, 90, 14, 142)}
}

// row lays blocks face up, with the first one lit.
func (e easel) row(y float64, pieces []piece, glow render.Glow) {
	for i, p := range pieces {
		b := e.block(70+54*float64(i), y, 44, p.power, p.unit, p.cv)
		b.Facing, b.Glow, glow = render.FaceUp, glow, render.NoGlow
		e.Add(b)
	}
}

func drawDice(e easel) {
	for i, pips := range []int{2, 4, 6} {
		die := render.Die{At: e.at(64+36*float64(i), 90), Size: 28, Pips: pips, Outcome: render.Hit}
		if pips > e.Board.Unit(board.Fortress).Firepower(board.GroundClass) {
			die.Outcome = render.Miss
		}
		e.Add(die)
	}
}
