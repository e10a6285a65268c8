package magic

// Each of the numbers 1..n² is n·high + low + 1 for one pair of base-n digits.
// So a square is two grids of digits laid over each other. It holds every
// number once if no pair of digits occurs twice, and it is magic if both
// grids are. The odd constructions all use grids that are linear modulo n.

// A digit is the grid that has (perRow·r + perCol·c + origin) mod n at (r, c).
type digit struct{ perRow, perCol, origin int }

// first returns the digit that starts row r of a grid of order n.
func (d digit) first(n, r int) int {
	return int(mod(int64(d.perRow)*int64(r)+int64(d.origin), int64(n)))
}

// A linear is the square of order n that has the given digits.
type linear struct {
	n         int
	high, low digit
}

func (s linear) fill(r int, row []int64) {
	n, high, low := s.n, s.high.first(s.n, r), s.low.first(s.n, r)
	highStep, lowStep := mod(s.high.perCol, n), mod(s.low.perCol, n)
	for c := range row {
		row[c] = fromDigits(n, high, low)
		high, low = addMod(high, highStep, n), addMod(low, lowStep, n)
	}
}

// A relabelled is a linear square with highs[d] for each high digit d, and lows[d] for each low one.
type relabelled struct {
	linear
	highs, lows []int
}

func (s relabelled) fill(r int, row []int64) {
	n, high, low := s.n, s.high.first(s.n, r), s.low.first(s.n, r)
	highStep, lowStep := mod(s.high.perCol, n), mod(s.low.perCol, n)
	for c := range row {
		row[c] = fromDigits(n, s.highs[high], s.lows[low])
		high, low = addMod(high, highStep, n), addMod(low, lowStep, n)
	}
}

// fromDigits returns the number that has the given digits. It is also what
// stands in row high and column low when 1..n² are written in order.
func fromDigits(n, high, low int) int64 { return int64(n)*int64(high) + int64(low) + 1 }

// complementOf returns the number that is as far below n² as value is above 1.
func complementOf(n int, value int64) int64 { return int64(n)*int64(n) + 1 - value }

// mod returns a modulo n in 0..n-1, for negative a too.
func mod[T int | int64](a, n T) T { return (a%n + n) % n }

// addMod returns (a+b) mod n for a and b in 0..n-1, without a division.
func addMod(a, b, n int) int {
	if a+b >= n {
		return a + b - n
	}
	return a + b
}
