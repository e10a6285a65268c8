package magic

// Bachet's terraces (巴舍法, 平移补空), for odd orders.
//
// Write 1..n² in n slanted rows, which makes a diamond that covers every other
// cell of the square and sticks out on all four sides. Slide each number that
// sticks out n cells across, into a gap.
//
// Number j of slanted row i, counted from 0, starts at row i+j-(n-1)/2 and
// column j-i+(n-1)/2, and a slide changes neither modulo n. Solving for i and
// j needs a division by 2, which modulo n is a multiplication by (n+1)/2.

func bachet(n int) filler {
	half := (n + 1) / 2
	high := digit{perRow: half, perCol: -half, origin: -half}
	low := digit{perRow: half, perCol: half}
	return linear(n, high, low)
}
