package magic

import "fmt"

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

// An ImpossibleError is the proof that a puzzle has no solution. Its [Cause]
// says which of the other fields are set.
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

// Unwrap returns [ErrNoSolution].
func (e *ImpossibleError) Unwrap() error { return ErrNoSolution }
