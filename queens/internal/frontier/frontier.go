// Package frontier counts the ways to complete a sub-board of at most 16 x 16.
// It knows open cells and a table of what closes them, not queens, so the one
// kernel serves every board size, rule and condition.
//
// The search is depth-first over batches. Level R is a stack of states with R
// rows left, a state being the open columns of each of those rows. A sweep
// takes the top batch of a level and tries the lowest untried column of each
// state's first row:
//
//   - the child's rows are the parent's, less what the choice closes;
//   - the child dies if a row is empty, or if its rows plainly cannot share out
//     the columns; how hard a kernel looks for that changes only its speed;
//   - living children are packed onto the level below, and parents with columns
//     left to try are packed in place.
//
// No branch depends on the data, so a sweep handles a whole vector of states
// per step. Only the sweep differs between kernels.
package frontier

import (
	"context"
	"math/bits"
)

// MaxSide is the size of the largest sub-board: a row is one uint16.
const MaxSide = 16

// A SubBoard asks for one column in each of its rows, which are filled in
// order. It has as many columns as rows.
type SubBoard struct {
	// Safe[r][later][c] is the set of columns that stay open in a later row
	// once row r takes column c. It never holds c itself.
	// It comes first, so that no entry straddles two cache lines.
	Safe [MaxSide][MaxSide][MaxSide]uint16
	// Open[r] is the set of columns that row r may take.
	Open [MaxSide]uint16
	Side int
}

const (
	// maxBatch is the number of states per sweep: enough to hide the cost of a
	// call, few enough that two levels stay in the first-level cache.
	maxBatch = 512
	// maxLanes is the widest vector. A sweep may write that far past a stack's top.
	maxLanes = 32
	// capacity is the room on each level. A level is swept until it holds less
	// than a batch before the level above is swept again, and one sweep adds at
	// most a batch, so a level holds under two batches. One vector more takes what
	// a sweep writes past the top, and two more spread the rows over the cache.
	capacity = 2*maxBatch + 3*maxLanes

	// sweepsPerPoll makes cancellation take effect within a millisecond or so.
	sweepsPerPoll = 256
)

// stacks hold the states of every level, in the layout that a kernel wants.
type stacks interface {
	// load makes the sub-board the only state of level board.Side.
	load(board *SubBoard)
	// sweep tries one column for each of the states first..end-1 of a level,
	// and adds the children to the level below from index born. It returns the
	// new sizes of both, and sets the verdicts if they are not nil. A child of
	// level 2 is a completion.
	sweep(level, first, end, born int, noted *verdicts) (parents, children int)
	// copyUntried gives the columns that the first row of some states has yet to try.
	copyUntried(to []uint16, level, first, end int)
}

// verdicts say what a sweep made of each state of its batch, a bit for each.
type verdicts = struct {
	more  [maxBatch / 8]byte // it has further columns to try
	alive [maxBatch / 8]byte // its child lives
}

// A Counter counts completions with one kernel. It holds under a megabyte of
// stacks, and serves one goroutine at a time.
type Counter struct {
	stacks stacks
	batch  int
	size   [MaxSide + 1]int
	found  uint64
	sweeps uint

	listing bool
	paths   *paths // made for the first listing
}

// NewCounter returns a counter for a kernel, which must be [Kernel.Available].
func NewCounter(kernel Kernel) *Counter {
	return &Counter{stacks: kernel.newStacks(), batch: maxBatch}
}

// Count returns the number of completions of the sub-board. It is at most 16!,
// well inside a uint64.
func (c *Counter) Count(ctx context.Context, board *SubBoard) (uint64, error) {
	switch board.Side {
	case 0:
		return 1, nil
	case 1:
		return uint64(bits.OnesCount16(board.Open[0])), nil
	}
	c.stacks.load(board)
	c.size, c.found = [MaxSide + 1]int{}, 0
	c.size[board.Side] = 1

	// The levels above top are empty. The top level is swept down to nothing,
	// and each one under it only while it fills a batch.
	for top, level := board.Side, board.Side; top >= 2; {
		switch {
		case c.size[level] >= c.batch, level == top && c.size[level] > 0:
			c.sweep(level)
			level = max(level-1, 2)
			if c.sweeps++; c.sweeps%sweepsPerPoll == 0 && ctx.Err() != nil {
				return 0, ctx.Err()
			}
		case level == top:
			top--
			level = top
		default:
			level++
		}
	}
	return c.found, nil
}

func (c *Counter) sweep(level int) {
	end := c.size[level]
	first := max(end-c.batch, 0)
	if aligned := (first + maxLanes - 1) &^ (maxLanes - 1); aligned < end {
		first = aligned // so that no vector straddles two cache lines
	}
	if c.size[level-1]+end-first >= 2*c.batch {
		// Assembly checks no bounds, and an overrun would miscount in silence.
		panic("frontier: a level would outgrow its stack")
	}
	var parents, children int
	if !c.listing {
		parents, children = c.stacks.sweep(level, first, end, c.size[level-1], nil)
	} else {
		parents, children = c.paths.sweep(c.stacks, level, first, end, c.size[level-1])
	}
	c.size[level] = parents
	if level == 2 {
		c.found += uint64(children)
	} else {
		c.size[level-1] = children
	}
}
