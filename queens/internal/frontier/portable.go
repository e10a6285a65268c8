package frontier

import "math/bits"

// A packedRows holds 16 rows in lanes of 16 bits, four to a word. Level R fills
// lane R-1, so the rows still to fill are the low lanes. A filled lane keeps the
// bit of its column, so no lane of a living state is ever empty.
type packedRows [MaxSide / 4]uint64

const (
	laneLows  = 0x0001_0001_0001_0001
	laneHighs = 0x8000_8000_8000_8000
)

var allOpen = packedRows{^uint64(0), ^uint64(0), ^uint64(0), ^uint64(0)}

// narrowLane closes the columns of a lane that are not in the set.
func (p *packedRows) narrowLane(i int, set uint16) { p[i/4] &^= uint64(^set) << (i % 4 * 16) }

// emptyLanes, masked by laneHighs, is zero unless a lane of the word is.
func emptyLanes(word uint64) uint64 { return (word - laneLows) &^ word }

// union returns the columns that are in any lane of the word.
func union(word uint64) uint16 {
	word |= word >> 32
	return uint16(word | word>>16)
}

// slotOf numbers the single bits of a row, in no useful order. No bit, or one of
// a head's high half, gets a slot of its own, whose mask empties the state. On
// baseline amd64 this de Bruijn product is faster than counting zeros.
func slotOf(bit uint32) uint32 { return bit * 0x0EF96A62 >> 27 }

// A portableLevel is a stack of states, as a structure of arrays.
type portableLevel struct {
	words [len(packedRows{})][capacity]uint64
	// heads has, in its low half, what is left to try of the row being filled.
	// Its high half is the union of the upper two words, for the sweeps that
	// leave those behind.
	heads [capacity]uint32
	// safe[w][slot] masks word w of a state when the level's row takes a column.
	safe [len(packedRows{})][32]uint64
}

// portableStacks is the kernel in plain Go. It takes one state per step, but
// four rows per operation, and it packs by always storing and then advancing
// by 0 or 1.
type portableStacks struct {
	levels [MaxSide + 1]portableLevel
}

func (s *portableStacks) load(board *SubBoard) {
	root := allOpen
	// The lanes that a smaller board has no rows for hold the columns that it lacks.
	for lane := board.Side; lane < MaxSide; lane++ {
		root.narrowLane(lane, 1<<lane)
	}
	for row := range board.Side {
		lane := board.Side - 1 - row
		root.narrowLane(lane, board.Open[row])
		for col := range board.Side {
			mask := allOpen
			mask.narrowLane(lane, 1<<col)
			for later := row + 1; later < board.Side; later++ {
				mask.narrowLane(board.Side-1-later, board.Safe[row][later][col])
			}
			for w, word := range mask {
				s.levels[lane+1].safe[w][slotOf(1<<col)] = word
			}
		}
	}
	top := &s.levels[board.Side]
	for w, word := range root {
		top.words[w][0] = word
	}
	top.heads[0] = uint32(union(root[2]|root[3]))<<16 | uint32(board.Open[0])
}

func (s *portableStacks) copyUntried(to []uint16, level, first, end int) {
	for i, head := range s.levels[level].heads[first:end] {
		to[i] = uint16(head)
	}
}

func (s *portableStacks) sweep(level, first, end, born int, noted *verdicts) (parents, children int) {
	this, below := &s.levels[level], &s.levels[level-1]
	if level <= 8 && noted == nil {
		parents, children = this.sweepTwoWords(below, first, end, born)
		below.startRowOfTwoWords(uint(level-2), born, children)
	} else {
		parents, children = this.sweepFourWords(below, first, end, born, noted)
		below.startRow(uint(level-2), born, children)
	}
	return parents, children
}

func (l *portableLevel) sweepFourWords(below *portableLevel, first, end, born int, noted *verdicts) (int, int) {
	kept := first
	for i := first; i < end; i++ {
		head, p0, p1, p2, p3 := l.heads[i], l.words[0][i], l.words[1][i], l.words[2][i], l.words[3][i]
		bit := head & -head
		l.heads[kept], l.words[0][kept], l.words[1][kept], l.words[2][kept], l.words[3][kept] = head^bit, p0, p1, p2, p3
		more := oneIf(uint16(head^bit) != 0)

		slot := slotOf(bit)
		c0, c1, c2, c3 := p0&l.safe[0][slot], p1&l.safe[1][slot], p2&l.safe[2][slot], p3&l.safe[3][slot]
		below.words[0][born], below.words[1][born], below.words[2][born], below.words[3][born] = c0, c1, c2, c3
		alive := oneIf((emptyLanes(c0)|emptyLanes(c1)|emptyLanes(c2)|emptyLanes(c3))&laneHighs == 0)

		kept, born = kept+more, born+alive
		if state := uint(i - first); noted != nil {
			noted.more[state/8] |= byte(more) << (state % 8)
			noted.alive[state/8] |= byte(alive) << (state % 8)
		}
	}
	return kept, born
}

// sweepTwoWords is half the work, where the rows left fit the lower two words.
// Most of a count's time goes there.
func (l *portableLevel) sweepTwoWords(below *portableLevel, first, end, born int) (int, int) {
	// These two lines take the checks for nil and for i out of the loop.
	_, _ = l.heads[first], below.heads[born]
	kept, stop := first, min(uint(end), capacity)
	for i := uint(first); i < stop; i++ {
		head, p0, p1 := l.heads[i], l.words[0][i], l.words[1][i]
		bit := head & -head
		head ^= bit
		l.heads[kept], l.words[0][kept], l.words[1][kept] = head, p0, p1
		kept += oneIf(uint16(head) != 0)

		slot := slotOf(bit)
		c0, c1 := p0&l.safe[0][slot], p1&l.safe[1][slot]
		below.heads[born], below.words[0][born], below.words[1][born] = head, c0, c1
		born += oneIf((emptyLanes(c0)|emptyLanes(c1))&laneHighs == 0)
	}
	return kept, born
}

// startRow chooses the columns that each new state will try in its next row.
func (l *portableLevel) startRow(lane uint, first, end int) {
	others := allOpen
	others.narrowLane(int(lane), 0)
	for i := first; i < end; i++ {
		upper := union(l.words[2][i]&others[2] | l.words[3][i]&others[3])
		elsewhere := upper | union(l.words[0][i]&others[0]|l.words[1][i]&others[1])
		row := uint16(l.words[lane/4][i] >> (lane % 4 * 16))
		l.heads[i] = uint32(upper)<<16 | uint32(worthTrying(row, ^elsewhere))
	}
}

func (l *portableLevel) startRowOfTwoWords(lane uint, first, end int) {
	own, other, heads := l.words[lane/4][first:end], l.words[1-lane/4][first:end], l.heads[first:end]
	turn := -int(lane % 4 * 16)
	for i, word := range own {
		word = bits.RotateLeft64(word, turn)
		upper := heads[i] &^ 0xFFFF
		heads[i] = upper | uint32(worthTrying(uint16(word), ^union(word>>16|other[i]|uint64(upper))))
	}
}

// worthTrying narrows a row to the columns that no other row can take, if there are any.
func worthTrying(row, needed uint16) uint16 {
	allIfNone := uint16((uint32(needed) - 1) >> 16)
	return row & (needed | allIfNone)
}

// oneIf compiles to a flag move, not a branch.
func oneIf(condition bool) int {
	if condition {
		return 1
	}
	return 0
}
