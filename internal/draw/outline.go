package draw

// QueenOutline returns the queen as SVG path data, for a cell of side 100 that
// is centred on 0,0. The web page draws its own boards with it.
func QueenOutline() string { return string(queenPath().data()) }
