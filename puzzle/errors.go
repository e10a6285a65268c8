package puzzle

import (
	"errors"
	"fmt"
)

var (
	// ErrMalformed is returned for a puzzle, or a player's state, that does not
	// have the form that its type describes.
	ErrMalformed = errors.New("puzzle: malformed puzzle or state")
	// ErrUnsolved says that the solver's steps do not finish a puzzle. It may
	// have no solution, several, or one that takes more than [Hard] reasoning.
	ErrUnsolved = errors.New("puzzle: the steps do not lead to a solution")
	// ErrGaveUp says that a search ended without a result, and proves nothing.
	// It comes wrapped in a [*ScarceError].
	ErrGaveUp = errors.New("puzzle: gave up the search")
)

// A SizeError reports a size outside Min..Max.
type SizeError struct{ Size, Min, Max int }

func (e *SizeError) Error() string {
	return fmt.Sprintf("puzzle: size %d is outside %d..%d", e.Size, e.Min, e.Max)
}

// A CountError reports a number of puzzles outside 1..[MaxCount].
type CountError struct{ Count int }

func (e *CountError) Error() string {
	return fmt.Sprintf("puzzle: count %d is outside 1..%d", e.Count, MaxCount)
}

// A LevelError reports a level that is not among those that the size reaches.
type LevelError struct {
	Level   Level
	Size    int
	Reached []Level
}

func (e *LevelError) Error() string {
	return fmt.Sprintf("puzzle: size %d has no level %q, only %v", e.Size, e.Level, e.Reached)
}

// A RangeError reports a [Range] that is not within 1..[MaxNumber], or that
// holds fewer numbers than the square has cells.
type RangeError struct {
	Range Range
	Cells int
}

func (e *RangeError) Error() string {
	return fmt.Sprintf("puzzle: %d..%d is not %d or more numbers within 1..%d", e.Range.Min, e.Range.Max, e.Cells, MaxNumber)
}

// A ScarceError says that a long search found fewer different puzzles than
// were asked for.
type ScarceError struct{ Found, Count int }

func (e *ScarceError) Error() string {
	return fmt.Sprintf("puzzle: found only %d different puzzles of %d", e.Found, e.Count)
}

// Unwrap returns [ErrGaveUp].
func (e *ScarceError) Unwrap() error { return ErrGaveUp }
