package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

type vec = reg.VecVirtual

// An amd64Kernel is one of the two instruction sets.
type amd64Kernel interface {
	lanewise[vec]
	lanes() int
	// begin sets up the registers that stay for the whole sweep.
	begin(s *sweep)
	// pack appends the chosen lanes of some rows to a stack, and advances its
	// top. The verdict is the address of the mask that chooses them.
	pack(verdict Mem, top reg.Register, rows []move)
}

// A move takes one row of a step to its place on a stack.
type move struct {
	from Mem
	to   func(index reg.Register) Mem
}

// A sweep holds the registers of the function being written.
type sweep struct {
	parents, children, table reg.Register
	next, end, kept, born    reg.Register // indexes of states
	held, heldBefore         reg.Register // the scratch rows of this step and the last
	verdicts                 reg.Register // the scratch memory, moved on a step at a time
}

// writeSweepAMD64 writes a function of the type frontier.vectorSweep.
//
// Each turn of its loop tries one step and then packs the step before. Where a
// store goes depends on the trial, and a load may have to wait until that is
// known; a step apart, it always is.
func writeSweepAMD64(name string, level int, kernel amd64Kernel) {
	TEXT(sweepName(name, level), NOSPLIT, "func"+sweepSignature(levelType, scratchType))
	argument := func(name string) reg.Register { return Load(Param(name), GP64()) }
	s := &sweep{
		parents: argument("parents"), children: argument("children"), table: argument("safe"),
		next: argument("first"), end: argument("end"), kept: argument("first"), born: argument("born"),
		held: argument("scratch"), heldBefore: argument("scratch"), verdicts: argument("scratch"),
	}
	ADDQ(U32(stepBytes), s.heldBefore)
	kernel.begin(s)

	Label("try")
	trial(kernel, level)
	Comment("The first step has none before it to pack.")
	CMPQ(s.verdicts, s.held)
	JEQ(LabelRef("advance"))

	Label("pack")
	lanes := kernel.lanes()
	parents, children := s.moves(level, lanes)
	kernel.pack(Mem{Base: s.verdicts, Disp: moreOffset - lanes/8}, s.kept, parents)
	kernel.pack(Mem{Base: s.verdicts, Disp: aliveOffset - lanes/8}, s.born, children)
	CMPQ(s.next, s.end)
	JGE(LabelRef("done"))

	Label("advance")
	XCHGQ(s.held, s.heldBefore)
	ADDQ(U8(lanes/8), s.verdicts)
	ADDQ(U8(lanes), s.next)
	CMPQ(s.next, s.end)
	JLT(LabelRef("try"))
	JMP(LabelRef("pack"))

	Label("done")
	Store(s.kept, Return("kept"))
	Store(s.born, Return("bornAfter"))
	VZEROUPPER()
	RET()
}

// moves lists the rows of the step before, for the parents' stack and the children's.
func (s *sweep) moves(level, lanes int) (parents, children []move) {
	onto := func(stack reg.Register, row int) func(reg.Register) Mem {
		return func(index reg.Register) Mem { return Mem{Base: stack, Index: index, Scale: 2, Disp: row * rowBytes} }
	}
	held := func(row int) Mem { return Mem{Base: s.heldBefore, Disp: row * vectorBytes} }
	parents = []move{{held(0), onto(s.parents, 0)}}
	for r := 1; r < level; r++ {
		parents = append(parents, move{s.parentAt(r, s.next).Offset(-2 * lanes), onto(s.parents, r)})
		children = append(children, move{held(r), onto(s.children, r-1)})
	}
	return parents, children
}

func (s *sweep) parentAt(row int, index reg.Register) Mem {
	return Mem{Base: s.parents, Index: index, Scale: 2, Disp: row * rowBytes}
}

func (s *sweep) tableAt(row int) Mem { return Mem{Base: s.table, Disp: row * tableBytes} }

func (s *sweep) heldAt(row int) Mem { return Mem{Base: s.held, Disp: row * vectorBytes} }

func (s *sweep) moreAt() Mem { return Mem{Base: s.verdicts, Disp: moreOffset} }

func (s *sweep) aliveAt() Mem { return Mem{Base: s.verdicts, Disp: aliveOffset} }

// apply writes a three-operand instruction into a fresh register. Go's assembler
// takes the operands of a op b in the order b, a.
func apply(instruction func(...Op), fresh func() vec, a, b Op) vec {
	result := fresh()
	instruction(b, a, result)
	return result
}
