package forward

import (
	"iter"
	"math/bits"
)

type bitset []uint64

func wordsFor(size int) int { return (size + 63) / 64 }

func (s bitset) has(i int) bool { return s[i>>6]>>(i&63)&1 != 0 }
func (s bitset) add(i int)      { s[i>>6] |= 1 << (i & 63) }
func (s bitset) remove(i int)   { s[i>>6] &^= 1 << (i & 63) }

func (s bitset) addAll(other bitset) {
	for w, word := range other {
		s[w] |= word
	}
}

// common yields the members of both sets, lowest first.
func (s bitset) common(other bitset) iter.Seq[int] {
	return func(yield func(int) bool) {
		for w, word := range s {
			for word &= other[w]; word != 0; word &= word - 1 {
				if !yield(w<<6 + bits.TrailingZeros64(word)) {
					return
				}
			}
		}
	}
}

func (s bitset) countCommon(other bitset) (count int) {
	for w, word := range s {
		count += bits.OnesCount64(word & other[w])
	}
	return count
}

// A bitTable is sets of one size, side by side.
type bitTable struct {
	words int
	all   []uint64
}

func newBitTable(sets, size int) bitTable {
	return bitTable{wordsFor(size), make([]uint64, sets*wordsFor(size))}
}

func (t bitTable) at(i int) bitset { return t.all[i*t.words : (i+1)*t.words] }
