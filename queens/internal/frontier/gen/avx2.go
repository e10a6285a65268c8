package main

import (
	"encoding/binary"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// deBruijn times a single bit has different top four bits for each of the 16.
const deBruijn = 0x09AF

type avx2Constants struct {
	zero, minusOne, deBruijn, spreadHighByte, offsetOfSlot, lowHalf, highHalf Mem
	// packing[m] is the byte shuffle that moves the lanes chosen by the 8-bit mask m to the front.
	packing Mem
}

func declareAVX2Constants() avx2Constants {
	var spread, offsets [16]byte
	for i := range 16 {
		spread[i] = byte(i | 1)
		offsets[uint16(deBruijn)<<i>>12] = byte(2 * i)
	}
	return avx2Constants{
		zero:           words("zero", 0),
		minusOne:       words("minusOne", 0xFFFF),
		deBruijn:       words("deBruijn", deBruijn),
		spreadHighByte: data("spreadHighByte", append(spread[:], spread[:]...)),
		offsetOfSlot:   data("offsetOfSlot", append(offsets[:], offsets[:]...)),
		lowHalf:        words("lowHalf", 0x7170),
		highHalf:       words("highHalf", 0xF1F0),
		packing:        data("packing", packingShuffles()),
	}
}

func words(name string, value uint16) Mem {
	var content []byte
	for range 16 {
		content = binary.LittleEndian.AppendUint16(content, value)
	}
	return data(name, content)
}

func data(name string, content []byte) Mem {
	symbol := GLOBL(name, RODATA|NOPTR)
	for i := 0; i < len(content); i += 8 {
		DATA(i, U64(binary.LittleEndian.Uint64(content[i:])))
	}
	return symbol
}

// avx2 takes 16 states per step.
type avx2 struct {
	*sweep
	avx2Constants
	shuffles  reg.Register // the address of packing
	low, high vec          // see aim
}

func (*avx2) lanes() int { return 16 }

func (x *avx2) begin(s *sweep) {
	x.sweep, x.shuffles = s, GP64()
	LEAQ(x.packing, x.shuffles)
	Comment("Lanes past the end become states with nothing to try.")
	VMOVDQU(x.load(x.zero), s.parentAt(0, s.end))
}

func (x *avx2) load(from Mem) vec {
	v := YMM()
	VMOVDQU(from, v)
	return v
}

func (x *avx2) parentRow(row int) vec { return x.load(x.parentAt(row, x.next)) }
func (x *avx2) hold(row int, v vec)   { VMOVDQU(v, x.heldAt(row)) }

// aim makes the byte shuffles that fetch each lane's word from the low and the
// high half of a table. The one for the wrong half has its top bits set, and so
// fetches zero.
func (x *avx2) aim(bit vec) {
	slot := apply(VPMULLW, YMM, bit, x.deBruijn)
	VPSRLW(U8(4), slot, slot)
	VPSHUFB(x.spreadHighByte, slot, slot)
	offset := apply(VPSHUFB, YMM, x.load(x.offsetOfSlot), slot)
	x.low, x.high = apply(VPADDB, YMM, offset, x.lowHalf), apply(VPADDB, YMM, offset, x.highHalf)
}

func (x *avx2) safe(row int) vec {
	low, high := YMM(), YMM()
	VBROADCASTI128(x.tableAt(row), low)
	VBROADCASTI128(x.tableAt(row).Offset(16), high)
	return x.or(apply(VPSHUFB, YMM, low, x.low), apply(VPSHUFB, YMM, high, x.high))
}

func (*avx2) and(a, b vec) vec      { return apply(variadic(VPAND), YMM, a, b) }
func (*avx2) andNot(a, b vec) vec   { return apply(variadic(VPANDN), YMM, b, a) }
func (*avx2) or(a, b vec) vec       { return apply(variadic(VPOR), YMM, a, b) }
func (*avx2) xor(a, b vec) vec      { return apply(variadic(VPXOR), YMM, a, b) }
func (*avx2) add(a, b vec) vec      { return apply(VPADDW, YMM, a, b) }
func (*avx2) min(a, b vec) vec      { return apply(VPMINUW, YMM, a, b) }
func (x *avx2) decrement(a vec) vec { return apply(VPADDW, YMM, a, x.minusOne) }
func (x *avx2) isZero(a vec) vec    { return apply(VPCMPEQW, YMM, a, x.zero) }

func (x *avx2) whereZero(test, a vec) vec { return x.and(x.isZero(test), a) }

func variadic(instruction func(b, a, result Op)) func(...Op) {
	return func(operands ...Op) { instruction(operands[0], operands[1], operands[2]) }
}

func (x *avx2) judge(rest, nonzero, zero vec) {
	alive := x.andNot(x.isZero(zero), x.isZero(nonzero))
	// Narrowing works within halves, so the quarters have to be put in order.
	flags, mask := apply(VPACKSSWB, YMM, x.isZero(rest), alive), GP32()
	VPERMQ(U8(0b11_01_10_00), flags, flags)
	VPMOVMSKB(flags, mask)
	XORL(U32(0xFFFF), mask)
	MOVW(mask.As16(), x.moreAt())
	SHRL(U8(16), mask)
	MOVW(mask.As16(), x.aliveAt())
}

// pack stores a half at a time, since byte shuffles do not cross halves.
func (x *avx2) pack(verdict Mem, top reg.Register, rows []move) {
	low, high, shuffle := GP64(), GP64(), YMM()
	MOVBLZX(verdict, low.As32())
	MOVBLZX(verdict.Offset(1), high.As32())
	ADDL(low.As32(), low.As32())
	ADDL(high.As32(), high.As32())
	VMOVDQU(Mem{Base: x.shuffles, Index: low, Scale: 8}, shuffle.AsX())
	VINSERTI128(U8(1), Mem{Base: x.shuffles, Index: high, Scale: 8}, shuffle, shuffle)
	POPCNTL(low.As32(), low.As32())
	POPCNTL(high.As32(), high.As32())
	middle := low
	ADDQ(top, middle)
	for _, row := range rows {
		v := apply(VPSHUFB, YMM, x.load(row.from), shuffle)
		VMOVDQU(v.AsX(), row.to(top))
		VEXTRACTI128(U8(1), v, row.to(middle))
	}
	LEAQ(Mem{Base: middle, Index: high, Scale: 1}, top)
}
