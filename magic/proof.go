package magic

// A Proof holds the numbers that show a construction to be magic.
type Proof struct {
	// Middle is the middle n of 1..n². They have the average of them all, so
	// their sum is what each line must add up to.
	Middle []int64

	// Every cell is Base·High + Low + 1, and every line of High adds up to
	// HighSum and every line of Low to LowSum. For an odd order the two are
	// orthogonal Latin squares.
	Base            int64
	High, Low       Square
	HighSum, LowSum int64

	// For a slanted layout only: the numbers on each of its 2n-1 vertical
	// lines, which step by n+1, and horizontal lines, which step by n-1. The
	// square's middle column is the middle vertical, and each other column
	// joins two that lie n apart. So it is with the rows.
	Verticals, Horizontals [][]int64
}

// workOut fills in what follows from the square and the base.
func (p *Proof) workOut(square Square) {
	n := len(square)
	for i := range n {
		p.Middle = append(p.Middle, int64((n*n-n)/2+1+i))
	}
	p.High, p.Low = newSquare(n), newSquare(n)
	for r, row := range square {
		for c, value := range row {
			p.High[r][c], p.Low[r][c] = (value-1)/p.Base, (value-1)%p.Base
		}
	}
	p.HighSum, p.LowSum = p.High.Rows().Sum, p.Low.Rows().Sum
}
