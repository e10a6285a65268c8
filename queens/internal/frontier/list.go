package frontier

import (
	"context"
	"encoding/binary"
	"math/bits"
)

// List calls visit with every completion of the sub-board, in no particular
// order. Row r's column is at bit shifts[r] of the path, and takes four bits.
func (c *Counter) List(ctx context.Context, board *SubBoard, shifts *[MaxSide]uint8, visit func(path uint64)) error {
	if c.paths == nil {
		c.paths = new(paths)
	}
	c.listing = true
	defer func() { c.listing = false }()
	c.paths.side, c.paths.shifts, c.paths.visit = board.Side, *shifts, visit
	c.paths.levels[board.Side][0] = 0

	count, err := c.Count(ctx, board)
	if board.Side < 2 && count == 1 { // too small to be swept
		visit(0)
	}
	return err
}

// paths holds the columns chosen on the way to each state. Kernels know nothing
// of it: it follows their states about by the verdicts of each sweep.
type paths struct {
	side   int
	shifts [MaxSide]uint8
	visit  func(path uint64)
	levels [MaxSide + 1][capacity]uint64
	tried  [maxBatch]uint16
	noted  verdicts
}

func (p *paths) sweep(stacks stacks, level, first, end, born int) (parents, children int) {
	stacks.copyUntried(p.tried[:], level, first, end)
	p.noted = verdicts{}
	parents, children = stacks.sweep(level, first, end, born, &p.noted)

	batch, below, shift := p.levels[level][first:end], &p.levels[level-1], p.shifts[p.side-level]%64
	kept := 0
	for from := 0; from < len(batch); from += 64 {
		for alive := binary.LittleEndian.Uint64(p.noted.alive[from/8:]); alive != 0; alive &= alive - 1 {
			i := from + bits.TrailingZeros64(alive)
			below[born] = batch[i] | uint64(bits.TrailingZeros16(p.tried[i]))<<shift
			born++
		}
		for more := binary.LittleEndian.Uint64(p.noted.more[from/8:]); more != 0; more &= more - 1 {
			batch[kept] = batch[from+bits.TrailingZeros64(more)]
			kept++
		}
	}
	if level == 2 {
		stacks.copyUntried(p.tried[:], 1, 0, children)
		for i, lastRow := range p.tried[:children] {
			p.visit(below[i] | uint64(bits.TrailingZeros16(lastRow))<<p.shifts[p.side-1])
		}
	}
	return parents, children
}
