package forward

import "slices"

const (
	// maxNarrowBits keeps a state to some 50 words, and all attacks in the cache.
	maxNarrowBits = 2560
	// maxField leaves room for a guard in the word.
	maxField = 63
)

// A layout packs the open cells of a position into words. Each free required
// line has a field, within one word, with a bit for each of its open cells. So a
// cell has a bit in its row, another in its column, and so on. Above each field
// is a guard bit, which is set until the line has its queen:
//
//	word:  ... 1 0110  1 101  0 000
//	           row 2   row 1  row 0, filled
type layout struct {
	side     int // rows to fill
	required int
	cells    []Cell
	bitsOf   [][maxFamilies]uint16 // by cell: its bit in each required line
	attacks  bitTable              // by cell: the bits that a queen there clears

	start        bitset
	guards, lows bitset   // every guard, and the lowest bit of every field
	fields       []uint64 // by guard bit: the field under it
	slots        []slot   // by bit
}

// A slot says what a bit stands for: a line if it is a guard, or else a cell.
type slot struct {
	line Line
	cell int
}

// fitsLayout reports whether few enough cells are open.
func (w *Wide) fitsLayout() bool {
	return (w.open+w.rowsLeft)*w.required <= maxNarrowBits && slices.Max(w.size) <= maxField
}

func newLayout(w *Wide) *layout {
	l := &layout{side: w.rowsLeft, required: w.required}
	l.cells = slices.AppendSeq(make([]Cell, 0, w.open), w.openCells())
	guardOf := l.packFields(w)
	l.fillFields(w, guardOf)
	l.findAttacks(w, guardOf)
	return l
}

// packFields makes room for each free line, and returns their guard bits.
func (l *layout) packFields(w *Wide) (guardOf []int) {
	guardOf = make([]int, len(w.size))
	width := func(line int) int { return max(int(w.size[line]), 1) }
	used := 0
	for line := range w.size {
		if !w.taken[line] {
			if used%64+width(line) >= 64 {
				used = 64 * wordsFor(used)
			}
			guardOf[line] = used + width(line)
			used = guardOf[line] + 1
		}
	}
	words := wordsFor(used)
	l.start, l.guards, l.lows = make(bitset, words), make(bitset, words), make(bitset, words)
	l.fields, l.slots = make([]uint64, 64*words), make([]slot, 64*words)
	for line, guard := range guardOf {
		if !w.taken[line] {
			low := guard - width(line)
			l.start.add(guard)
			l.guards.add(guard)
			l.lows.add(low)
			l.fields[guard] = 1<<(guard%64) - 1<<(low%64)
			l.slots[guard].line = Line(line)
		}
	}
	return guardOf
}

func (l *layout) fillFields(w *Wide, guardOf []int) {
	l.bitsOf = make([][maxFamilies]uint16, len(l.cells))
	unfilled := slices.Clone(w.size)
	for i, cell := range l.cells {
		through := w.through(cell)
		for family, line := range through[:l.required] {
			bit := guardOf[line] - int(unfilled[line])
			unfilled[line]--
			l.bitsOf[i][family], l.slots[bit].cell = uint16(bit), i
			l.start.add(bit)
		}
	}
}

func (l *layout) findAttacks(w *Wide, guardOf []int) {
	members := l.members(w)
	l.attacks = newBitTable(len(l.cells), len(l.slots))
	for i, cell := range l.cells {
		attacks := l.attacks.at(i)
		for family, line := range w.through(cell) {
			attacks.addAll(members(line))
			if family < l.required {
				attacks.add(guardOf[line])
			}
		}
		for target := range w.leapsFrom(cell) {
			for bit := range members(Line(target.Row)).common(members(Line(w.n + target.Col))) {
				attacks.add(bit)
			}
		}
	}
}

// members returns a table of all the bits of all the open cells of each line.
func (l *layout) members(w *Wide) func(Line) bitset {
	// On a large board most lines have no open cell. They share set 0.
	setOf, sets := make([]int32, w.lineCount()), int32(1)
	for _, cell := range l.cells {
		for _, line := range w.through(cell) {
			if setOf[line] == 0 {
				setOf[line], sets = sets, sets+1
			}
		}
	}
	table := newBitTable(int(sets), len(l.slots))
	members := func(line Line) bitset { return table.at(int(setOf[line])) }
	for i, cell := range l.cells {
		for _, line := range w.through(cell) {
			for _, bit := range l.bitsOf[i][:l.required] {
				members(line).add(int(bit))
			}
		}
	}
	return members
}
