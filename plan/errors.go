package plan

import (
	"errors"
	"fmt"
)

var (
	// ErrNoSolution says that no plan keeps every hard rule, and that this is
	// proven. An error that names the cause matches it under [errors.Is].
	ErrNoSolution = errors.New("plan: no plan keeps every hard rule")
	// ErrGaveUp says that the search ended without a plan. One may still exist.
	ErrGaveUp = errors.New("plan: gave up without a plan")
	// ErrUnverified says that a search's result failed the separate check, which is a bug.
	ErrUnverified = errors.New("plan: the result failed verification")
)

// A FieldError says that a field of a problem or of the options, or the plan
// that was given to be checked, is out of range or past a limit.
type FieldError struct {
	// Field is its name or its path, such as "Rows" or "Items[3].Resources".
	Field string
}

func (e *FieldError) Error() string { return "plan: invalid " + e.Field }

// A MethodError says that a method is unknown, or does not apply to the problem.
type MethodError struct{ Method Method }

func (e *MethodError) Error() string {
	return fmt.Sprintf("plan: method %q does not apply to this problem", e.Method)
}
