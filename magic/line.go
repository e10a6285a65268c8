package magic

// A Line is a row, a column or a diagonal.
type Line struct {
	Direction Direction
	Index     int // diagonal 0 is from the top left, and 1 from the top right
}

// A Direction is the way that a line runs.
type Direction string

// The directions.
const (
	Row      Direction = "row"
	Column   Direction = "column"
	Diagonal Direction = "diagonal"
)

// lineAt returns the k-th line, counting the rows, then the columns, then the diagonals.
func lineAt(n, k int) Line {
	if k >= 2*n {
		return Line{Diagonal, k - 2*n}
	}
	return Line{[]Direction{Row, Column}[k/n], k % n}
}
