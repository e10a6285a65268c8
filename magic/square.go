// Package magic builds, checks, counts and completes magic squares.
//
//   - [Make] builds a square by a [Method], of a [Kind] or at random. [Stream]
//     does so a row at a time, for any order, and [Explain] step by step.
//   - [Check] adds up every line, and finds a square's properties or its repair.
//   - [Count] and [All] go through every square of a small order.
//   - [Solve], [Solutions] and [CountSolutions] fill in blanks, and [Embed] builds
//     a large square around a given block.
//
// Rows and columns count from 0, from the top left. A call that can take long
// stops soon after its context ends, and returns the context's error. An error
// that proves that there is no such square matches [ErrNoSolution] under
// [errors.Is]; [ErrGaveUp] leaves the question open.
package magic

// A Square is a grid of numbers, row by row. It need not be magic.
type Square [][]int64

// A Cell is a place in a square.
type Cell struct{ Row, Col int }

// A Kind is a family of magic squares with some further property.
type Kind string

// The kinds. The zero Kind is any magic square.
const (
	Pandiagonal Kind = "pandiagonal"  // the broken diagonals are magic too
	Associative Kind = "associative"  // cells opposite the centre have one sum
	MostPerfect Kind = "most-perfect" // all 2x2 blocks have one sum, and so have all pairs half a diagonal apart
	Bordered    Kind = "bordered"     // it stays magic as each outer frame is peeled off
)

// Sum returns (n³+n)/2, the sum of each line of a magic square of 1..n².
func Sum(n int) int64 {
	order := int64(n)
	return (order*order*order + order) / 2
}

// newSquare returns a square of zeros whose rows share one allocation.
func newSquare(n int) Square {
	cells := make([]int64, n*n)
	square := make(Square, n)
	for r := range square {
		square[r] = cells[r*n : (r+1)*n : (r+1)*n]
	}
	return square
}
