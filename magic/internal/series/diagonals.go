package series

import "math/bits"

// How the fast count gets from a diagonal's numbers to its permutation, and to
// the permutations that it forms a cross with, in a multiplication and a table.

const (
	fieldBits = 3 // enough for a column, 0 to 4
	codeBits  = (order - 1) * fieldBits
)

// A pattern has a field for each number outside the first row, and 1 in the
// fields of its own numbers. The fields form five blocks of codeBits, one for
// each place within a row.
type pattern uint64

// fieldsOf returns the pattern of each single number.
func fieldsOf(rows *split) (fields [numberSlots]pattern) {
	for r, rest := range rows[1:] {
		for place := range order {
			fields[rest.lowest()] = 1 << (place*codeBits + r*fieldBits)
			rest &= rest - 1
		}
	}
	return fields
}

// A diagonalTable says which permutations can be diagonals together. The code
// of a permutation is its columns for the rows 1 to 4, a field for each.
type diagonalTable struct {
	indexOf [1 << codeBits]uint8
	entries [setSize]diagonalEntry // 120 of them
}

type diagonalEntry struct{ self, partners set }

// lookUp returns the entry of a diagonal. Each field of columnOf holds the
// column of its number.
func (t *diagonalTable) lookUp(diagonal, columnOf pattern) *diagonalEntry {
	const (
		fullField = 1<<fieldBits - 1
		addBlocks = 1 | 1<<codeBits | 1<<(2*codeBits) | 1<<(3*codeBits) | 1<<(4*codeBits)
	)
	// Multiplying adds up the five blocks, of which one is set for each row.
	code := (diagonal * fullField & columnOf) * addBlocks >> (4 * codeBits) % (1 << codeBits)
	return &t.entries[t.indexOf[code]%setSize]
}

func newDiagonalTable() *diagonalTable {
	t := new(diagonalTable)
	var all []permutation
	for code := range t.indexOf {
		if p, ok := decode(code); ok {
			t.indexOf[code], t.entries[len(all)].self = uint8(len(all)), only(len(all))
			all = append(all, p)
		}
	}
	for i, p := range all {
		for j, q := range all {
			if formCross(p, q) {
				t.entries[i].partners = t.entries[i].partners.or(only(j))
			}
		}
	}
	return t
}

// decode returns the permutation that has the code, if there is one.
func decode(code int) (p permutation, ok bool) {
	unused := uint(1)<<order - 1
	for row := 1; row < order; row++ {
		p[row] = code % (1 << fieldBits)
		code >>= fieldBits
		unused &^= 1 << p[row]
	}
	p[0] = bits.TrailingZeros(unused)
	return p, bits.OnesCount(unused) == 1
}
