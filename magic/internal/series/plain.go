package series

import "math/bits"

// A split is five series that share out 1..25. The first is the one through 13.
type split [order]numbers

// A splitVisitor is given a split and its transversals: the series that meet
// each of its five once. It returns false to end the search.
type splitVisitor func(s *split, transversals []series) bool

// A splitter goes through splits. The same search finds the rows among all the
// series, and the columns among the transversals of the rows. The transversals
// of both are the possible diagonals.
type splitter struct {
	split split
	visit splitVisitor

	parts, crossing [order][]series // working space for each depth
}

// each visits the splits into first and four of the parts. Their
// transversals are taken from crossing, in its order.
func (s *splitter) each(first numbers, parts, crossing []series, visit splitVisitor) bool {
	s.visit = visit
	return s.add(0, first, allNumbers, parts, crossing)
}

// add makes part the next of the split, and finishes the split in every way.
func (s *splitter) add(depth int, part, unused numbers, parts, crossing []series) bool {
	s.split[depth] = part
	unused &^= part
	crossing = keepMeeting(&s.crossing[depth], crossing, part, 1)
	if depth == order-2 {
		// What is left has the right sum, and a series that meets four parts
		// once meets the fifth once too.
		s.split[order-1] = unused
		return s.visit(&s.split, crossing)
	}
	parts = keepMeeting(&s.parts[depth], parts, part, 0)
	lowest := unused & -unused // goes in the next part, so that each split comes up once
	for _, next := range parts {
		if next.numbers&lowest != 0 && !s.add(depth+1, next.numbers, unused, parts, crossing) {
			return false
		}
	}
	return true
}

// keepMeeting returns, in the buffer, the series that share so many numbers with part.
func keepMeeting(buffer *[]series, some []series, part numbers, shared int) []series {
	if len(*buffer) < len(some) {
		*buffer = make([]series, len(some))
	}
	kept, count := *buffer, 0
	for _, s := range some {
		kept[count] = s // stored either way, which spares a branch that no CPU could predict
		if bits.OnesCount32(uint32(s.numbers&part)) == shared {
			count++
		}
	}
	return kept[:count]
}

// A permutation takes each row to a column, as a diagonal does.
type permutation [order]int

func permutationOf(diagonal numbers, rows, columns *split) (p permutation) {
	for r, row := range rows {
		for diagonal&row&columns[p[r]] == 0 {
			p[r]++
		}
	}
	return p
}

// formCross reports whether p and q can be the two diagonals of a square. They
// must share one cell, and otherwise stand on the corners of two rectangles: so
// q is p with two pairs of columns exchanged.
func formCross(p, q permutation) bool {
	var exchange permutation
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

// A crossVisitor is given columns and two diagonals. It returns false to end the search.
type crossVisitor func(columns *split, p, q permutation) bool

// eachCross visits every way to go on from some rows and the column through 13.
func (s *splitter) eachCross(rows *split, column numbers, transversals []series, visit crossVisitor) bool {
	var earlier []permutation
	return s.each(column, transversals, transversals, func(columns *split, diagonals []series) bool {
		earlier = earlier[:0]
		for _, diagonal := range diagonals {
			p := permutationOf(diagonal.numbers, rows, columns)
			for _, q := range earlier {
				if formCross(p, q) && !visit(columns, p, q) {
					return false
				}
			}
			earlier = append(earlier, p)
		}
		return true
	})
}

// plainPairs returns the weighted number of pairs of diagonals, over all the
// splits into columns that fit the rows.
func plainPairs(s *splitter, rows *split, transversals []series) (pairs int64) {
	for _, column := range transversals {
		if w := weight(rows[0], column.numbers); column.numbers&middle != 0 && w > 0 {
			s.eachCross(rows, column.numbers, transversals, func(*split, permutation, permutation) bool {
				pairs += w
				return true
			})
		}
	}
	return pairs
}
