package fill

import (
	"math/bits"
	"slices"
)

// A stock is the numbers that are still free. They are named by their index in
// the rising list of all of them.
type stock struct {
	numbers []int64
	free    []uint64 // a bit for each index
	ranks   []int32  // how many numbers lie below numbers[0]+i; nil if they lie too far apart
}

func newStock(numbers []int64) stock {
	s := stock{numbers: numbers, free: make([]uint64, len(numbers)/64+1)}
	for i := range numbers {
		s.flip(i)
	}
	if count := len(numbers); count > 0 && numbers[count-1]-numbers[0] < int64(4*count+1000) {
		s.ranks = make([]int32, 0, numbers[count-1]-numbers[0]+1)
		for i, number := range numbers {
			for numbers[0]+int64(len(s.ranks)) <= number {
				s.ranks = append(s.ranks, int32(i))
			}
		}
	}
	return s
}

// flip takes a number out, or puts it back.
func (s *stock) flip(i int) { s.free[i>>6] ^= 1 << (i & 63) }

// rank returns how many numbers, free or not, are below value.
func (s *stock) rank(value int64) int {
	if offset := uint64(value - s.numbers[0]); offset < uint64(len(s.ranks)) {
		return int(s.ranks[offset])
	}
	return s.searchRank(value)
}

func (s *stock) searchRank(value int64) int {
	switch {
	case value < s.numbers[0]:
		return 0
	case value > s.numbers[len(s.numbers)-1]:
		return len(s.numbers)
	}
	i, _ := slices.BinarySearch(s.numbers, value)
	return i
}

// find returns the index of a value, and whether it is free.
func (s *stock) find(value int64) (int, bool) {
	i := s.rank(value)
	return i, s.free[i>>6]>>(i&63)&1 != 0 && s.numbers[i] == value
}

// from returns the first free index from i on, or len(numbers).
func (s *stock) from(i int) int {
	for i < len(s.numbers) {
		if word := s.free[i>>6] >> (i & 63); word != 0 {
			return i + bits.TrailingZeros64(word)
		}
		i = i | 63 + 1
	}
	return len(s.numbers)
}

// before returns the last free index below i, or -1.
func (s *stock) before(i int) int {
	for i--; i >= 0; i = i&^63 - 1 {
		if word := s.free[i>>6] << (63 - i&63); word != 0 {
			return i - bits.LeadingZeros64(word)
		}
	}
	return -1
}

// extremes sets low[k] and high[k] to the sums of the k smallest and the k
// largest free numbers.
func (s *stock) extremes(low, high []int64) {
	up, down := -1, len(s.numbers)
	for k := 1; k < len(low); k++ {
		up, down = s.from(up+1), s.before(down)
		low[k], high[k] = low[k-1]+s.numbers[up], high[k-1]+s.numbers[down]
	}
}

// pairs counts the pairs of free numbers that add up to total, but no further
// than limit. largest is the largest free number.
func (s *stock) pairs(total, largest int64, limit int) (count int) {
	for i := s.from(s.rank(total - largest)); i < len(s.numbers) && 2*s.numbers[i] < total && count < limit; i = s.from(i + 1) {
		if _, free := s.find(total - s.numbers[i]); free {
			count++
		}
	}
	return count
}
