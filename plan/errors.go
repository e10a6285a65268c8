package plan

import (
	"errors"
	"fmt"
)

var (
	// ErrImpossible says that no plan keeps every hard rule, and that this is
	// proven. An error that names the cause matches it under [errors.Is].
	ErrImpossible = errors.New("plan: no plan keeps every hard rule")
	// ErrGaveUp says that the search ended without a plan. One may still exist.
	ErrGaveUp = errors.New("plan: gave up without a plan")
	// ErrUnverified says that a search's result failed the separate check, which is a bug.
	ErrUnverified = errors.New("plan: the result failed verification")
)

// A MethodError says that a method is unknown, or does not apply to the problem.
type MethodError struct{ Method Method }

func (e *MethodError) Error() string {
	return fmt.Sprintf("plan: method %q does not apply to this problem", e.Method)
}
