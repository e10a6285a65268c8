package queens

import (
	"errors"
	"fmt"
	"math/big"
)

var (
	// ErrNoSolution is a proof, not a failure to find one. Errors that name a
	// cause, such as [ClashError], wrap it.
	ErrNoSolution = errors.New("queens: no solution exists")
	// ErrNotSolution is returned by [Rank] for what does not solve the board.
	ErrNotSolution = errors.New("queens: not a solution of the board")
	// ErrNotSymmetric is returned when symmetry classes are asked of a board
	// that is not [Board.Symmetric].
	ErrNotSymmetric = errors.New("queens: a board with conditions has no symmetry classes")
	// ErrRegionsShape says that Board.Regions is not N rows of N labels.
	ErrRegionsShape = errors.New("queens: the regions do not have the board's shape")
	// ErrRegionsRule says that regions were combined with a rule other than Standard.
	ErrRegionsRule = errors.New("queens: regions bring their own rule")
)

// A SizeError says that a board's size is outside 1..Max, the range of the call.
type SizeError struct{ N, Max int }

func (e *SizeError) Error() string {
	return fmt.Sprintf("queens: size %d is not from 1 to %d", e.N, e.Max)
}

// A FreeRowsError says that the given queens leave more rows to fill than the call can take.
type FreeRowsError struct{ Rows, Max int }

func (e *FreeRowsError) Error() string {
	return fmt.Sprintf("queens: %d rows have no given queen, and the limit is %d", e.Rows, e.Max)
}

// A CellError says that a given or blocked cell is off the board.
type CellError struct {
	Cell Cell
	N    int
}

func (e *CellError) Error() string {
	return fmt.Sprintf("queens: cell %v is off the board of size %d", e.Cell, e.N)
}

// A RegionsError says that a board does not have as many regions as rows.
type RegionsError struct{ Regions, N int }

func (e *RegionsError) Error() string {
	return fmt.Sprintf("queens: %d regions on a board of size %d", e.Regions, e.N)
}

// A ClashError says that two given queens attack each other.
type ClashError struct{ First, Second Cell }

func (e *ClashError) Error() string {
	return fmt.Sprintf("queens: the given queens %v and %v attack each other", e.First, e.Second)
}

// Unwrap returns [ErrNoSolution].
func (e *ClashError) Unwrap() error { return ErrNoSolution }

// A BlockedQueenError says that a given queen stands on a blocked cell.
type BlockedQueenError struct{ Cell Cell }

func (e *BlockedQueenError) Error() string {
	return fmt.Sprintf("queens: the given queen %v is on a blocked cell", e.Cell)
}

// Unwrap returns [ErrNoSolution].
func (e *BlockedQueenError) Unwrap() error { return ErrNoSolution }

// A RankError says that no solution has the rank asked for.
type RankError struct {
	Rank *big.Int
	// Count is the number of solutions, or nil if it took no count to tell.
	Count *big.Int
}

func (e *RankError) Error() string {
	if e.Count == nil {
		return fmt.Sprintf("queens: no solution has rank %v", e.Rank)
	}
	return fmt.Sprintf("queens: rank %v is not below the count, %v", e.Rank, e.Count)
}

// An OptionError says that a field of [Options] or [Board] has a value that means nothing.
type OptionError struct {
	Option string
	Value  any
}

func (e *OptionError) Error() string {
	return fmt.Sprintf("queens: %v is no valid %s", e.Value, e.Option)
}

// A KernelError says that this CPU, or this build, cannot run a kernel.
type KernelError struct{ Kernel Kernel }

func (e *KernelError) Error() string {
	return fmt.Sprintf("queens: the %s kernel is not available here", e.Kernel)
}

// A Lack is why a method cannot do a job.
type Lack string

// The lacks.
const (
	LacksTask       Lack = "task"       // it never does this task
	LacksConditions Lack = "conditions" // it takes only the classic board
	LacksSize       Lack = "size"       // the board is too large for it
	LacksSteps      Lack = "steps"      // it has no steps to trace or to limit
)

// A MethodError says that a method cannot do a job, and which can.
type MethodError struct {
	Method Method
	Task   Task
	Lack   Lack
	// MaxN is the largest board on which the method does the task, or 0.
	MaxN int
	// Able are the methods that can do the job, the best first.
	Able []Method
}

func (e *MethodError) Error() string {
	return fmt.Sprintf("queens: method %s does not suit the job's %s; these do: %v", e.Method, e.Lack, e.Able)
}

// A BudgetError says that a search gave up after its last allowed step. A
// solution may well exist.
type BudgetError struct {
	MaxSteps int64
	Unit     Unit
}

func (e *BudgetError) Error() string {
	return fmt.Sprintf("queens: gave up after %d %s", e.MaxSteps, e.Unit)
}
