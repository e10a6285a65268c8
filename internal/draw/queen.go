package draw

// queenBox is the side of the cell, centred on 0,0, for which queenPath is drawn.
const queenBox = 100

// queenPath is a crown of five points, each under a pearl, on a two-step foot.
func queenPath() path {
	crown := path{}.
		line(Point{-22, 17}).
		curve(Point{-24, 6}, Point{-28, -6}, Point{-32, -16}).
		to(Point{-17.5, 0}, Point{-17, -24}, Point{-6.5, -3}, Point{0, -27}).
		to(Point{6.5, -3}, Point{17, -24}, Point{17.5, 0}, Point{32, -16}).
		curve(Point{28, -6}, Point{24, 6}, Point{22, 17}).
		curve(Point{10, 13.5}, Point{-10, 13.5}, Point{-22, 17}).
		closed()
	for _, pearl := range []Point{{-33.5, -19.5}, {-17.5, -27.5}, {0, -31}, {17.5, -27.5}, {33.5, -19.5}} {
		crown = crown.circle(pearl, 5)
	}
	return crown.
		line(Point{-21.5, 21}).
		curve(Point{-10, 17.5}, Point{10, 17.5}, Point{21.5, 21}).
		curve(Point{21, 26}, Point{26, 28}, Point{26, 32}).
		curve(Point{26, 37}, Point{-26, 37}, Point{-26, 32}).
		curve(Point{-26, 28}, Point{-21, 26}, Point{-21.5, 21}).
		closed()
}

// QueenOutline returns the queen as SVG path data, for a cell of side 100 that
// is centred on 0,0. The web page draws its own boards with it.
func QueenOutline() string { return string(queenPath().data()) }
