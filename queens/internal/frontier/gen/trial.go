package main

// lanewise is what a trial needs from an instruction set. A V is a vector
// register of 16-bit lanes, one lane per state. Each operation writes a fresh
// register, and leaves its operands as they are.
type lanewise[V any] interface {
	// parentRow loads a row of the step's states.
	parentRow(row int) V
	// aim prepares safe for the single bit in each lane.
	aim(bit V)
	// safe looks up the columns of a later row that the aimed columns leave open.
	safe(row int) V
	// hold stores a row in the scratch memory, until it is packed.
	hold(row int, v V)
	// judge notes the verdicts. A state has more to try where rest is not zero.
	// Its child lives where nonzero is not zero and zero is.
	judge(rest, nonzero, zero V)

	and(a, b V) V
	andNot(a, b V) V // a &^ b
	or(a, b V) V
	xor(a, b V) V
	add(a, b V) V
	min(a, b V) V
	decrement(a V) V
	// whereZero is a where test is zero, and zero elsewhere.
	whereZero(test, a V) V
}

// Looking for forced rows pays only on the levels where many rows are forced.
const forcedFrom, forcedTo = 6, 8

// trial tries the lowest column of each state's first row. It holds what is
// left of that row as row 0, and the child's rows from row 1, and judges both.
//
// Beyond forward checking, it narrows the child's first row by two cheap rules,
// which between them spare about a quarter of all tries:
//
//   - a column that no later row can take is needed in this one;
//   - a later row with one open column is forced, and no other row may take that column.
func trial[V any](x lanewise[V], level int) {
	withoutLowest := func(set V) V { return x.and(set, x.decrement(set)) }
	row := x.parentRow(0)
	rest := withoutLowest(row)
	bit := x.xor(row, rest)
	x.hold(0, rest)
	x.aim(bit)

	least, taken := bit, bit // an empty first row is a lane past the end
	free := fold[V]{op: x.or}
	forced, forcedSum := fold[V]{op: x.or}, fold[V]{op: x.add}
	for r := level - 1; r >= 2; r-- {
		parent := x.parentRow(r)
		child := x.and(parent, x.safe(r))
		x.hold(r, child)
		free.take(parent)
		least, taken = x.min(least, child), x.or(taken, child)
		if level >= forcedFrom && level <= forcedTo {
			single := x.whereZero(withoutLowest(child), child)
			forced.take(single)
			forcedSum.take(single)
		}
	}

	parent := x.parentRow(1)
	free.take(parent)
	next := x.and(parent, x.safe(1))
	needed := x.andNot(free.value, taken)
	next = x.or(x.and(next, needed), x.whereZero(needed, next))
	conflict := withoutLowest(needed) // one row cannot take two columns
	if forced.started {
		next = x.andNot(next, forced.value)
		// A sum of single bits differs from their union only if two are the same.
		conflict = x.or(conflict, x.xor(forced.value, forcedSum.value))
	}
	x.hold(1, next)
	x.judge(rest, x.min(least, next), conflict)
}

// A fold combines vectors as they come, with no instruction for the first.
type fold[V any] struct {
	op      func(a, b V) V
	value   V
	started bool
}

func (f *fold[V]) take(v V) {
	if f.started {
		v = f.op(f.value, v)
	}
	f.value, f.started = v, true
}
