package magicview

import (
	"math/big"
	"slices"

	"example.com/luoshu.git/magic"
)

// lineSums supplies the sums for a table. A line's sum is asked for only
// after all its cells have been seen.
type lineSums interface {
	see(r, first int, cells []int64) // part of row r, from the column first
	row(r int) *big.Int
	column(c int) *big.Int
	diagonal(i int) *big.Int
	target() *big.Int
	width() int // of the longest sum, as far as is known at the start
}

// A tally adds up the cells as they are printed, so that no square is too large for it.
type tally struct {
	sum           *big.Int
	rows, columns []int64
	diagonals     [2]int64
}

func newTally(rows magic.Rows) *tally {
	return &tally{sum: big.NewInt(rows.Sum), rows: make([]int64, rows.Order), columns: make([]int64, rows.Order)}
}

func (t *tally) see(r, first int, cells []int64) {
	for i, v := range cells {
		c := first + i
		t.rows[r] += v
		t.columns[c] += v
		if c == r {
			t.diagonals[0] += v
		}
		if c == len(t.rows)-1-r {
			t.diagonals[1] += v
		}
	}
}

func (t *tally) row(r int) *big.Int      { return big.NewInt(t.rows[r]) }
func (t *tally) column(c int) *big.Int   { return big.NewInt(t.columns[c]) }
func (t *tally) diagonal(i int) *big.Int { return big.NewInt(t.diagonals[i]) }
func (t *tally) target() *big.Int        { return t.sum }
func (t *tally) width() int              { return len(t.sum.String()) }

// reportedSums are those of a checked square, which may pass 64 bits.
type reportedSums struct{ magic.Report }

func (s reportedSums) see(int, int, []int64)   {}
func (s reportedSums) row(r int) *big.Int      { return s.Rows[r] }
func (s reportedSums) column(c int) *big.Int   { return s.Columns[c] }
func (s reportedSums) diagonal(i int) *big.Int { return s.Diagonals[i] }
func (s reportedSums) target() *big.Int        { return s.Sum }

func (s reportedSums) width() (width int) {
	for _, sum := range slices.Concat(s.Rows, s.Columns) {
		width = max(width, len(sum.String()))
	}
	return width
}
