package main

import (
	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// avx512 takes 32 states per step. It needs BW, VBMI2 and BITALG.
type avx512 struct {
	*sweep
	minusOne, column vec
}

func (*avx512) lanes() int { return 32 }

func (x *avx512) begin(s *sweep) {
	x.sweep, x.minusOne = s, ZMM()
	Comment("Lanes past the end become states with nothing to try.")
	VPXORQ(x.minusOne, x.minusOne, x.minusOne)
	VMOVDQU64(x.minusOne, s.parentAt(0, s.end))
	VPTERNLOGQ(U8(0xFF), x.minusOne, x.minusOne, x.minusOne)
}

func (x *avx512) load(from Mem) vec {
	v := ZMM()
	VMOVDQU64(from, v)
	return v
}

func (x *avx512) parentRow(row int) vec { return x.load(x.parentAt(row, x.next)) }
func (x *avx512) hold(row int, v vec)   { VMOVDQU64(v, x.heldAt(row)) }

func (x *avx512) aim(bit vec) {
	x.column = x.decrement(bit)
	VPOPCNTW(x.column, x.column)
}

func (x *avx512) safe(row int) vec {
	table := ZMM()
	VBROADCASTI64X4(x.tableAt(row), table)
	return apply(VPERMW, ZMM, x.column, table)
}

func (*avx512) and(a, b vec) vec      { return apply(VPANDQ, ZMM, a, b) }
func (*avx512) andNot(a, b vec) vec   { return apply(VPANDNQ, ZMM, b, a) }
func (*avx512) or(a, b vec) vec       { return apply(VPORQ, ZMM, a, b) }
func (*avx512) xor(a, b vec) vec      { return apply(VPXORQ, ZMM, a, b) }
func (*avx512) add(a, b vec) vec      { return apply(VPADDW, ZMM, a, b) }
func (*avx512) min(a, b vec) vec      { return apply(VPMINUW, ZMM, a, b) }
func (x *avx512) decrement(a vec) vec { return x.add(a, x.minusOne) }

func (*avx512) whereZero(test, a vec) vec {
	zero, result := K(), ZMM()
	VPTESTNMW(test, test, zero)
	VMOVDQU16_Z(a, zero, result)
	return result
}

func (x *avx512) judge(rest, nonzero, zero vec) {
	more, full, alive := K(), K(), K()
	VPTESTMW(rest, rest, more)
	VPTESTMW(nonzero, nonzero, full)
	VPTESTNMW(zero, zero, full, alive)
	KMOVD(more, x.moreAt())
	KMOVD(alive, x.aliveAt())
}

// pack goes through a register, since compressing into memory is very slow on
// Zen 4, and merges into its source, since zeroing there waits for the old
// value of the destination.
func (x *avx512) pack(verdict Mem, top reg.Register, rows []move) {
	chosen, count := K(), GP64()
	KMOVD(verdict, chosen)
	POPCNTL(verdict, count.As32())
	for _, row := range rows {
		v := x.load(row.from)
		VPCOMPRESSW(v, chosen, v)
		VMOVDQU64(v, row.to(top))
	}
	ADDQ(count, top)
}
