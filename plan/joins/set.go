package joins

import "math/bits"

// A set holds tables, a bit each.
type set struct{ low, high uint64 }

func only(table int) set {
	if table < 64 {
		return set{low: 1 << table}
	}
	return set{high: 1 << (table - 64)}
}

func (s set) union(t set) set    { return set{s.low | t.low, s.high | t.high} }
func (s set) without(t set) set  { return set{s.low &^ t.low, s.high &^ t.high} }
func (s set) meets(t set) bool   { return s.low&t.low|s.high&t.high != 0 }
func (s set) holds(t set) bool   { return t.without(s) == set{} }
func (s set) has(table int) bool { return s.meets(only(table)) }
func (s set) size() int          { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// all yields the tables, rising.
func (s set) all(yield func(int) bool) {
	for i, word := range [...]uint64{s.low, s.high} {
		for ; word != 0; word &= word - 1 {
			if !yield(64*i + bits.TrailingZeros64(word)) {
				return
			}
		}
	}
}
