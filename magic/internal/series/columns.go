package series

import "math/bits"

// A transversal is a series that meets each row once. Columns and diagonals
// both are transversals. They fall into five groups, by the number that they
// take from the first row, and a split into columns has one of each group.
// Group 0 is that of 13.
type transversal struct {
	meets   transversals // those that share a number with this one
	pattern pattern
	numbers numbers
}

// groupSize is room enough for any group: the full count would fail otherwise.
const groupSize = 64

// transversals is a set of them, a word for each group.
type transversals [order]uint64

// A columnSearch goes through the splits into columns that fit given rows.
type columnSearch struct {
	diagonals *diagonalTable
	groups    [order][groupSize]transversal
	all       transversals

	// found, if set, is given each split that has a pair of diagonals.
	found func(columns [order]*transversal)
}

// count returns the pairs of diagonals over all splits into columns, each
// weighted for its transpose. crossing lists the transversals of the rows.
func (s *columnSearch) count(rows *[order]numbers, crossing []numbers) int64 {
	s.index(rows, crossing)
	var pairs int64
	for set := s.all[0]; set != 0; set &= set - 1 {
		column := s.first(0, set)
		// Of a square and its transpose, take the one whose column through 13
		// is of a later class than its row. In a tie, both come up.
		switch class := column.numbers.class(); {
		case class > rows[0]:
			pairs += 2 * s.countWith(column)
		case class == rows[0]:
			pairs += s.countWith(column)
		}
	}
	return pairs
}

// first returns the first member of a set within one group.
func (s *columnSearch) first(group int, set uint64) *transversal {
	return &s.groups[group][bits.TrailingZeros64(set)%groupSize]
}

// countWith returns the pairs of diagonals over the splits with the column a.
func (s *columnSearch) countWith(a *transversal) int64 {
	var pairs int
	for bs := s.all[1] &^ a.meets[1]; bs != 0; bs &= bs - 1 {
		b := s.first(1, bs)
		avoidingAB := s.all[3] &^ (a.meets[3] | b.meets[3])
		for cs := s.all[2] &^ (a.meets[2] | b.meets[2]); cs != 0; cs &= cs - 1 {
			c := s.first(2, cs)
			for ds := avoidingAB &^ c.meets[3]; ds != 0; ds &= ds - 1 {
				d := s.first(3, ds)
				// The five numbers left over are always a transversal.
				e := s.first(4, ^(a.meets[4] | b.meets[4] | c.meets[4] | d.meets[4]))
				more := s.diagonalPairs(a, b, c, d, e)
				pairs += more
				if s.found != nil && more > 0 {
					s.found([order]*transversal{a, b, c, d, e})
				}
			}
		}
	}
	return int64(pairs)
}

// index sorts the transversals into groups, and works out which ones meet.
func (s *columnSearch) index(rows *[order]numbers, crossing []numbers) {
	var (
		holding [numberSlots]transversals
		sizes   [order]int
	)
	groupOf, fieldOf := labelNumbers(rows)
	for _, series := range crossing {
		group := groupOf[(series & rows[0]).lowest()]
		t, self := &s.groups[group][sizes[group]], uint64(1)<<(sizes[group]%groupSize)
		sizes[group]++
		w, x, y, z := series.membersIn(rows)
		holding[w][group] |= self
		holding[x][group] |= self
		holding[y][group] |= self
		holding[z][group] |= self
		t.numbers, t.pattern = series, fieldOf[w]|fieldOf[x]|fieldOf[y]|fieldOf[z]
	}
	for group, size := range sizes {
		s.all[group] = 1<<size - 1
		for i := range size {
			t := &s.groups[group][i]
			w, x, y, z := t.numbers.membersIn(rows)
			t.meets.unite(&holding[w], &holding[x], &holding[y], &holding[z])
			t.meets[group] = s.all[group]
		}
	}
}

// numberSlots covers every result of numbers.lowest, which spares bounds checks.
const numberSlots = 33

// labelNumbers returns the group of each number of the first row, and the
// pattern field of each other number.
func labelNumbers(rows *[order]numbers) (groupOf [numberSlots]uint8, fieldOf [numberSlots]pattern) {
	for group, rest := 1, rows[0]&^middle; rest != 0; group, rest = group+1, rest&(rest-1) {
		groupOf[rest.lowest()] = uint8(group)
	}
	for row := 1; row < order; row++ {
		for place, rest := 0, rows[row]; rest != 0; place, rest = place+1, rest&(rest-1) {
			fieldOf[rest.lowest()] = field(row, place)
		}
	}
	return groupOf, fieldOf
}

// membersIn returns the numbers that a transversal has in the rows after the first.
func (s numbers) membersIn(rows *[order]numbers) (w, x, y, z int) {
	return (s & rows[1]).lowest(), (s & rows[2]).lowest(), (s & rows[3]).lowest(), (s & rows[4]).lowest()
}

// unite sets t to the union of four sets. The compiler would not unroll a loop.
func (t *transversals) unite(w, x, y, z *transversals) {
	t[0] = w[0] | x[0] | y[0] | z[0]
	t[1] = w[1] | x[1] | y[1] | z[1]
	t[2] = w[2] | x[2] | y[2] | z[2]
	t[3] = w[3] | x[3] | y[3] | z[3]
	t[4] = w[4] | x[4] | y[4] | z[4]
}
