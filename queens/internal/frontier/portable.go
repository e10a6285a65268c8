package frontier

import "math/bits"

// A packedRows holds 16 rows in lanes of 16 bits, four to a word. Level R fills
// lane R-1, so the rows still to fill are the low lanes. A filled lane keeps the
// bit of its column: a state is alive when no lane is empty and the lanes
// together hold every column, and at the end it spells out a completion.
type packedRows [MaxSide / 4]uint64

const (
	laneLows  = 0x0001_0001_0001_0001
	laneHighs = 0x8000_8000_8000_8000
)

func (p *packedRows) lane(i uint) uint16 { return uint16(p[i/4%4] >> (i % 4 * 16)) }

// narrowLane closes the columns of a lane that are not in the set.
func (p *packedRows) narrowLane(i int, set uint16) { p[i/4] &^= uint64(^set) << (i % 4 * 16) }

// emptyLanes, masked by laneHighs, is zero unless a lane of the word is.
func emptyLanes(word uint64) uint64 { return (word - laneLows) &^ word }

// union returns the columns that are in any lane of the word.
func union(word uint64) uint16 {
	word |= word >> 32
	return uint16(word | word>>16)
}

// A portableLevel is a stack of states, as a structure of arrays.
type portableLevel struct {
	words [len(packedRows{})][capacity]uint64
	// untried is what is left of the row being filled.
	untried [capacity]uint16
	// missing is the set of columns that the upper two words do not hold, for
	// the sweeps that leave those words behind.
	missing [capacity]uint16
	// safe masks a state when the level's row takes a column, found by slotOf.
	safe [MaxSide]packedRows
}

// slotOf numbers the lowest columns of sets, in no useful order. This de Bruijn
// product is faster than counting zeros on the baseline amd64 instructions.
func slotOf(set uint16) uint16 { return (set & -set) * 0x09AF >> 12 }

// portableStacks is the kernel in plain Go. It takes one state per step, but
// four rows per operation.
type portableStacks struct {
	levels [MaxSide + 1]portableLevel
	// found, if not nil, is given every completion.
	found func(packedRows)
}

func (s *portableStacks) load(board *SubBoard) {
	open := packedRows{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}
	root := open
	// The lanes that a smaller board has no rows for hold the columns that it lacks.
	for lane := board.Side; lane < MaxSide; lane++ {
		root.narrowLane(lane, 1<<lane)
	}
	for row := range board.Side {
		lane := board.Side - 1 - row
		root.narrowLane(lane, board.Open[row])
		for col := range board.Side {
			mask := open
			mask.narrowLane(lane, 1<<col)
			for later := row + 1; later < board.Side; later++ {
				mask.narrowLane(board.Side-1-later, board.Safe[row][later][col])
			}
			s.levels[lane+1].safe[slotOf(1<<col)] = mask
		}
	}
	top := &s.levels[board.Side]
	for w, word := range root {
		top.words[w][0] = word
	}
	top.untried[0], top.missing[0] = board.Open[0], ^union(root[2]|root[3])
}

// sweep takes 64 states at a time. It first tries them all, noting the results
// in bit sets, and only then moves the survivors. Packing as it went would make
// each store's address wait for the try before it.
func (s *portableStacks) sweep(level, first, end, born int) (parents, children int) {
	this, below := &s.levels[level], &s.levels[level-1]
	parents, children = first, born
	for from := first; from < end; from += 64 {
		to := min(from+64, end)
		if level <= 8 && s.found == nil {
			children = this.bearTwoWords(below, from, this.tryTwoWords(from, to), children)
			parents = this.keepTwoWords(from, this.advance(from, to), parents)
		} else {
			children = this.bearFourWords(below, from, this.tryFourWords(from, to), children)
			parents = this.keepFourWords(from, this.advance(from, to), parents)
		}
	}
	below.startRow(uint(level-2), born, children)
	for i := born; level == 2 && s.found != nil && i < children; i++ {
		s.found(packedRows{below.words[0][i], below.words[1][i], below.words[2][i], below.words[3][i]})
	}
	return parents, children
}

// tryFourWords returns the set of states, counted from the first, whose child lives.
func (l *portableLevel) tryFourWords(from, to int) (alive uint64) {
	for i := to - 1; i >= from; i-- {
		mask := &l.safe[slotOf(l.untried[i])]
		w0, w1 := l.words[0][i]&mask[0], l.words[1][i]&mask[1]
		w2, w3 := l.words[2][i]&mask[2], l.words[3][i]&mask[3]
		empty := (emptyLanes(w0) | emptyLanes(w1) | emptyLanes(w2) | emptyLanes(w3)) & laneHighs
		alive = alive<<1 + oneIf(empty|uint64(^union(w0|w1|w2|w3)) == 0)
	}
	return alive
}

func (l *portableLevel) bearFourWords(below *portableLevel, from int, alive uint64, born int) int {
	for ; alive != 0; alive, born = alive&(alive-1), born+1 {
		i := from + bits.TrailingZeros64(alive)
		mask := &l.safe[slotOf(l.untried[i])]
		w2, w3 := l.words[2][i]&mask[2], l.words[3][i]&mask[3]
		below.words[0][born], below.words[1][born] = l.words[0][i]&mask[0], l.words[1][i]&mask[1]
		below.words[2][born], below.words[3][born], below.missing[born] = w2, w3, ^union(w2|w3)
	}
	return born
}

func (l *portableLevel) keepFourWords(from int, more uint64, kept int) int {
	for ; more != 0; more, kept = more&(more-1), kept+1 {
		i := from + bits.TrailingZeros64(more)
		l.words[0][kept], l.words[1][kept] = l.words[0][i], l.words[1][i]
		l.words[2][kept], l.words[3][kept], l.untried[kept] = l.words[2][i], l.words[3][i], l.untried[i]
	}
	return kept
}

// The two-word forms are half the work, where the rows left fit the lower two
// words. Most of a count's time goes there.

func (l *portableLevel) tryTwoWords(from, to int) (alive uint64) {
	for i := to - 1; i >= from; i-- {
		mask := &l.safe[slotOf(l.untried[i])]
		w0, w1 := l.words[0][i]&mask[0], l.words[1][i]&mask[1]
		empty := (emptyLanes(w0) | emptyLanes(w1)) & laneHighs
		alive = alive<<1 + oneIf(empty|uint64(l.missing[i]&^union(w0|w1)) == 0)
	}
	return alive
}

func (l *portableLevel) bearTwoWords(below *portableLevel, from int, alive uint64, born int) int {
	for ; alive != 0; alive, born = alive&(alive-1), born+1 {
		i := from + bits.TrailingZeros64(alive)
		mask := &l.safe[slotOf(l.untried[i])]
		below.words[0][born], below.words[1][born] = l.words[0][i]&mask[0], l.words[1][i]&mask[1]
		below.missing[born] = l.missing[i]
	}
	return born
}

func (l *portableLevel) keepTwoWords(from int, more uint64, kept int) int {
	for ; more != 0; more, kept = more&(more-1), kept+1 {
		i := from + bits.TrailingZeros64(more)
		l.words[0][kept], l.words[1][kept] = l.words[0][i], l.words[1][i]
		l.untried[kept], l.missing[kept] = l.untried[i], l.missing[i]
	}
	return kept
}

// advance strikes out the columns just tried, and returns the set of states with more to try.
func (l *portableLevel) advance(from, to int) (more uint64) {
	untried := l.untried[from:to]
	for i := len(untried) - 1; i >= 0; i-- {
		rest := untried[i] & (untried[i] - 1)
		untried[i] = rest
		more = more<<1 + oneIf(rest != 0)
	}
	return more
}

// startRow takes the row to fill next out of each new state.
func (l *portableLevel) startRow(lane uint, first, end int) {
	untried := l.untried[first:end]
	for i, word := range l.words[lane/4][first:end] {
		untried[i] = uint16(word >> (lane % 4 * 16))
	}
}

// oneIf compiles to a flag move, not a branch.
func oneIf(condition bool) uint64 {
	if condition {
		return 1
	}
	return 0
}
