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

func stracheyByHand(p *paper) {
	m, k := p.n/2, p.n/4
	p.Proof.Base = int64(m * m)
	odd := normal(m, loubere(m)).Square()
	for _, quarter := range []Cell{{0, 0}, {1, 1}, {0, 1}, {1, 0}} {
		raise := quarterRaise[quarter.Row][quarter.Col] * int64(m*m)
		var moves []Move
		for r, row := range odd {
			for c, value := range row {
				moves = append(moves, p.write(value+raise, Cell{quarter.Row*m + r, quarter.Col*m + c}))
			}
		}
		p.step(RuleQuarter, moves...)
	}
	p.endStage()
	swapHalves(p, RuleHalvesLeft, func(r, c int) bool { return c < m && r != k })
	swapHalves(p, RuleHalvesMiddle, func(r, c int) bool { return c < m && r == k })
	p.endStage()
	swapHalves(p, RuleHalvesRight, func(_, c int) bool { return c >= m })
	p.endStage()
}

// swapHalves makes those of Strachey's swaps that lie in a part of the top half.
func swapHalves(p *paper, rule Rule, inPart func(r, c int) bool) {
	var moves []Move
	for r := range p.n / 2 {
		for c := range p.n {
			if inPart(r, c) && stracheySwaps(p.n, r, c) {
				moves = append(moves, p.swap(Cell{r, c}, Cell{r + p.n/2, c})...)
			}
		}
	}
	p.step(rule, moves...)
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
