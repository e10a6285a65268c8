package magic

import (
	"math/big"
	"math/bits"
	"slices"
)

// An int128 adds up int64s without overflow, and much faster than a big.Int.
type int128 struct {
	high int64
	low  uint64
}

func (x int128) plus(value int64) int128 {
	low, carry := bits.Add64(x.low, uint64(value), 0)
	return int128{x.high + value>>63 + int64(carry), low} // value>>63 extends the sign
}

func (x int128) big() *big.Int {
	z := big.NewInt(x.high)
	return z.Lsh(z, 64).Add(z, new(big.Int).SetUint64(x.low))
}

func exactSum(values ...int64) (sum int128) {
	for _, value := range values {
		sum = sum.plus(value)
	}
	return sum
}

// lineTotals holds the sums of the n rows, the n columns and the two diagonals.
type lineTotals []*big.Int

func addLines(s Square) lineTotals {
	n := len(s)
	sums := make([]int128, 2*n+2)
	columns, diagonals := sums[n:], sums[2*n:]
	for r, row := range s {
		sums[r] = exactSum(row...)
		for c, value := range row {
			columns[c] = columns[c].plus(value)
		}
		diagonals[0] = diagonals[0].plus(row[r])
		diagonals[1] = diagonals[1].plus(row[n-1-r])
	}
	totals := make(lineTotals, len(sums))
	for line, sum := range sums {
		totals[line] = sum.big()
	}
	return totals
}

func (t lineTotals) order() int            { return len(t)/2 - 1 }
func (t lineTotals) rows() []*big.Int      { return slices.Clip(t[:t.order()]) }
func (t lineTotals) columns() []*big.Int   { return slices.Clip(t[t.order() : 2*t.order()]) }
func (t lineTotals) diagonals() []*big.Int { return t[2*t.order():] }

// commonest returns the sum that most lines have, and how many have it.
func (t lineTotals) commonest() (sum *big.Int, lines int) {
	counts := map[string]int{}
	for _, next := range t {
		key := next.String()
		if counts[key]++; counts[key] > lines {
			sum, lines = next, counts[key]
		}
	}
	return sum, lines
}

// differing returns the indexes of the sums that are not the target.
func differing(sums []*big.Int, target *big.Int) []int {
	var indexes []int
	for i, sum := range sums {
		if sum.Cmp(target) != 0 {
			indexes = append(indexes, i)
		}
	}
	return indexes
}

func allEqual(sums []*big.Int) bool { return differing(sums, sums[0]) == nil }
