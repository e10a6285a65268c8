package main

import (
	"encoding/binary"

	. "github.com/mmcloughlin/avo/build"
	. "github.com/mmcloughlin/avo/operand"
	"github.com/mmcloughlin/avo/reg"
)

// deBruijn times a single bit has different top four bits for each of the 16.
const deBruijn = 0x09AF

// residentChildren is how many rows of the children fit in registers until
// they are packed. The others wait in memory.
const residentChildren = 7

type avx2Constants struct {
	zero, deBruijn, spreadHighByte, offsetOfSlot, lowHalf, highHalf Mem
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

// sweepAVX2 takes 16 states per step.
func sweepAVX2(level int, c avx2Constants) {
	s := beginSweep("AVX2", level)
	packing, zero := GP64(), YMM()
	LEAQ(c.packing, packing)
	Comment("Lanes past the end become states with nothing to try.")
	VPXOR(zero, zero, zero)
	VMOVDQU(zero, s.parent(0, s.end))

	s.loop(16, func() {
		Comment("Split the first row into its lowest column and the rest.")
		row, bit, rest, done := YMM(), YMM(), YMM(), YMM()
		VMOVDQU(s.parent(0, s.next), row)
		VPXOR(bit, bit, bit)
		VPSUBW(row, bit, bit)
		VPAND(row, bit, bit)
		VPXOR(row, bit, rest)
		VPCMPEQW(c.zero, rest, done)
		more := newPacker(done, true, packing, s.kept)
		more.store(rest, s.parent, 0)
		low, high := tableIndexes(bit, c)

		Comment("Narrow each later row, and pack the parents that have more to try.")
		least, lost, covered := row, bit, YMM()
		VMOVDQA(bit, covered)
		children := make([]Op, level)
		for r := 1; r < level; r++ {
			parent, child := YMM(), lookUp(s.table(r), low, high)
			VMOVDQU(s.parent(r, s.next), parent)
			VPAND(parent, child, child)
			VPOR(parent, lost, lost)
			more.store(parent, s.parent, r)
			VPOR(child, covered, covered)
			VPMINUW(child, least, least)
			children[r] = child
			if r < level-residentChildren {
				children[r] = s.spill(r)
				VMOVDQU(child, children[r])
			}
		}
		more.advance()

		Comment("Pack the children with no empty row and no lost column.")
		VPCMPEQW(c.zero, least, least)
		VPCMPEQW(lost, covered, covered)
		VPANDN(covered, least, covered)
		alive := newPacker(covered, false, packing, s.born)
		for r := 1; r < level && s.storesChildren(); r++ {
			alive.store(inRegister(children[r]), s.child, r)
		}
		alive.advance()
	})
}

// spill addresses room for one vector in the last row of the level below,
// which no child reaches.
func (s sweep) spill(row int) Mem {
	return Mem{Base: s.children, Disp: (maxSide-1)*rowBytes + 32*row}
}

func inRegister(operand Op) reg.VecVirtual {
	vector, ok := operand.(reg.VecVirtual)
	if !ok {
		vector = YMM()
		VMOVDQU(operand, vector)
	}
	return vector
}

// tableIndexes turns each lane's single bit into the byte shuffles that fetch
// its column's word from the low and the high half of a table. The shuffle for
// the wrong half has its top bits set, and so fetches zero.
func tableIndexes(bit reg.VecVirtual, c avx2Constants) (low, high reg.VecVirtual) {
	low, high = YMM(), YMM()
	VPMULLW(c.deBruijn, bit, low)
	VPSRLW(U8(4), low, low)
	VPSHUFB(c.spreadHighByte, low, low)
	VMOVDQU(c.offsetOfSlot, high)
	VPSHUFB(low, high, high)
	VPADDB(c.lowHalf, high, low)
	VPADDB(c.highHalf, high, high)
	return low, high
}

func lookUp(table Mem, low, high reg.VecVirtual) reg.VecVirtual {
	fromLow, fromHigh := YMM(), YMM()
	VBROADCASTI128(table, fromLow)
	VBROADCASTI128(table.Offset(16), fromHigh)
	VPSHUFB(low, fromLow, fromLow)
	VPSHUFB(high, fromHigh, fromHigh)
	VPOR(fromHigh, fromLow, fromLow)
	return fromLow
}

// A packer stores the chosen lanes of vectors side by side, a half at a time.
type packer struct {
	shuffle    reg.VecVirtual
	at, highAt reg.Register // the indexes where the two halves go
	highMask   reg.GPVirtual
}

// newPacker chooses the lanes of flags that are all ones, or the others if inverted.
func newPacker(flags reg.VecVirtual, inverted bool, packing, at reg.Register) packer {
	lowMask, highMask := GP64(), GP64()
	VPACKSSWB(flags, flags, flags)
	VPMOVMSKB(flags, highMask.As32())
	if inverted {
		NOTL(highMask.As32())
	}
	MOVBLZX(highMask.As8(), lowMask.As32())
	SHRL(U8(24), highMask.As32())
	ADDL(lowMask.As32(), lowMask.As32())
	ADDL(highMask.As32(), highMask.As32())

	shuffle := YMM()
	VMOVDQU(Mem{Base: packing, Index: lowMask, Scale: 8}, shuffle.AsX())
	VINSERTI128(U8(1), Mem{Base: packing, Index: highMask, Scale: 8}, shuffle, shuffle)
	POPCNTL(lowMask.As32(), lowMask.As32())
	ADDQ(at, lowMask)
	return packer{shuffle: shuffle, at: at, highAt: lowMask, highMask: highMask}
}

// store overwrites the vector.
func (p packer) store(vector reg.VecVirtual, address func(row int, index reg.Register) Mem, row int) {
	VPSHUFB(p.shuffle, vector, vector)
	VMOVDQU(vector.AsX(), address(row, p.at))
	VEXTRACTI128(U8(1), vector, address(row, p.highAt))
}

// advance moves the packer's index past the lanes that it stored.
func (p packer) advance() {
	MOVQ(p.highAt, p.at)
	advance(p.at, p.highMask)
}
