package layout

import (
	"errors"
	"fmt"

	"example.com/luoshu.git/plan"
)

// ErrTooCostly says that a layout of some [Matrices] might cost more than 2^53.
var ErrTooCostly = errors.New("layout: costs could pass 2^53")

// A Shortage is what a board has too little of.
type Shortage string

// The shortages.
const (
	OfSites     Shortage = "sites"     // for all the parts
	OfRows      Shortage = "rows"      // for the parts of a rule, which need one each
	OfColumns   Shortage = "columns"   // the same
	OfDiagonals Shortage = "diagonals" // the same, in one direction
	OfRoom      Shortage = "room"      // for parts that keep a distance; Have is the most that could fit
)

// A ShortageError says that counting rules out every layout. It matches [plan.ErrNoSolution].
type ShortageError struct {
	Of         Shortage
	Rule       int // its index, unless sites are short
	Need, Have int
}

func (e *ShortageError) Error() string {
	return fmt.Sprintf("layout: %d parts, but %s for only %d", e.Need, e.Of, e.Have)
}

// Unwrap returns [plan.ErrNoSolution].
func (e *ShortageError) Unwrap() error { return plan.ErrNoSolution }

// A FixedError says that the fixed parts alone break a rule. It matches [plan.ErrNoSolution].
type FixedError struct{ Violation Violation }

func (e *FixedError) Error() string {
	return fmt.Sprintf("layout: the fixed parts %d and %d break a rule: %s", e.Violation.Part, e.Violation.Other, e.Violation.Kind)
}

// Unwrap returns [plan.ErrNoSolution].
func (e *FixedError) Unwrap() error { return plan.ErrNoSolution }
