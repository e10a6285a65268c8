package magic

import (
	"errors"
	"fmt"
)

// Errors in what was asked for.
var (
	ErrUnknownMethod = errors.New("magic: unknown method")
	ErrUnknownKind   = errors.New("magic: unknown kind")
	ErrMethodFixed   = errors.New("magic: a method makes one fixed square, so it excludes Kind and Random")
	ErrZeroStep      = errors.New("magic: a step of 0 repeats one number")
	ErrOverflow      = errors.New("magic: the numbers or their sums do not fit 64 bits")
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

// A MethodError reports a method that is not made for the order.
type MethodError struct {
	Method Method
	Order  int
}

func (e *MethodError) Error() string {
	return fmt.Sprintf("magic: method %s does not fit order %d", e.Method, e.Order)
}

// checkOrder refuses an order outside 1..limit.
func checkOrder(n, limit int) error {
	if n < 1 || n > limit {
		return &OrderError{Order: n, Max: limit}
	}
	return nil
}
