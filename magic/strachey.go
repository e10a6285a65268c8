package magic

// Strachey's method (斯特雷奇法), for orders n = 4k+2.
//
// Fill each quarter with La Loubère's square of order m = n/2, raised by
// 0, m², 2m² or 3m². The columns are then right, but the top rows are too
// light. Mend that by swapping cells between the top and bottom halves: the
// first k of each row, moved one to the right in a quarter's middle row so
// that the diagonals come out, and the last k-1.

// quarterRaise is the multiple of m² that is added to each quarter.
var quarterRaise = [2][2]int64{
	{0, 2},
	{3, 1},
}

func strachey(n int) filler {
	m := n / 2
	quarter, area := loubere(m), int64(m)*int64(m)
	return func(r int, row []int64) {
		half, r := r/m, r%m
		for side, cells := range [2][]int64{row[:m], row[m:]} {
			quarter(r, cells)
			for c := range cells {
				from := half
				if stracheySwaps(n, r, side*m+c) {
					from = 1 - half
				}
				cells[c] += quarterRaise[from][side] * area
			}
		}
	}
}

// stracheySwaps reports whether cell (r, c) of the top half changes places
// with the cell n/2 rows below it.
func stracheySwaps(n, r, c int) bool {
	k, first := n/4, 0
	if r == k {
		first = 1
	}
	return first <= c && c < first+k || c > n-k
}
