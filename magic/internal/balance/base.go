package balance

import "math/rand/v2"

// A base is a square of 1..n² by formula, with the magic sum in every row and
// in every column but perhaps the last two. The classic constructions would
// not do: two of their rows differ by the same few amounts all along, which
// leaves balancing no choice.
type base interface {
	at(r, c int) int64
	fill(r int, row []int64)
	cellOf(number int64) int
}

func newBase(n int, rng *rand.Rand) base {
	if n%2 == 1 {
		return &latin{n, newShuffle(n, rng), newShuffle(n, rng), newShuffle(n, rng)}
	}
	m := n / 2
	return &tiled{m, newShuffle(m-1, rng), newShuffle(m, rng), rng.Uint64() | 1}
}

// A shuffle is a permutation with its inverse.
type shuffle struct{ to, from []int }

func newShuffle(n int, rng *rand.Rand) shuffle {
	s := shuffle{to: rng.Perm(n), from: make([]int, n)}
	for i, image := range s.to {
		s.from[image] = i
	}
	return s
}

// wrap returns x mod n, for 0 ≤ x < 2n, with neither a division nor a branch.
func wrap(x, n int) int { return x - n&((n-1-x)>>63) }

// latin is the base of odd order. The two base-n digits of a number are r+c
// and r-c, each shuffled: every row and column holds every digit once.
type latin struct {
	n         int
	high, low shuffle
	columns   shuffle // or else one digit would be constant on each diagonal
}

func (l *latin) at(r, c int) int64 {
	c = l.columns.to[c]
	return int64(l.n*l.high.to[wrap(r+c, l.n)] + l.low.to[wrap(r+l.n-c, l.n)] + 1)
}

func (l *latin) fill(r int, row []int64) {
	for c := range row {
		row[c] = l.at(r, c)
	}
}

func (l *latin) cellOf(number int64) int {
	n := l.n
	sum, difference := l.high.from[int(number-1)/n], l.low.from[int(number-1)%n]
	r := wrap(sum+difference, n) * ((n + 1) / 2) % n // times the inverse of 2
	return r*n + l.columns.from[wrap(sum+n-r, n)]
}

// tiled is the base of even order 2m. It is made of 2x2 tiles
//
//	a  a'
//	b' b
//
// where x' is n²+1-x, so the rows are right. The left column is off by a-b and
// the right one by b-a. Mostly that is ±1, and tiles above one another cancel
// in pairs. For odd m, the top three cancel as -2, +1, +1.
type tiled struct {
	m         int
	high, low shuffle
	salt      uint64
}

// tile returns which tile lies in the i-th row and j-th column of tiles. The
// top row has the first m in order, and the others are scrambled.
func (t *tiled) tile(i, j int) int {
	if i == 0 {
		return j
	}
	high := t.high.to[wrap(i-1+t.low.to[j], t.m-1)]
	return (1+high)*t.m + t.low.to[wrap(j+high, t.m)]
}

// placeOf is the inverse of tile.
func (t *tiled) placeOf(tile int) (i, j int) {
	if tile < t.m {
		return 0, tile
	}
	high := tile/t.m - 1
	j = wrap(t.low.from[tile%t.m]+t.m-high, t.m)
	return 1 + wrap(t.high.from[high]+t.m-1-t.low.to[j], t.m-1), j
}

// pair returns the numbers a and b of a tile.
func (t *tiled) pair(i, j int) (a, b int) {
	first, odd := 2*t.tile(i, j)+1, t.m%2
	switch {
	case odd == 1 && i == 0 && j < t.m-1: // 1 3, 2 4, 5 7, 6 8, ...
		return first - j%2, first - j%2 + 2
	case odd == 1 && i == 0:
		return first, first + 1
	case odd == 1 && i < 3:
		return first + 1, first
	}
	// A coin for each two tiles says which of them has the larger number first.
	turned := (i + t.coin((i+odd)/2, j)) & 1
	return first + turned, first + 1 - turned
}

// coin returns 0 or 1, as if at random.
func (t *tiled) coin(i, j int) int {
	hash := uint64(i*t.m+j) * t.salt
	return int((hash ^ hash>>32) * t.salt >> 63)
}

// half returns what the j-th tile has in row r of the square.
func (t *tiled) half(r, j int) (left, right int64) {
	a, b := t.pair(r/2, j)
	both := 4*t.m*t.m + 1
	// Some tiles are upside down, or the main diagonal would have only small numbers.
	lower := (r + t.coin(t.m+r/2, j)) & 1
	left = int64(a + lower*(both-b-a))
	return left, int64(both) - left
}

func (t *tiled) at(r, c int) int64 {
	left, right := t.half(r, c/2)
	return [2]int64{left, right}[c%2]
}

func (t *tiled) fill(r int, row []int64) {
	for j := range t.m {
		row[2*j], row[2*j+1] = t.half(r, j)
	}
}

func (t *tiled) cellOf(number int64) int {
	n := 2 * t.m
	small := min(int(number), n*n+1-int(number))
	i, j := t.placeOf((small - 1) / 2)
	// In the top row of tiles it may have gone to a neighbour.
	for c := max(2*j-2, 0); ; c++ {
		for r := 2 * i; r < 2*i+2; r++ {
			if t.at(r, c) == number {
				return r*n + c
			}
		}
	}
}
