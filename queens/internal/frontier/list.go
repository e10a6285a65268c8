package frontier

import (
	"context"
	"math/bits"
)

// A Lister finds the completions themselves. It runs the portable kernel,
// whose states remember their columns. It serves one goroutine at a time.
type Lister struct {
	counter Counter
	stacks  portableStacks
}

// NewLister returns a lister.
func NewLister() *Lister {
	l := new(Lister)
	l.counter = Counter{stacks: &l.stacks, batch: maxBatch}
	return l
}

// List calls visit with the column of each row, for every completion, in no
// particular order. The slice is valid only during the call.
func (l *Lister) List(ctx context.Context, board *SubBoard, visit func(columns []uint8)) error {
	columns := make([]uint8, board.Side)
	l.stacks.found = func(rows packedRows) {
		for row := range columns {
			columns[row] = uint8(bits.TrailingZeros16(rows.lane(uint(board.Side - 1 - row))))
		}
		visit(columns)
	}
	count, err := l.counter.Count(ctx, board)
	if board.Side < 2 && count == 1 { // too small to be swept
		visit(columns)
	}
	return err
}
