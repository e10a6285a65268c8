package draw

import "strconv"

// A lattice places the n by n cells of a board or a square in a scene.
type lattice struct {
	n      int
	size   float64 // of a cell
	corner Point   // of the top left cell
}

func (l lattice) at(row, col float64) Point { return l.corner.plus(Point{col, row}.times(l.size)) }
func (l lattice) topLeft(c Cell) Point      { return l.at(float64(c.Row), float64(c.Col)) }
func (l lattice) centre(c Cell) Point       { return l.at(float64(c.Row)+0.5, float64(c.Col)+0.5) }
func (l lattice) side() float64             { return float64(l.n) * l.size }

func (l lattice) fill(s *Scene, color Color, cells []Cell) {
	var p path
	for _, c := range cells {
		p = p.rect(l.topLeft(c), l.size, l.size)
	}
	s.add(outline{p, Paint{Fill: color}})
}

func (l lattice) rules(s *Scene, color Color) {
	var p path
	for i := 1; i < l.n; i++ {
		p = p.line(l.topLeft(Cell{i, 0}), l.topLeft(Cell{i, l.n})).line(l.topLeft(Cell{0, i}), l.topLeft(Cell{l.n, i}))
	}
	s.add(outline{p, Paint{Stroke: color, Width: 1}})
}

func (l lattice) frame(s *Scene, width float64) {
	s.Rect(l.corner, l.side(), l.side(), Paint{Stroke: Ink, Width: width})
}

// coordinateRoom is the room that coordinates need beside the cells.
const coordinateRoom = 28

// coordinates numbers the columns along the top and the rows down the left.
func (l lattice) coordinates(s *Scene, first int) {
	above := Font{Size: 11, Color: Muted}
	if l.size > 40 && l.n < 100 {
		above.Size = 14
	}
	beside := above
	beside.Align = Right
	for i := range l.n {
		middle, text := l.centre(Cell{i, i}), strconv.Itoa(first+i)
		s.Text(Point{middle.X, l.corner.Y - 12}, text, above)
		s.Text(Point{l.corner.X - 8, middle.Y}, text, beside)
	}
}
