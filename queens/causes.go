package queens

import "fmt"

// A LineKind is a kind of line that must hold a queen.
type LineKind string

// The kinds of line. Diagonals must hold one only on a torus.
const (
	RowLine     LineKind = "row"
	ColumnLine  LineKind = "column"
	RegionLine  LineKind = "region"
	RisingLine  LineKind = "rising"  // a diagonal that rises to the right
	FallingLine LineKind = "falling" // a diagonal that falls to the right
)

// A ClosedLineError says that every cell of a line is blocked, or attacked by a
// given queen.
type ClosedLineError struct {
	Kind LineKind
	// Cell is the line's first.
	Cell Cell
}

func (e *ClosedLineError) Error() string {
	return fmt.Sprintf("queens: the %s line through %v has no open cell", e.Kind, e.Cell)
}

// Unwrap returns [ErrNoSolution].
func (e *ClosedLineError) Unwrap() error { return ErrNoSolution }

// A TorusError says that a torus has a size that 2 or 3 divides. Pólya proved in
// 1918 that such a torus has no solution.
type TorusError struct{ N int }

func (e *TorusError) Error() string {
	return fmt.Sprintf("queens: a torus of size %d has no solution, since 2 or 3 divides it", e.N)
}

// Unwrap returns [ErrNoSolution].
func (e *TorusError) Unwrap() error { return ErrNoSolution }
