package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// A sweep holds the arguments of the function being written, in registers.
type sweep struct {
	level                   int
	parents, children, safe reg.Register
	next, end, kept, born   reg.Register // indexes of states
}

// beginSweep starts a function of the type frontier.vectorSweep.
func beginSweep(kernel string, level int) sweep {
	TEXT(sweepName(kernel, level), NOSPLIT, sweepType())
	Pragma("noescape")
	argument := func(name string) reg.Register { return Load(Param(name), GP64()) }
	return sweep{
		level:   level,
		parents: argument("parents"), children: argument("children"), safe: argument("safe"),
		next: argument("first"), end: argument("end"), kept: argument("first"), born: argument("born"),
	}
}

// loop writes the steps over the batch, and the return.
func (s sweep) loop(lanes uint8, step func()) {
	Label("step")
	step()
	ADDQ(U8(lanes), s.next)
	CMPQ(s.next, s.end)
	JLT(LabelRef("step"))
	Store(s.kept, Return("kept"))
	Store(s.born, Return("bornAfter"))
	VZEROUPPER()
	RET()
}

// parent addresses a row of the parents' level, from the state at index.
func (s sweep) parent(row int, index reg.Register) Mem {
	return Mem{Base: s.parents, Index: index, Scale: 2, Disp: row * rowBytes}
}

// child addresses the place on the level below for a parent's row.
func (s sweep) child(row int, index reg.Register) Mem {
	return Mem{Base: s.children, Index: index, Scale: 2, Disp: (row - 1) * rowBytes}
}

// table addresses the masks for a later row, one per column.
func (s sweep) table(row int) Mem { return Mem{Base: s.safe, Disp: row * tableBytes} }

// storesChildren is false on level 2, where a living child is a solution.
func (s sweep) storesChildren() bool { return s.level > 2 }

// advance adds the number of bits in a 32-bit mask to an index.
func advance(index reg.Register, mask reg.GPVirtual) {
	POPCNTL(mask.As32(), mask.As32())
	ADDQ(mask, index)
}
