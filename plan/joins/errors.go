package joins

import (
	"errors"
	"fmt"

	"example.com/luoshu.git/plan"
)

// ErrOverflow says that the rows of the best plan found are beyond a float64.
var ErrOverflow = errors.New("joins: the estimated rows overflow")

// An UnmeasuredError says that Query.Measured has no size for a connected set.
type UnmeasuredError struct{ Tables []int }

func (e *UnmeasuredError) Error() string {
	return fmt.Sprintf("joins: the join of tables %v is not measured", e.Tables)
}

// A DisconnectedError says that no chain of joins links some tables to table 0.
// It matches [plan.ErrNoSolution].
type DisconnectedError struct{ Tables []int }

func (e *DisconnectedError) Error() string {
	return fmt.Sprintf("joins: tables %v are not linked to table 0", e.Tables)
}

// Unwrap returns [plan.ErrNoSolution].
func (e *DisconnectedError) Unwrap() error { return plan.ErrNoSolution }

// A CycleError says that each of some tables must come before all the others.
// It matches [plan.ErrNoSolution].
type CycleError struct{ Tables []int }

func (e *CycleError) Error() string {
	return fmt.Sprintf("joins: tables %v must come before one another", e.Tables)
}

// Unwrap returns [plan.ErrNoSolution].
func (e *CycleError) Unwrap() error { return plan.ErrNoSolution }
