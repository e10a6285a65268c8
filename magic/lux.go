package magic

// Conway's LUX method, for orders n = 4k+2.
//
// Cut the square into 2x2 blocks and give each a letter: k+1 rows of L, a row
// of U, and k-1 rows of X; then swap the middle U with the L above it. Visit
// the blocks by La Loubère's walk, and fill each with the next four numbers
// in the sequence that draws its letter.

// A luxLetter is the sequence in which a block's cells are filled.
type luxLetter [2][2]int64

var (
	letterL = luxLetter{{4, 1}, {2, 3}}
	letterU = luxLetter{{1, 4}, {2, 3}}
	letterX = luxLetter{{1, 4}, {3, 2}}
)

func lux(n int) filler {
	m := n / 2
	visits := loubere(m)
	return func(r int, row []int64) {
		// The visits borrow the row's right half: each is read before it is overwritten.
		visits(r/2, row[m:])
		for block, visit := range row[m:] {
			letter := letterOf(n, r/2, block)
			row[2*block] = 4*(visit-1) + letter[r%2][0]
			row[2*block+1] = 4*(visit-1) + letter[r%2][1]
		}
	}
}

// letterOf returns the letter of the block in row r and column c of the blocks.
func letterOf(n, r, c int) *luxLetter {
	k := n / 4
	switch {
	case r > k+1:
		return &letterX
	case r == k && c == k, r == k+1 && c != k:
		return &letterU
	}
	return &letterL
}
