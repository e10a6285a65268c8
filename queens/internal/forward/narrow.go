package forward

import (
	"math"
	"math/bits"
	"math/rand/v2"
)

// A narrow is a [Position] whose whole state is a few words, as a [layout] packs
// them. A move is an AND for each word, and two subtractions then test all the
// lines in a word at once, with no count to keep and no branch to mispredict.
// Each queen gets a copy of the state, which makes lifting her free.
type narrow struct {
	*layout
	states bitTable // one for each number of queens placed
	state  bitset   // the current one
	depth  int

	// Blame is kept by the wide position, and so outlasts this one.
	wide *Wide
	ease []float32 // 1 / blame, by guard bit

	exportedCol []uint8 // by a cell's bit in its row; scratch for Export
}

func newNarrow(w *Wide) *narrow {
	l := newLayout(w)
	p := &narrow{
		layout:      l,
		states:      newBitTable(l.side+1, len(l.slots)),
		wide:        w,
		ease:        make([]float32, len(l.slots)),
		exportedCol: make([]uint8, len(l.slots)),
	}
	p.state = p.states.at(0)
	copy(p.state, l.start)
	for guard := range l.start.common(l.guards) {
		p.ease[guard] = 1 / w.blame[l.slots[guard].line]
	}
	return p
}

func (p *narrow) RowsLeft() int   { return p.side - p.depth }
func (p *narrow) Focus() Position { return p }

func (p *narrow) Place(move Move) {
	p.depth++
	next := p.states.at(p.depth)
	state, attacks := p.state[:len(next)], p.attacks.at(move.index)[:len(next)]
	for w := range next {
		next[w] = state[w] &^ attacks[w]
	}
	p.state = next
}

func (p *narrow) Lift() {
	p.depth--
	p.state = p.states.at(p.depth)
}

func (p *narrow) Close(move Move) {
	for _, bit := range p.bitsOf[move.index][:p.required] {
		p.state.remove(int(bit))
	}
}

// Tightest names a line by its guard bit.
func (p *narrow) Tightest() (Line, int) {
	state := p.state
	guards, lows := p.guards[:len(state)], p.lows[:len(state)]
	var forcedWord int
	var forced uint64
	for w, word := range state {
		// Taking 1 from each field borrows from the guard if the field is empty,
		// and else clears its lowest cell. A second time finds those with one cell.
		guard, low := guards[w], lows[w]
		once := (word | guard) - low
		twice := (once&word | guard) - low
		if empty := word & guard &^ once; empty != 0 {
			return Line(w<<6 + bits.TrailingZeros64(empty)), 0
		}
		if single := word & guard &^ twice; single != 0 {
			forcedWord, forced = w, single
		}
	}
	if forced != 0 {
		return Line(forcedWord<<6 + bits.TrailingZeros64(forced)), 1
	}
	line := p.leastLoose()
	return line, bits.OnesCount64(p.openIn(line))
}

func (p *narrow) leastLoose() Line {
	// Positive floats sort as their bits do, so one min finds the line as well.
	least := uint64(math.MaxUint64)
	for w, word := range p.state {
		fields, ease := (*[64]uint64)(p.fields[w<<6:]), (*[64]float32)(p.ease[w<<6:])
		for free := word & p.guards[w]; free != 0; free &= free - 1 {
			bit := bits.TrailingZeros64(free) & 63
			score := looseness(bits.OnesCount64(word&fields[bit])) * ease[bit]
			least = min(least, uint64(math.Float32bits(score))<<32|uint64(w<<6+bit))
		}
	}
	return Line(uint32(least))
}

// openIn returns the open cells of a line, as bits of its word.
func (p *narrow) openIn(line Line) uint64 { return p.state[line>>6] & p.fields[line] }

// lowestCell returns the first of some cells of a line.
func (p *narrow) lowestCell(line Line, cells uint64) int {
	return p.slots[int(line&^63)+bits.TrailingZeros64(cells)].cell
}

func (p *narrow) Blame(line Line) Name {
	wideLine := p.slots[line].line
	name := p.wide.Blame(wideLine)
	p.ease[line] = 1 / p.wide.blame[wideLine]
	return name
}

// Choose takes the cell that closes the fewest others.
func (p *narrow) Choose(line Line, _ *rand.Rand) Move {
	open := p.openIn(line)
	best := p.lowestCell(line, open)
	if open&(open-1) != 0 {
		for fewest := math.MaxInt; open != 0; open &= open - 1 {
			cell := p.lowestCell(line, open)
			if closes := p.state.countCommon(p.attacks.at(cell)); closes < fewest {
				best, fewest = cell, closes
			}
		}
	}
	return Move{p.cells[best], best}
}
