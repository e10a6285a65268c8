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
				pairs += s.diagonalPairs(a, b, c, d, e)
			}
		}
	}
	return int64(pairs)
}

// index sorts the transversals into groups, and works out which ones meet.
func (s *columnSearch) index(rows *[order]numbers, crossing []numbers) {
	var (
		groupOf [cells]uint8
		fieldOf [cells]pattern
		holding [cells]transversals
		sizes   [order]int
		members [order][groupSize][order - 1]uint8 // each one's numbers outside the first row
	)
	for group, rest := 1, rows[0]&^middle; rest != 0; group, rest = group+1, rest&(rest-1) {
		groupOf[rest.lowest()] = uint8(group)
	}
	for row := 1; row < order; row++ {
		for place, rest := 0, rows[row]; rest != 0; place, rest = place+1, rest&(rest-1) {
			fieldOf[rest.lowest()] = field(row, place)
		}
	}
	for _, series := range crossing {
		group := groupOf[(series & rows[0]).lowest()]
		i := sizes[group]
		sizes[group]++
		var p pattern
		for k, row := range rows[1:] {
			x := (series & row).lowest()
			members[group][i][k] = uint8(x)
			holding[x][group] |= 1 << (i % groupSize)
			p |= fieldOf[x]
		}
		s.groups[group][i].numbers, s.groups[group][i].pattern = series, p
	}
	for group, size := range sizes {
		s.all[group] = 1<<size - 1
		for i := range size {
			t, m := &s.groups[group][i], &members[group][i]
			w, x, y, z := &holding[m[0]], &holding[m[1]], &holding[m[2]], &holding[m[3]]
			for g := range t.meets {
				t.meets[g] = w[g] | x[g] | y[g] | z[g]
			}
			t.meets[group] = s.all[group]
		}
	}
}
