package puzzle

// A board is the fixed part of a queens puzzle. Its 3n houses are numbered:
// the regions first, since people look at those first, then rows, then columns.
type board struct {
	n        int
	houses   []cellSet
	regionOf []int     // of each cell that is in a region
	reach    []cellSet // of each cell: its row, its column and the cells that touch it
}

// newBoard returns a board whose regions are still empty.
func newBoard(n int) *board {
	b := &board{n: n, houses: make([]cellSet, 3*n), regionOf: make([]int, n*n), reach: make([]cellSet, n*n)}
	for cell := range n * n {
		at := cellAt(cell, n)
		b.houses[n+at.Row] = b.houses[n+at.Row].or(only(cell))
		b.houses[2*n+at.Col] = b.houses[2*n+at.Col].or(only(cell))
	}
	for cell := range n * n {
		at := cellAt(cell, n)
		b.reach[cell] = b.houses[n+at.Row].or(b.houses[2*n+at.Col]).or(b.around(cell))
	}
	return b
}

// around returns a cell and those that touch it, corners included.
func (b *board) around(cell int) cellSet {
	var block cellSet
	at := cellAt(cell, b.n)
	for row := max(at.Row-1, 0); row <= min(at.Row+1, b.n-1); row++ {
		for col := max(at.Col-1, 0); col <= min(at.Col+1, b.n-1); col++ {
			block = block.or(only(row*b.n + col))
		}
	}
	return block
}

func (b *board) join(cell, region int) {
	b.regionOf[cell], b.houses[region] = region, b.houses[region].or(only(cell))
}

func (b *board) leave(cell int) {
	b.houses[b.regionOf[cell]] = b.houses[b.regionOf[cell]].without(only(cell))
}

// attacks returns the other cells that a queen on this one rules out.
func (b *board) attacks(cell int) cellSet {
	return b.reach[cell].or(b.houses[b.regionOf[cell]]).without(only(cell))
}

// housesOf returns a cell's region, row and column, a bit each.
func (b *board) housesOf(cell int) uint64 {
	return 1<<b.regionOf[cell] | 1<<(b.n+cell/b.n) | 1<<(2*b.n+cell%b.n)
}

func (b *board) union(houses uint64) cellSet {
	var cells cellSet
	for house := range members(houses) {
		cells = cells.or(b.houses[house])
	}
	return cells
}

// regionBits returns the houses that are regions, a bit each.
func (b *board) regionBits() uint64 { return 1<<b.n - 1 }

func (b *board) named(houses uint64) []House {
	var names []House
	for house := range members(houses) {
		names = append(names, House{[...]HouseKind{Region, Row, Column}[house/b.n], house % b.n})
	}
	return names
}

// A position is a board in the course of being solved.
type position struct {
	*board
	queens  cellSet
	open    cellSet // where a queen may still go
	waiting uint64  // the houses that have no queen yet
}

// start returns the empty board. A cell that is in no region is not open.
func (b *board) start() position {
	return position{board: b, open: b.union(b.regionBits()), waiting: 1<<(3*b.n) - 1}
}

func (p *position) place(cell int) {
	p.queens = p.queens.or(only(cell))
	p.open = p.open.without(p.attacks(cell)).without(only(cell))
	p.waiting &^= p.housesOf(cell)
}

func (p *position) openIn(house int) cellSet { return p.open.and(p.houses[house]) }

// tightest returns the waiting house with the fewest open cells, and how many
// it has. Some house must be waiting.
func (p *position) tightest() (house, open int) {
	open = p.n*p.n + 1
	for h := range members(p.waiting) {
		if size := p.openIn(h).size(); size < open {
			house, open = h, size
		}
	}
	return house, open
}
