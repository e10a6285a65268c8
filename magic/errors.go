package magic

import (
	"errors"
	"fmt"
)

// The ways in which a sound request can end without a square.
var (
	// ErrNoSolution is a proof, not a failure to find one. It comes wrapped in
	// a [*NoSquareError] or an [*ImpossibleError], which names the cause.
	ErrNoSolution = errors.New("magic: no such square exists")
	// ErrGaveUp says that a search ran out of steps. It proves nothing.
	ErrGaveUp = errors.New("magic: gave up without an answer")
	// ErrEndless says that a puzzle's solutions cannot be counted or listed.
	ErrEndless = errors.New("magic: there are endlessly many solutions")
)

// Errors in what was asked for.
var (
	ErrUnknownMethod = errors.New("magic: unknown method")
	ErrUnknownKind   = errors.New("magic: unknown kind")
	ErrMethodFixed   = errors.New("magic: a method makes one fixed square, so it excludes Kind and Random")
	ErrZeroStep      = errors.New("magic: a step of 0 repeats one number")
	ErrOverflow      = errors.New("magic: the numbers or their sums do not fit 64 bits")
	ErrNotSquare     = errors.New("magic: the rows do not form a square")
	ErrOutside       = errors.New("magic: a given number lies outside the square")
)

// An OrderError reports an order outside 1..Max, the range of the call that returned it.
type OrderError struct{ Order, Max int }

func (e *OrderError) Error() string {
	return fmt.Sprintf("magic: order %d is outside 1..%d", e.Order, e.Max)
}

// A NoSquareError reports that no magic square of the order and kind exists.
// Kind is zero for order 2, which has none of any kind.
type NoSquareError struct {
	Order int
	Kind  Kind
}

func (e *NoSquareError) Error() string {
	if e.Kind == "" {
		return fmt.Sprintf("magic: no magic square of order %d exists", e.Order)
	}
	return fmt.Sprintf("magic: no %s square of order %d exists", e.Kind, e.Order)
}

// Unwrap returns [ErrNoSolution].
func (e *NoSquareError) Unwrap() error { return ErrNoSolution }

// A MethodError reports a method that is not made for the order.
type MethodError struct {
	Method Method
	Order  int
}

func (e *MethodError) Error() string {
	return fmt.Sprintf("magic: method %s does not fit order %d", e.Method, e.Order)
}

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

// checkOrder refuses an order outside 1..limit.
func checkOrder(n, limit int) error {
	if n < 1 || n > limit {
		return &OrderError{Order: n, Max: limit}
	}
	return nil
}
