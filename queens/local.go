package queens

import "errors"

// errUnsound can only come of a fault in a method.
var errUnsound = errors.New("queens: the search ended on a board that is no solution")

// untilSolved runs a search that improves full boards. An attempt returns nil
// when it is stuck or must stop, and is then followed by a fresh one.
//
// Such a search can never prove that there is no solution, so the two sizes
// without one are refused first. And since it keeps its own count of conflicts,
// what it finds is checked from scratch.
func untilSolved(s *search, attempt func() Solution) (Solution, error) {
	if _, err := Construct(s.board.N); err != nil {
		return nil, err
	}
	queens := attempt()
	for ; queens == nil; queens = attempt() {
		if s.stopped() {
			return nil, s.err
		}
		s.restart()
	}
	if len(queens) != s.board.N || !peaceful(queens) {
		return nil, errUnsound
	}
	return queens, nil
}

// peaceful reports whether the queens solve the classic board.
func peaceful(queens Solution) bool {
	n := len(queens)
	columns, rising, falling := newMarks(n), newMarks(2*n), newMarks(2*n)
	for row, col := range queens {
		if col < 0 || col >= n || columns.get(col)|rising.get(row+col)|falling.get(row-col+n) != 0 {
			return false
		}
		columns.flip(col)
		rising.flip(row + col)
		falling.flip(row - col + n)
	}
	return true
}

// marks hold one bit for each line, so that those of a huge board stay in the cache.
type marks []uint64

func newMarks(size int) marks { return make(marks, size/64+1) }

func (m marks) get(i int) uint64 { return m[uint(i)/64] >> (uint(i) % 64) & 1 }
func (m marks) flip(i int)       { m[uint(i)/64] ^= 1 << (uint(i) % 64) }
