package units

import (
	"slices"

	"example.com/luoshu.git/queens/internal/frontier"
)

// A subBoard squeezes the free columns of a position together, so that a row
// fits the kernel's uint16. Diagonals are then no longer shifts, so it writes
// them out as a table. Its slices are reused from one position to the next.
type subBoard struct {
	*frontier.SubBoard // an allocation of its own, which starts on a cache line
	grid               *Grid
	rows, cols         []int // of the grid, in the sub-board's order
	// bitAt[n+c] is the sub-board's bit for column c of the board. It is 0 for
	// a taken column, and for n places on either side of the board.
	bitAt []uint16
	// safeAt[d] is the table for two rows at distance d, where known[d] is set.
	safeAt [][frontier.MaxSide]uint16
	known  []bool
}

func newSubBoard(g *Grid) subBoard {
	return subBoard{
		SubBoard: new(frontier.SubBoard),
		grid:     g,
		bitAt:    make([]uint16, 3*g.n),
		safeAt:   make([][frontier.MaxSide]uint16, g.n),
		known:    make([]bool, g.n),
	}
}

// build describes a position to the kernel.
func (b *subBoard) build(p *Position) *frontier.SubBoard {
	g := b.grid
	b.rows = slices.AppendSeq(b.rows[:0], members(p.rows))
	b.cols = slices.AppendSeq(b.cols[:0], members(p.cols))
	g.tightestFirst(p, b.rows)
	clear(b.bitAt)
	clear(b.known)
	for i, col := range b.cols {
		b.bitAt[g.n+g.cols[col]] = 1 << i
	}

	b.Side = len(b.rows)
	for i, row := range b.rows {
		b.Open[i] = b.squeeze(p.open[row])
		for j := i + 1; j < b.Side; j++ {
			b.fillTable(&b.Safe[i][j], row, b.rows[j])
		}
	}
	return b.SubBoard
}

func (b *subBoard) squeeze(set uint64) (squeezed uint16) {
	for i, col := range b.cols {
		squeezed |= uint16(set>>(col%MaxSize)&1) << i
	}
	return squeezed
}

func (b *subBoard) fillTable(safe *[frontier.MaxSide]uint16, row, later int) {
	g := b.grid
	if g.regions != nil {
		for i, col := range b.cols {
			safe[i] = ^b.squeeze(g.attacks[row*g.Size()+col][later])
		}
		return
	}
	// Without regions the table depends on the distance alone.
	distance := abs(g.rows[row] - g.rows[later])
	if !b.known[distance] {
		b.known[distance] = true
		for i, col := range b.cols {
			closed := uint16(1) << i
			for _, offset := range g.reach[distance] {
				closed |= b.bitAt[g.n+g.cols[col]+offset]
			}
			b.safeAt[distance][i] = ^closed
		}
	}
	*safe = b.safeAt[distance]
}
