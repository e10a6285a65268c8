package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// sweepAVX512 takes 32 states per step. It needs VBMI2 and BITALG.
func sweepAVX512(level int) {
	s := beginSweep("AVX512", level)
	one, columnsLeft, zero := broadcastWord(1), broadcastWord(level-1), ZMM()
	Comment("Lanes past the end become states with nothing to try.")
	VPXORQ(zero, zero, zero)
	VMOVDQU64(zero, s.parent(0, s.end))

	s.loop(32, func() {
		Comment("Split the first row into its lowest column and the rest.")
		row, below, rest, column, more := ZMM(), ZMM(), ZMM(), ZMM(), K()
		VMOVDQU64(s.parent(0, s.next), row)
		VPSUBW(one, row, below)
		VPANDQ(row, below, rest)
		VPANDNQ(below, row, column)
		VPOPCNTW(column, column)
		VPTESTMW(rest, rest, more)
		compress(rest, more, s.parent(0, s.kept))

		Comment("Narrow each later row, and pack the parents that have more to try.")
		least, covered := row, ZMM()
		children := make([]reg.VecVirtual, level)
		for r := 1; r < level; r++ {
			parent, child := ZMM(), ZMM()
			VMOVDQU64(s.parent(r, s.next), parent)
			VBROADCASTI64X4(s.table(r), child)
			VPERMW(child, column, child)
			VPANDQ(parent, child, child)
			compress(parent, more, s.parent(r, s.kept))
			VPMINUW(child, least, least)
			if r == 1 {
				VMOVDQA64(child, covered)
			} else {
				VPORQ(child, covered, covered)
			}
			children[r] = child
		}

		Comment("Pack the children with no empty row and no lost column.")
		full, alive := K(), K()
		VPTESTMW(least, least, full)
		VPOPCNTW(covered, covered)
		VPCMPEQW(columnsLeft, covered, full, alive)
		for r := 1; r < level && s.storesChildren(); r++ {
			compress(children[r], alive, s.child(r, s.born))
		}
		advanceByMask(s.kept, more)
		advanceByMask(s.born, alive)
	})
}

func broadcastWord(value int) reg.VecVirtual {
	scalar, vector := GP32(), ZMM()
	MOVL(U32(value), scalar)
	VPBROADCASTW(scalar, vector)
	return vector
}

// compress stores the chosen lanes side by side, and overwrites the vector. It
// goes through a register, since compressing into memory is very slow on Zen 4,
// and merges into its source, since zeroing waits on the old destination there.
func compress(vector reg.VecVirtual, chosen reg.OpmaskVirtual, to Mem) {
	VPCOMPRESSW(vector, chosen, vector)
	VMOVDQU64(vector, to)
}

func advanceByMask(index reg.Register, mask reg.OpmaskVirtual) {
	bits := GP64()
	KMOVD(mask, bits.As32())
	advance(index, bits)
}
