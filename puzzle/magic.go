package puzzle

import (
	"context"
	"fmt"
	"math"
	"slices"

	"example.com/luoshu.git/magic"
)

// The orders of a [Magic] puzzle.
const (
	MinMagicOrder = 3
	MaxMagicOrder = 6
)

// Magic is a square with blanks, to be filled with different positive numbers
// so that every row, column and diagonal adds up to Sum. Get one from
// [MakeMagic] or [GradeMagic].
type Magic struct {
	Clues magic.Square // 0 is a blank
	Sum   int64
	// Numbers are the n² to use, ascending, the clues among them. If nil, the
	// sum alone makes the answer unique, among all integers.
	Numbers []int64
	Answer  magic.Square
	Level   Level
}

// MagicLevels returns the levels that order n reaches, or nil for an order
// outside [MinMagicOrder]..[MaxMagicOrder]. Order 3 has no hard puzzles, since
// its centre is known from the start.
func MagicLevels(n int) []Level {
	switch {
	case n < MinMagicOrder || n > MaxMagicOrder:
		return nil
	case n == 3:
		return []Level{Easy, Medium}
	}
	return Levels()
}

// MakeMagic returns different puzzles of order n, each with exactly one
// solution. No answer is a rotation or reflection of another, for as long as
// new ones turn up. With a [Range] other than the zero one, no two answers are
// the same.
//
// If too few turn up, the error is a [*ScarceError]. A bad request gives a
// [*SizeError], a [*LevelError], a [*CountError] or a [*RangeError].
func MakeMagic(ctx context.Context, n int, within Range, options Options) ([]Magic, error) {
	if MagicLevels(n) == nil {
		return nil, &SizeError{n, MinMagicOrder, MaxMagicOrder}
	}
	options, err := options.complete(n, MagicLevels(n))
	if err != nil {
		return nil, err
	}
	if err := within.validate(n); err != nil {
		return nil, err
	}
	c, err := newCarver(ctx, n, options.Level, within)
	if err != nil {
		return nil, err
	}
	identities := []func(Magic) string{Magic.answerClass, func(m Magic) string { return fmt.Sprint(m.Answer) }}
	if within == (Range{}) {
		identities = append(identities, func(m Magic) string { return fmt.Sprint(m.Clues) })
	}
	return makeSheet(ctx, options, c.generate, identities...)
}

// answerClass is the same for an answer and its rotations and reflections: the
// least of the eight, which come of transposing and flipping in turn.
func (m Magic) answerClass() string {
	var images []string
	for image := m.Answer; len(images) < 8; {
		image = transposed(image)
		images = append(images, fmt.Sprint(image))
		slices.Reverse(image)
		images = append(images, fmt.Sprint(image))
	}
	return slices.Min(images)
}

func transposed(s magic.Square) magic.Square {
	t := make(magic.Square, len(s))
	for _, row := range s {
		for col, number := range row {
			t[col] = append(t[col], number)
		}
	}
	return t
}

// GradeMagic solves the puzzle that has these fields of a [Magic], and so finds
// its answer and level. The error is a [*SizeError], [ErrMalformed] or
// [ErrUnsolved].
func GradeMagic(clues magic.Square, sum int64, numbers []int64) (Magic, error) {
	m := Magic{Clues: clues, Sum: sum, Numbers: numbers}
	start, answer, level, err := m.solved()
	if err != nil {
		return Magic{}, err
	}
	return start.puzzle(answer, level), nil
}

func (m Magic) solved() (start, answer grid, level Level, err error) {
	if start, err = m.start(); err != nil {
		return start, answer, "", err
	}
	answer, e, solved := start.solve(Hard, math.MaxInt)
	if _, stuck := answer.stuckLine(); !solved || stuck {
		return start, answer, "", ErrUnsolved
	}
	e.add(Solved) // a puzzle without blanks is easy
	return start, answer, e.level, nil
}

func (m Magic) start() (grid, error) {
	n := len(m.Clues)
	if MagicLevels(n) == nil {
		return grid{}, &SizeError{n, MinMagicOrder, MaxMagicOrder}
	}
	numbers := slices.Sorted(slices.Values(m.Numbers))
	if numbers != nil && (len(numbers) != n*n || numbers[0] < 1 || numbers[n*n-1] > MaxNumber || !allDiffer(numbers)) {
		return grid{}, ErrMalformed
	}
	if !isSquare(m.Clues, n) || m.Sum < 1 || m.Sum > int64(n)*MaxNumber {
		return grid{}, ErrMalformed
	}
	g := grid{frame: newFrame(n, m.Sum, numbers)}
	for cell, clue := range slices.Concat(m.Clues...) {
		if clue != 0 && !g.spare(clue) {
			return grid{}, ErrMalformed
		}
		g.cells[cell] = clue
	}
	return g, nil
}

func isSquare(s magic.Square, n int) bool {
	return len(s) == n && !slices.ContainsFunc(s, func(row []int64) bool { return len(row) != n })
}

func (g grid) square() magic.Square {
	return slices.Collect(slices.Chunk(g.cells[:g.n*g.n], g.n))
}

// puzzle returns the puzzle whose clues are this grid.
func (g grid) puzzle(answer grid, level Level) Magic {
	return Magic{Clues: g.square(), Sum: g.sum, Numbers: g.numbers, Answer: answer.square(), Level: level}
}
