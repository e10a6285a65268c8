package series

import (
	"cmp"
	"context"
	"slices"
)

// Each calls yield with every magic square of order 5, row by row and in just
// one of its orientations, until it returns false. The slice is reused.
func Each(ctx context.Context, progress func(done float64), yield func(cells []int32) bool) (err error) {
	all, l := allSeries(), lister{yield: yield}
	visit := func(rows *split, transversals []series) bool {
		err = ctx.Err()
		return err == nil && l.visitRows(rows, transversals)
	}
	firstRows := keepMeeting(new([]series), all, middle, 1)
	slices.SortFunc(firstRows, func(a, b series) int { return cmp.Compare(a.numbers, b.numbers) })
	var rows splitter
	for i, first := range firstRows {
		if !rows.each(first.numbers, all, all, visit) {
			break
		}
		left := 1 - float64(i+1)/float64(len(firstRows))
		progress(1 - left*left) // each row is paired only with the later ones
	}
	return err
}

// A lister lays out the squares of each split into rows.
type lister struct {
	rows    *split
	columns splitter
	cells   [cells]int32
	yield   func(cells []int32) bool
}

func (l *lister) visitRows(rows *split, transversals []series) bool {
	l.rows = rows
	for _, column := range transversals {
		// With an earlier column through 13, it is the transpose that is listed.
		wanted := column.numbers&middle != 0 && column.numbers > rows[0]
		if wanted && !l.columns.eachCross(rows, column.numbers, transversals, l.layOut) {
			return false
		}
	}
	return true
}

// layOut yields the four squares that have p as main diagonal and q as the
// other, and that are no reflections of each other.
func (l *lister) layOut(columns *split, p, q permutation) bool {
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
	for choice := range 4 {
		outer, inner, flip := mirrored[choice/2], mirrored[1-choice/2], choice%2
		rowAt := [order]int{outer[0], inner[flip], centre, inner[1-flip], outer[1]}
		for i, r := range rowAt {
			for j, diagonalRow := range rowAt {
				l.cells[i*order+j] = int32((l.rows[r] & columns[p[diagonalRow]]).lowest() + 1)
			}
		}
		if !l.yield(l.cells[:]) {
			return false
		}
	}
	return true
}
