package series

import (
	"context"
	"slices"
)

// Each calls yield with every magic square of order 5, row by row and in just
// one of its orientations, until it returns false. The slice is reused.
func Each(ctx context.Context, progress func(done float64), yield func(cells []int32) bool) (err error) {
	all, l := allSeries(), newLister(yield)
	visit := func(rows *[order]numbers, crossing []numbers) bool {
		err = ctx.Err()
		return err == nil && l.visitRows(rows, crossing)
	}
	firstRows := slices.Sorted(slices.Values(keepMeeting(new([]numbers), all, middle, 1)))
	for i, first := range firstRows {
		if !eachSplit(all, first, visit) {
			break
		}
		left := 1 - float64(i+1)/float64(len(firstRows))
		progress(1 - left*left) // each row is paired only with the later ones
	}
	return err
}

// A lister lays out the squares that a columnSearch finds.
type lister struct {
	search  columnSearch
	rows    *[order]numbers
	cells   [cells]int32
	yield   func(cells []int32) bool
	stopped bool
}

func newLister(yield func(cells []int32) bool) *lister {
	l := &lister{yield: yield}
	l.search.diagonals, l.search.found = newDiagonalTable(), l.visitColumns
	return l
}

func (l *lister) visitRows(rows *[order]numbers, crossing []numbers) bool {
	l.rows = rows
	l.search.index(rows, crossing)
	for set := l.search.all[0]; set != 0; set &= set - 1 {
		if column := l.search.first(0, set); column.numbers > rows[0] { // else the transpose is listed
			l.search.countWith(column)
		}
	}
	return !l.stopped
}

func (l *lister) visitColumns(columns [order]*transversal) {
	a, b, c, d, e := columns[0], columns[1], columns[2], columns[3], columns[4]
	diagonals := make([][order]int, 0, permutations)
	for g := range order {
		for set := crossingAll(g, a, b, c, d, e); set != 0; set &= set - 1 {
			p, _ := decode(l.search.first(g, set).pattern.code(columnsOf(b, c, d, e)))
			for _, q := range diagonals {
				if formCross(p, q) {
					l.layOut(columns, p, q)
				}
			}
			diagonals = append(diagonals, p)
		}
	}
}

// layOut yields the four squares that have p as main diagonal and q as the
// other, and that are no reflections of each other.
func (l *lister) layOut(columns [order]*transversal, p, q [order]int) {
	var centre int
	mirrored := make([][2]int, 0, 2) // rows that must lie opposite each other
	for r := range order {
		for other := r; other < order; other++ {
			if p[r] == q[other] && r == other {
				centre = r
			} else if p[r] == q[other] {
				mirrored = append(mirrored, [2]int{r, other})
			}
		}
	}
	for choice := 0; choice < 4 && !l.stopped; choice++ {
		outer, inner, flip := mirrored[choice/2], mirrored[1-choice/2], choice%2
		rowAt := [order]int{outer[0], inner[flip], centre, inner[1-flip], outer[1]}
		for i, r := range rowAt {
			for j, diagonalRow := range rowAt {
				l.cells[i*order+j] = int32((l.rows[r] & columns[p[diagonalRow]].numbers).lowest() + 1)
			}
		}
		l.stopped = !l.yield(l.cells[:])
	}
}
