package magic

// The complement method (对称交换法), for orders 4k.
//
// Write 1..n² in order and cut the square into 4x4 blocks. On both diagonals
// of every block, replace each number v by its complement n²+1-v.

func complement(n int) filler {
	return func(r int, row []int64) {
		for c := range row {
			row[c] = fromDigits(n, r, c)
			if onBlockDiagonal(r, c) {
				row[c] = complementOf(n, row[c])
			}
		}
	}
}

func onBlockDiagonal(r, c int) bool { return r%4 == c%4 || r%4+c%4 == 3 }
