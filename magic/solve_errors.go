package magic

import (
	"errors"
	"fmt"
)

// Errors of completing a square, or of building one around a block.
var (
	ErrGaveUp  = errors.New("magic: gave up without an answer")
	ErrEndless = errors.New("magic: there are endlessly many solutions")
	ErrOutside = errors.New("magic: a given number lies outside the square")
)

// A NumbersError reports that a puzzle's Numbers cannot fill a square: they
// are fewer than its cells, or else one of them is listed twice.
type NumbersError struct {
	Count, Cells int
	Repeated     int64
}

func (e *NumbersError) Error() string {
	if e.Count < e.Cells {
		return fmt.Sprintf("magic: %d numbers cannot fill %d cells", e.Count, e.Cells)
	}
	return fmt.Sprintf("magic: %d is listed twice", e.Repeated)
}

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

// A Cause is a reason why a puzzle has no solution.
type Cause string

// The causes, each with the fields of [ImpossibleError] that it sets.
const (
	CauseRepeated   Cause = "repeated"     // Number is given in both Cells
	CauseNotAllowed Cause = "not-allowed"  // Number, given in Cells[0], is not among the puzzle's numbers
	CauseUneven     Cause = "uneven"       // all the numbers add up to Number, which n rows cannot share equally
	CauseOtherSum   Cause = "other-sum"    // the numbers give lines of Number, and not of Sum
	CauseWrongSum   Cause = "wrong-sum"    // Lines[0] is full, and adds up to Number instead of Sum
	CauseOutOfReach Cause = "out-of-reach" // the blanks of Lines[0] cannot add up to the Number that it lacks of Sum
	CauseCentre     Cause = "centre"       // at order 3 the centre is a third of Sum, but that is no integer, or Cells[0] is Number
	CauseCrowded    Cause = "crowded"      // Lines together need more large or small numbers than there are
	CauseForced     Cause = "forced"       // Cells[0] would have to be Number, which is not allowed or is in Cells[1]
	CauseTwins      Cause = "twins"        // both Cells would have to hold the same number
	CauseConflict   Cause = "conflict"     // Lines[0] cannot have the same sum as the others
	CauseFraction   Cause = "fraction"     // Lines[0] can have the same sum as the others only with fractions
	CauseExhausted  Cause = "exhausted"    // every way of filling the blanks was tried
)

// An ImpossibleError is the proof that a puzzle has no solution.
type ImpossibleError struct {
	Cause  Cause
	Lines  []Line
	Cells  []Cell
	Number int64
	Sum    int64
}

func (e *ImpossibleError) Error() string {
	return fmt.Sprintf("magic: the square cannot be completed (%s)", e.Cause)
}
