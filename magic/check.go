package magic

import (
	"context"
	"math/big"
	"slices"
)

// A Verdict says how near to magic a square is.
type Verdict string

// The verdicts.
const (
	Magic     Verdict = "magic"      // all rows, columns and both diagonals agree, and no number repeats
	EqualSums Verdict = "equal-sums" // they all agree, but some number repeats
	SemiMagic Verdict = "semi-magic" // the rows and columns agree, but a diagonal does not
	NotMagic  Verdict = "not-magic"  // not even the rows and columns agree
)

// A Report is what [Check] finds. Its sums are exact, however large.
type Report struct {
	Verdict Verdict

	// Sum is what each line ought to add up to. Where the lines disagree, it
	// is the sum that the square seems to aim at.
	Sum           *big.Int
	Rows, Columns []*big.Int
	Diagonals     [2]*big.Int // from the top left, and from the top right

	Normal   bool    // the numbers are 1..n², each once
	Repeated []int64 // the numbers that stand more than once, ascending
	Missing  []int64 // those of 1..n² that are absent, if the square seems meant to hold them

	// Repair makes the square magic: one edit for a changed cell, or two for a
	// swap. It is nil if the square is magic already, or neither would do.
	Repair []Edit

	// The rest is found for magic squares only.
	Kinds   []Kind   // those that it is of
	Bimagic bool     // it stays magic in its sums when every number is squared
	Origins []Origin // the constructions of this package that give it
}

// Check examines a square, in time and memory linear in its number of cells.
// The error is the context's, or [ErrNotSquare] if the square is empty or has a
// row of the wrong length.
func Check(ctx context.Context, s Square) (Report, error) {
	n := len(s)
	if n == 0 || slices.ContainsFunc(s, func(row []int64) bool { return len(row) != n }) {
		return Report{}, ErrNotSquare
	}
	sums, numbers := addLines(s), takeInventory(s)
	if err := ctx.Err(); err != nil {
		return Report{}, err
	}
	r := Report{
		Verdict:   verdictOn(sums, len(numbers.repeated) > 0),
		Rows:      sums.rows(),
		Columns:   sums.columns(),
		Diagonals: [2]*big.Int(sums.diagonals()),
		Normal:    numbers.isNormal(),
		Repeated:  numbers.repeated,
	}
	if r.Verdict == Magic {
		r.Sum = new(big.Int).Set(sums[0])
		r.Kinds, r.Bimagic, r.Origins = kindsOf(s), isBimagic(s), originsOf(s)
		return r, ctx.Err()
	}
	if r.Repair, r.Sum = findRepair(s, sums, numbers); r.Repair == nil {
		r.Sum = intendedSum(sums, numbers)
	}
	// Distinct numbers with another sum, such as 0..n²-1, are a choice and no fault.
	if numbers.mostlyNormal() && (len(r.Repeated) > 0 || r.Sum.Cmp(big.NewInt(Sum(n))) == 0) {
		r.Missing = numbers.missing()
	}
	return r, nil
}

func verdictOn(sums lineTotals, repeats bool) Verdict {
	switch {
	case !allEqual(sums[:2*sums.order()]):
		return NotMagic
	case !allEqual(sums):
		return SemiMagic
	case repeats:
		return EqualSums
	}
	return Magic
}

// intendedSum guesses what the lines were meant to add up to: the sum that the
// numbers 1..n² call for, unless the numbers or most of the lines say otherwise.
func intendedSum(sums lineTotals, numbers inventory) *big.Int {
	commonest, lines := sums.commonest()
	if numbers.isNormal() || numbers.mostlyNormal() && 2*lines <= len(sums) {
		return big.NewInt(Sum(sums.order()))
	}
	return new(big.Int).Set(commonest)
}
