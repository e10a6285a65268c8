package magic

import "math/rand/v2"

// Bordered squares (同心幻方), for orders from 5.
//
// A magic square of order m-2, raised by 2m-2, leaves the 2m-2 least numbers
// and their complements for a frame around it. Put each opposite its
// complement, and every line through the core is right. It remains to choose
// the top row and the left column so that those add up too.
//
// A frame is written in labels: +x is the number x, and -x its complement.

// bordered also takes the orders of a bare core, 1, 3 and 4.
func bordered(n int) filler {
	core := Square{{1}}
	if !isOdd(n) {
		core = normal(4, complement(4)).Square()
	}
	return func(r int, row []int64) {
		for c := range row {
			depth := min(r, c, n-1-r, n-1-c, (n-len(core))/2)
			m := n - 2*depth
			raise := int64(2*depth) * int64(n-depth) // (n²-m²)/2
			if m == len(core) {
				row[c] = raise + core[r-depth][c-depth]
			} else if label := frameLabel(m, r-depth, c-depth); label > 0 {
				row[c] = raise + int64(label)
			} else {
				row[c] = complementOf(n, raise-int64(label))
			}
		}
	}
}

// frameLabel returns the label of cell (r, c) of the frame of order m.
func frameLabel(m, r, c int) int {
	top, left := evenTop, evenLeft
	if isOdd(m) {
		top, left = oddTop, oddLeft
	}
	switch {
	case r == 0:
		return top(m, c)
	case r == m-1 && (c == 0 || c == m-1):
		return -top(m, m-1-c)
	case r == m-1:
		return -top(m, c)
	case c == 0:
		return left(m, r)
	}
	return -left(m, r)
}

// oddTop is the top row of an odd frame: m+1, -1, -3, ..., -(m-2), m+2, m+4, ..., m-1.
func oddTop(m, c int) int {
	switch {
	case c == 0:
		return m + 1
	case c == m-1:
		return m - 1
	case c <= m/2:
		return -(2*c - 1)
	}
	return 2*c + 1
}

// oddLeft is the left column between the corners: -2, -4, ..., -(m-3), m, m+3, m+5, ...
func oddLeft(m, r int) int {
	switch {
	case r < m/2:
		return -2 * r
	case r == m/2:
		return m
	}
	return 2*r + 2
}

// An even frame has the corners 1 and 2. Its sides start as those of order 6
// or 8, and go on in fours of consecutive labels, +, -, -, +, which cancel.
var (
	sidesOf6 = [2][]int{{-3, -4, -5, 9}, {6, -7, -8, 10}}
	sidesOf8 = [2][]int{{-3, -4, -5, -6, 7, 8}, {9, -10, -11, 12, -13, 14}}
)

func evenTop(m, c int) int {
	switch c {
	case 0:
		return 1
	case m - 1:
		return 2
	}
	return evenSide(m, 0, c-1)
}

func evenLeft(m, r int) int { return evenSide(m, 1, r-1) }

// evenSide returns label i between the corners of side 0, the top, or side 1, the left.
func evenSide(m, side, i int) int {
	start := sidesOf6[side]
	if isDoublyEven(m) {
		start = sidesOf8[side]
	}
	if i < len(start) {
		return start[i]
	}
	i -= len(start)
	label := 2*len(start) + 3 + i/4*8 + side*4 + i%4
	if i%4 == 1 || i%4 == 2 {
		return -label
	}
	return label
}

// randomBordered shuffles the opposite pairs along the sides of every frame.
func randomBordered(n int, rng *rand.Rand) Square {
	s := normal(n, bordered(n)).Square()
	for first, last := 0, n-1; last-first+1 >= 5; first, last = first+1, last-1 {
		for _, sides := range [2]func(i int) (a, b *int64){
			func(i int) (a, b *int64) { return &s[first][first+1+i], &s[last][first+1+i] },
			func(i int) (a, b *int64) { return &s[first+1+i][first], &s[first+1+i][last] },
		} {
			rng.Shuffle(last-first-1, func(i, j int) {
				a, b := sides(i)
				c, d := sides(j)
				*a, *b, *c, *d = *c, *d, *a, *b
			})
		}
	}
	return s
}
