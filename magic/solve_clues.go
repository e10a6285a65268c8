package magic

import (
	"cmp"
	"slices"

	"example.com/luoshu.git/magic/internal/grid"
)

// The plain faults of a puzzle: those that one number or one line shows. They
// take time for each given and each line, and none for the blanks, so they can
// be looked for at any order.

// clues is a well-formed puzzle, with its lines added up.
type clues struct {
	n       int
	allowed allowed
	givens  []given // row by row
	placeOf map[int64]Cell
	totals  []int64 // of the givens on each line
	blanks  []int   // on each line

	sum      int64
	sumKnown bool
}

type given struct {
	Cell
	number int64
}

// allowed is the numbers that a square may hold, rising: those listed, or else
// 1..count. The zero value allows every integer.
type allowed struct {
	listed []int64
	count  int
}

func (a allowed) isFinite() bool { return a.count > 0 }

func (a allowed) at(i int) int64 {
	if a.listed != nil {
		return a.listed[i]
	}
	return int64(i + 1)
}

func (a allowed) has(number int64) bool {
	if a.listed != nil {
		_, found := slices.BinarySearch(a.listed, number)
		return found
	}
	return !a.isFinite() || 1 <= number && number <= int64(a.count)
}

// fitsOrder reports whether a number is small enough that no sum in a square
// of order n can overflow.
func fitsOrder(number int64, n int) bool {
	limit := int64(1e18) / int64(n) / int64(n)
	return -limit <= number && number <= limit
}

func allowedBy(p Puzzle) (allowed, error) {
	cells := p.Order * p.Order
	switch {
	case p.AnyIntegers:
		return allowed{}, nil
	case p.Numbers == nil:
		return allowed{count: cells}, nil
	case len(p.Numbers) < cells:
		return allowed{}, &NumbersError{Count: len(p.Numbers), Cells: cells}
	}
	listed := slices.Sorted(slices.Values(p.Numbers))
	for i, number := range listed {
		if !fitsOrder(number, p.Order) {
			return allowed{}, ErrOverflow
		}
		if i > 0 && number == listed[i-1] {
			return allowed{}, &NumbersError{Count: len(listed), Cells: cells, Repeated: number}
		}
	}
	return allowed{listed, len(listed)}, nil
}

// readClues checks the form of a puzzle, and then looks for its plain faults.
func readClues(p Puzzle) (*clues, error) {
	n := p.Order
	numbers, err := allowedBy(p)
	if err != nil {
		return nil, err
	}
	c := &clues{n: n, allowed: numbers, placeOf: make(map[int64]Cell, len(p.Givens))}
	c.totals, c.blanks = make([]int64, grid.LineCount(n)), slices.Repeat([]int{n}, grid.LineCount(n))
	for cell, number := range p.Givens {
		if min(cell.Row, cell.Col) < 0 || max(cell.Row, cell.Col) >= n {
			return nil, ErrOutside
		}
		c.givens = append(c.givens, given{cell, number})
	}
	slices.SortFunc(c.givens, func(a, b given) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) })
	for _, g := range c.givens {
		if err := c.enter(g); err != nil {
			return nil, err
		}
	}
	if err := c.findSum(p.Sum); err != nil {
		return nil, err
	}
	return c, cmp.Or(c.checkLines(), c.checkSmallOrders(p.Givens))
}

// checkSmallOrders applies two facts that the equations would find as well, but
// could not put so simply.
func (c *clues) checkSmallOrders(givens map[Cell]int64) error {
	centre, given := givens[Cell{1, 1}]
	switch {
	case c.n == 2:
		return &ImpossibleError{Cause: CauseTwins, Cells: []Cell{{0, 1}, {1, 0}}}
	case c.n != 3 || !c.sumKnown:
		return nil
	case c.sum%3 != 0:
		return &ImpossibleError{Cause: CauseCentre, Sum: c.sum}
	case given && 3*centre != c.sum:
		return &ImpossibleError{Cause: CauseCentre, Sum: c.sum, Cells: []Cell{{1, 1}}, Number: centre}
	}
	return nil
}

func (c *clues) enter(g given) error {
	if !c.allowed.has(g.number) {
		return &ImpossibleError{Cause: CauseNotAllowed, Number: g.number, Cells: []Cell{g.Cell}}
	}
	if !c.allowed.isFinite() && !fitsOrder(g.number, c.n) {
		return ErrOverflow
	}
	if earlier, taken := c.placeOf[g.number]; taken {
		return &ImpossibleError{Cause: CauseRepeated, Number: g.number, Cells: []Cell{earlier, g.Cell}}
	}
	c.placeOf[g.number] = g.Cell
	for _, k := range grid.AppendLinesThrough(make([]int, 0, 4), c.n, g.Row*c.n+g.Col) {
		c.totals[k] += g.number
		c.blanks[k]--
	}
	return nil
}

// findSum takes the magic sum from the numbers if all must be used, or else as
// it is stated, or else from the full lines.
func (c *clues) findSum(stated *int64) error {
	n := int64(c.n)
	switch {
	case c.allowed.count == c.n*c.n && c.allowed.listed == nil:
		c.sum = Sum(c.n)
	case c.allowed.count == c.n*c.n:
		var total int64
		for _, number := range c.allowed.listed {
			total += number
		}
		if total%n != 0 {
			return &ImpossibleError{Cause: CauseUneven, Number: total}
		}
		c.sum = total / n
	case stated != nil && !fitsOrder(*stated/n, c.n):
		return ErrOverflow
	case stated != nil:
		c.sum = *stated
	default:
		c.sum, c.sumKnown = c.commonestFullSum()
		return nil
	}
	if c.sumKnown = true; stated != nil && *stated != c.sum {
		return &ImpossibleError{Cause: CauseOtherSum, Number: c.sum, Sum: *stated}
	}
	return nil
}

// commonestFullSum goes by the majority, so that the odd line out is the one blamed.
func (c *clues) commonestFullSum() (sum int64, found bool) {
	votes := map[int64]int{}
	for k, total := range c.totals {
		if c.blanks[k] == 0 {
			if votes[total]++; !found || votes[total] > votes[sum] {
				sum, found = total, true
			}
		}
	}
	return sum, found
}

// checkLines blames a full line before one that still has blanks.
func (c *clues) checkLines() error {
	if !c.sumKnown {
		return nil
	}
	for k, total := range c.totals {
		if c.blanks[k] == 0 && total != c.sum {
			return &ImpossibleError{Cause: CauseWrongSum, Lines: []Line{lineAt(c.n, k)}, Number: total, Sum: c.sum}
		}
	}
	least, most := c.freeSums(0, 1), c.freeSums(c.allowed.count-1, -1)
	for k, blanks := range c.blanks {
		need := c.sum - c.totals[k]
		unreachable := c.allowed.isFinite() && (need < least[blanks] || need > most[blanks])
		if unreachable || blanks == 1 && !c.isFree(need) {
			return &ImpossibleError{Cause: CauseOutOfReach, Lines: []Line{lineAt(c.n, k)}, Number: need, Sum: c.sum}
		}
	}
	return nil
}

func (c *clues) isFree(number int64) bool {
	_, taken := c.placeOf[number]
	return !taken && c.allowed.has(number)
}

// freeSums returns the sums of the first 0 to n free numbers, going through the
// allowed ones from one end.
func (c *clues) freeSums(from, step int) []int64 {
	sums := make([]int64, 1, c.n+1)
	for i := from; 0 <= i && i < c.allowed.count && len(sums) <= c.n; i += step {
		if number := c.allowed.at(i); c.isFree(number) {
			sums = append(sums, sums[len(sums)-1]+number)
		}
	}
	return sums
}
