package puzzle

import (
	"iter"
	"math/bits"
)

// A cellSet holds cells by their index, row·n + column. Three words hold the
// 144 cells of the largest board.
type cellSet struct{ low, mid, high uint64 }

func only(cell int) cellSet {
	i := uint(cell) // a shift by 64 or more, as after a wrap below zero, gives 0
	return cellSet{1 << i, 1 << (i - 64), 1 << (i - 128)}
}

func (s cellSet) and(t cellSet) cellSet {
	return cellSet{s.low & t.low, s.mid & t.mid, s.high & t.high}
}
func (s cellSet) or(t cellSet) cellSet { return cellSet{s.low | t.low, s.mid | t.mid, s.high | t.high} }

func (s cellSet) without(t cellSet) cellSet {
	return cellSet{s.low &^ t.low, s.mid &^ t.mid, s.high &^ t.high}
}

func (s cellSet) empty() bool          { return s.low|s.mid|s.high == 0 }
func (s cellSet) meets(t cellSet) bool { return !s.and(t).empty() }

func (s cellSet) size() int {
	return bits.OnesCount64(s.low) + bits.OnesCount64(s.mid) + bits.OnesCount64(s.high)
}

// first returns the lowest cell of a set that is not empty.
func (s cellSet) first() int {
	switch {
	case s.low != 0:
		return bits.TrailingZeros64(s.low)
	case s.mid != 0:
		return 64 + bits.TrailingZeros64(s.mid)
	}
	return 128 + bits.TrailingZeros64(s.high)
}

func (s cellSet) all() iter.Seq[int] {
	return func(yield func(int) bool) {
		for i, word := range [...]uint64{s.low, s.mid, s.high} {
			for ; word != 0; word &= word - 1 {
				if !yield(64*i + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func (s cellSet) cells(n int) []Cell {
	var cells []Cell
	for cell := range s.all() {
		cells = append(cells, cellAt(cell, n))
	}
	return cells
}

// members yields the positions of a word's one bits, from the lowest.
func members(word uint64) iter.Seq[int] {
	return func(yield func(int) bool) {
		for word != 0 && yield(bits.TrailingZeros64(word)) {
			word &= word - 1
		}
	}
}
