package magic

import (
	"math/rand/v2"
	"slices"
)

// A family is a row of the table of kinds.
type family struct {
	kind   Kind
	has    func(n int) bool // whether the kind has a square of order n
	build  func(n int) filler
	random func(n int, rng *rand.Rand) Square
}

// kinds is the table of kinds.
var kinds = []family{
	{Pandiagonal, func(n int) bool { return n != 3 && !isSinglyEven(n) }, pandiagonal, randomPandiagonal},
	{Associative, func(n int) bool { return !isSinglyEven(n) }, associative, randomAssociative},
	{MostPerfect, isDoublyEven, mostPerfect, randomMostPerfect},
	{Bordered, func(n int) bool { return n >= 5 }, bordered, randomBordered},
}

// Kinds returns every kind but the zero one.
func Kinds() []Kind {
	all := make([]Kind, len(kinds))
	for i, f := range kinds {
		all[i] = f.kind
	}
	return all
}

func familyOf(kind Kind) (family, bool) {
	i := slices.IndexFunc(kinds, func(f family) bool { return f.kind == kind })
	if i < 0 {
		return family{}, false
	}
	return kinds[i], true
}

// exists returns nil if some square of 1..n² is of the kind, and otherwise a
// [*NoSquareError] or [ErrUnknownKind].
func exists(n int, kind Kind) error {
	f, known := familyOf(kind)
	switch {
	case kind != "" && !known:
		return ErrUnknownKind
	case n == 2:
		return &NoSquareError{Order: n}
	case known && !f.has(n):
		return &NoSquareError{Order: n, Kind: kind}
	}
	return nil
}
