package series

import "math/bits"

// A diagonal meets every row and every column once, so it is a permutation:
// it takes each row to a column. Two of them can be the diagonals of one
// square if they cross in one cell and otherwise stand on the corners of two
// rectangles: one is the other with two pairs of columns exchanged.

const (
	permutations = 120
	fieldBits    = 3 // enough for a column, 0 to 4
	codeBits     = (order - 1) * fieldBits
)

// A pattern has a field for each number outside the first row, and 1 in the
// fields of its own numbers. The fields form five groups of codeBits, one for
// each place within a row.
type pattern uint64

func field(row, place int) pattern { return 1 << (place*codeBits + (row-1)*fieldBits) }

// code returns the columns in which p meets the rows 1 to 4, a field for each.
// Each field of columnOf holds the column of its number.
func (p pattern) code(columnOf pattern) int {
	const (
		fullField = 1<<fieldBits - 1
		addGroups = 1 | 1<<codeBits | 1<<(2*codeBits) | 1<<(3*codeBits) | 1<<(4*codeBits)
	)
	// Multiplying adds up the five groups, of which one is set for each row.
	return int((p * fullField & columnOf) * addGroups >> (4 * codeBits) % (1 << codeBits))
}

// A permutationSet has a bit for each permutation.
type permutationSet struct{ low, high uint64 }

// A diagonalTable says which permutations can be diagonals together.
type diagonalTable struct {
	indexOf [1 << codeBits]uint8
	entries [128]struct{ self, partners permutationSet }
}

func newDiagonalTable() *diagonalTable {
	table := new(diagonalTable)
	all := make([][order]int, 0, permutations)
	for code := range table.indexOf {
		if p, ok := decode(code); ok {
			i := len(all)
			table.indexOf[code] = uint8(i)
			table.entries[i].self = only(i)
			all = append(all, p)
		}
	}
	for i, p := range all {
		for j, q := range all {
			if formCross(p, q) {
				table.entries[i].partners.low |= only(j).low
				table.entries[i].partners.high |= only(j).high
			}
		}
	}
	return table
}

func only(i int) permutationSet {
	if i < 64 {
		return permutationSet{low: 1 << i}
	}
	return permutationSet{high: 1 << (i - 64)}
}

// decode returns the permutation that has the code, if there is one.
func decode(code int) (p [order]int, ok bool) {
	unused := uint(1)<<order - 1
	for row := 1; row < order; row++ {
		p[row] = code % (1 << fieldBits)
		code >>= fieldBits
		unused &^= 1 << p[row]
	}
	p[0] = bits.TrailingZeros(unused)
	return p, bits.OnesCount(unused) == 1
}

// formCross reports whether p and q can be the two diagonals of a square.
func formCross(p, q [order]int) bool {
	var exchange [order]int
	for row := range p {
		exchange[p[row]] = q[row]
	}
	shared := 0
	for column, other := range exchange {
		if exchange[other] != column {
			return false
		}
		if other == column {
			shared++
		}
	}
	return shared == 1
}

// columnsOf puts in each number's field its column, given the columns 1 to 4.
func columnsOf(b, c, d, e *transversal) pattern {
	return b.pattern + 2*c.pattern + 3*d.pattern + 4*e.pattern
}

// crossingAll returns the members of a group that meet each of five columns,
// and so meet each exactly once.
func crossingAll(g int, a, b, c, d, e *transversal) uint64 {
	return a.meets[g] & b.meets[g] & c.meets[g] & d.meets[g] & e.meets[g]
}

// diagonalPairs counts the pairs of diagonals for the columns a to e.
func (s *columnSearch) diagonalPairs(a, b, c, d, e *transversal) (pairs int) {
	columnOf := columnsOf(b, c, d, e)
	table := s.diagonals
	var seen permutationSet
	for g := range order {
		for set := crossingAll(g, a, b, c, d, e); set != 0; set &= set - 1 {
			entry := &table.entries[table.indexOf[s.first(g, set).pattern.code(columnOf)]%128]
			pairs += bits.OnesCount64(seen.low&entry.partners.low) + bits.OnesCount64(seen.high&entry.partners.high)
			seen.low |= entry.self.low
			seen.high |= entry.self.high
		}
	}
	return pairs
}
