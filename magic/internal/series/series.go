// Package series counts the magic squares of order 5 without building them,
// and lists them.
//
// A series is a set of five numbers from 1..25 with the sum 65. Forget where
// the lines of a square lie, and it is a split of the numbers into five series
// for the rows, another for the columns, and two more series for the
// diagonals. So the count goes through
//
//  1. every split into rows;
//  2. every split into columns that meet each row once;
//  3. every pair of series that some order of those rows and columns puts on
//     the diagonals.
//
// plain.go does just that. fast.go does steps 2 and 3 again with bit sets, for
// speed.
//
// Two symmetries each halve the work: exchanging rows with columns, and
// replacing every x by 26-x. Both keep 13 where it is, so they are used by
// restricting the row and the column through 13.
package series

import "math/bits"

const (
	order      = 5
	cells      = order * order
	magicSum   = order * (cells + 1) / 2
	allNumbers = numbers(1)<<cells - 1
	middle     = numbers(1) << (cells / 2) // 13
)

// numbers is a set of numbers, with x as bit x-1.
type numbers uint32

func (s numbers) lowest() int { return bits.TrailingZeros32(uint32(s)) }

// complement replaces every x by 26-x.
func (s numbers) complement() numbers { return numbers(bits.Reverse32(uint32(s)) >> (32 - cells)) }

// class is the same for a series and its complement, and for no other.
func (s numbers) class() numbers { return min(s, s.complement()) }

// A series holds its numbers both as a set and as a list, of memberBits each.
type series struct {
	numbers
	list uint32
}

const (
	memberBits  = 5
	numberSlots = 1 << memberBits
)

// members returns the numbers, each less 1.
func (s series) members() (v, w, x, y, z uint32) {
	const m = numberSlots - 1
	return s.list & m, s.list >> memberBits & m, s.list >> (2 * memberBits) & m, s.list >> (3 * memberBits) & m, s.list >> (4 * memberBits) & m
}

// allSeries returns the 1,394 series, in lexicographic order.
func allSeries() []series {
	var all []series
	var extend func(set series, from, missing, sum int)
	extend = func(set series, from, missing, sum int) {
		if missing == 0 {
			if sum == magicSum {
				all = append(all, set)
			}
			return
		}
		for x := from; x <= cells; x++ {
			extend(series{set.numbers | 1<<(x-1), set.list<<memberBits | uint32(x-1)}, x+1, missing-1, sum+x)
		}
	}
	extend(series{}, 1, order, 0)
	return all
}
