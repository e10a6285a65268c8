package magic

import (
	"context"
	"iter"
	"slices"

	"example.com/luoshu.git/magic/internal/census"
	"example.com/luoshu.git/magic/internal/series"
)

// All yields the magic squares of order n. Unless all orientations are asked
// for, each is in Frénicle's standard form: the top left corner is the
// smallest, and the number to its right is smaller than the one below it.
//
// They come in lexicographic order, row by row, except for the 275 million of
// order 5 and no particular kind, which come in the fixed order of a far
// faster search. The caller may keep the squares.
//
// An error ends the sequence. It is a [*NoSquareError] if there is no square
// at all, an [*OrderError] above [MaxCountOrder], or that of the context.
func All(ctx context.Context, n int, options CountOptions) iter.Seq2[Square, error] {
	return func(yield func(Square, error) bool) {
		err := options.check(n)
		if err == nil {
			err = options.list(ctx, n, func(s Square) bool { return yield(s, nil) })
		}
		if err != nil {
			yield(nil, err)
		}
	}
}

func (o CountOptions) list(ctx context.Context, n int, yield func(Square) bool) error {
	var order []census.Less
	if !o.AllOrientations {
		order = standardForm(n)
	}
	if n < 5 || o.Kind != "" {
		return census.Plan(n, equationsOf(n, o.Kind), order).Each(ctx, func(grid *census.Grid) bool {
			return yield(squareOf(n, grid[:]))
		})
	}
	turns, turned := orientations(n), make([]int32, n*n)
	return series.Each(ctx, o.progress, func(cells []int32) bool {
		for _, from := range turns {
			if slices.ContainsFunc(order, func(l census.Less) bool { return cells[from[l.Small]] > cells[from[l.Large]] }) {
				continue
			}
			for cell := range turned {
				turned[cell] = cells[from[cell]]
			}
			if !yield(squareOf(n, turned)) {
				return false
			}
		}
		return true
	})
}

// orientations returns, for each of the 8, where each cell takes its number from.
func orientations(n int) (all [8][]int) {
	for i := range all {
		for cell := range n * n {
			r, c := cell/n, cell%n
			if i&1 != 0 {
				c = n - 1 - c
			}
			if i&2 != 0 {
				r = n - 1 - r
			}
			if i&4 != 0 {
				r, c = c, r
			}
			all[i] = append(all[i], r*n+c)
		}
	}
	return all
}

// standardForm returns the comparisons that pick one of a square's orientations.
func standardForm(n int) []census.Less {
	if n == 1 {
		return nil
	}
	topRight, bottomLeft, bottomRight := n-1, n*n-n, n*n-1
	return []census.Less{
		{Small: 0, Large: topRight},
		{Small: 0, Large: bottomLeft},
		{Small: 0, Large: bottomRight},
		{Small: 1, Large: n},
	}
}

// squareOf copies the first n² cells, which lie row by row, into a new square.
func squareOf[T int32 | int64](n int, cells []T) Square {
	square := newSquare(n)
	for r, row := range square {
		for c := range row {
			row[c] = int64(cells[r*n+c])
		}
	}
	return square
}
