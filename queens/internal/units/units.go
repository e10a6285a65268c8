package units

import (
	"math/big"
	"math/bits"
)

// FormatVersion names the way that solutions are shared out among [Units].
//
// Journals hold counts by unit number, and are merged across machines and
// releases. So nothing in this file is a tuning constant, and neither are the
// numbering in pieces.go and frames.go and the cells that [Grid.Place] closes:
// a change that moves any solution to another unit needs a new version. The
// tests of package job pin this one. How a piece is counted is free to change.
const FormatVersion = 1

const (
	symmetricUnitRows = 16
	otherUnitRows     = 13
	leastPieceLimit   = 1 << 20
	greatestLimit     = 1 << 62

	// Work is in the measure of roughWork, as powers of two. Units are short
	// while that keeps the journal small, then grow, but never beyond long.
	pieceWork      = 18
	shortUnitWork  = 20 // a fraction of a second
	longUnitWork   = 27 // about a minute
	fewestUnits    = 1 << 12
	mostShortUnits = 1 << 18
)

// Units are the parts of a count that is spread over time or over machines.
// Each is a run of piece numbers, and so a fair sample: they take about equally
// long, and so do equally long runs of them.
type Units struct {
	Pieces *Pieces
	count  uint64
}

// Units cuts the grid's count into units.
func (g *Grid) Units() *Units {
	work := g.roughWork()
	parts := func(each uint) uint64 {
		if quotient := new(big.Int).Rsh(work, each); quotient.IsUint64() {
			return min(quotient.Uint64(), greatestLimit)
		}
		return greatestLimit
	}
	rowsLeft, limit := otherUnitRows, max(parts(pieceWork), leastPieceLimit)
	if g.symmetric {
		rowsLeft, limit = symmetricUnitRows, greatestLimit
	}
	pieces := g.cut(rowsLeft, limit)
	count := max(fewestUnits, min(parts(shortUnitWork), mostShortUnits), parts(longUnitWork))
	return &Units{Pieces: pieces, count: min(count, pieces.Len())}
}

// roughWork grows as the time of the count does. An empty board has on the
// order of (n/7)^n solutions: of a row's open cells, one in seven survives the
// other queens, and more do when most queens are given. It is in whole numbers,
// so that every machine gets the same.
func (g *Grid) roughWork() *big.Int {
	work, divisor := big.NewInt(SymmetriesOfSquare), big.NewInt(1)
	if g.symmetric {
		work.SetInt64(1)
	}
	var covered uint64
	for _, open := range g.start.open[:g.Size()] {
		covered |= open
		work.Mul(work, big.NewInt(int64(bits.OnesCount64(open)*g.n)))
		divisor.Mul(divisor, big.NewInt(int64(2*g.n+5*g.Size())))
	}
	if covered != g.start.cols {
		return new(big.Int)
	}
	return work.Quo(work, divisor)
}

// Len returns the number of units.
func (u *Units) Len() uint64 { return u.count }

// FirstPiece returns the piece number at which a unit starts. The last unit
// ends at FirstPiece(Len()).
func (u *Units) FirstPiece(unit uint64) uint64 { return Boundary(u.Pieces.Len(), unit, u.count) }

// Boundary returns where a part starts when total things are dealt into even
// runs. It needs part <= parts.
func Boundary(total, part, parts uint64) uint64 {
	if part == parts {
		return total
	}
	high, low := bits.Mul64(total, part)
	first, _ := bits.Div64(high, low, parts)
	return first
}
