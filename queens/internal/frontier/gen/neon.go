package main

import (
	"fmt"
	"math/bits"
	"strings"
)

// The general registers of a NEON sweep. Unlike on amd64 the tops of the stacks
// are addresses, since a load has room for an offset or an index but not both.
const (
	neonParents    = "R0"
	neonChildren   = "R1"
	neonTable      = "R2"
	neonHeld       = "R3" // the scratch rows of this step
	neonHeldBefore = "R4" // and of the last
	neonVerdicts   = "R5"
	neonNext       = "R6" // the first row of this step's states
	neonBefore     = "R7" // and of the last's
	neonEnd        = "R8"
	neonKept       = "R9"
	neonBorn       = "R10"
	neonPacking    = "R11"
	neonMask       = "R12"
	neonAddress    = "R13"
)

// The vector registers with one job. The lower ones are handed out as needed.
const (
	neonMoreWeights  neonReg = 25 + iota // 1, 2, 4 ... 128
	neonAliveWeights                     // the same, a byte higher
	neonSecondByte                       // 0x0100
	neonZero
	neonMinusOne
	neonTableLow // a look-up needs its two table registers side by side
	neonTableHigh
)

const neonLanes = 8

// neon takes 8 states per step. Its loop is that of writeSweepAMD64.
type neon struct {
	neonCode
	index neonReg // see aim
}

// neonFile returns the assembly of every level.
func neonFile() string {
	var out strings.Builder
	out.WriteString(generatedHeader + "#include \"textflag.h\"\n")
	weights := make([]byte, 32)
	counts := make([]byte, 256)
	for lane := range neonLanes {
		weights[2*lane], weights[16+2*lane+1] = 1<<lane, 1<<lane
	}
	for mask := range counts {
		counts[mask] = byte(2 * bits.OnesCount8(uint8(mask)))
	}
	out.WriteString(neonData("weights", weights))
	out.WriteString("\n// For each mask a shuffle, and after them all, the bytes that each keeps.")
	out.WriteString(neonData("packing", append(packingShuffles(), counts...)))
	for level := 2; level <= maxSide; level++ {
		out.WriteString(new(neon).sweep(level))
	}
	return out.String()
}

func (x *neon) sweep(level int) string {
	x.begin()
	x.label("try")
	trial(x, level)
	x.emit("// The first step has none before it to pack.")
	x.emit("CMP " + neonVerdicts + ", " + neonHeld)
	x.emit("BEQ advance")

	x.label("pack")
	x.pack(moreOffset, neonKept, level, func(row int) string {
		if row == 0 {
			return at(neonHeldBefore, 0)
		}
		return at(neonBefore, row*rowBytes)
	})
	x.pack(aliveOffset, neonBorn, level-1, func(row int) string { return at(neonHeldBefore, (row+1)*vectorBytes) })
	x.emit("CMP " + neonEnd + ", " + neonNext)
	x.emit("BHS done")

	x.label("advance")
	x.emit("MOVD " + neonHeld + ", " + neonAddress)
	x.emit("MOVD " + neonHeldBefore + ", " + neonHeld)
	x.emit("MOVD " + neonAddress + ", " + neonHeldBefore)
	x.emit("ADD $1, " + neonVerdicts)
	x.emit("MOVD " + neonNext + ", " + neonBefore)
	x.emit(fmt.Sprintf("ADD $%d, %s", 2*neonLanes, neonNext))
	x.emit("CMP " + neonEnd + ", " + neonNext)
	x.emit("BLO try")
	x.emit("B pack")

	x.label("done")
	x.returnIndex(neonKept, neonParents, "kept+56(FP)")
	x.returnIndex(neonBorn, neonChildren, "bornAfter+64(FP)")
	x.emit("RET")
	return fmt.Sprintf("\nTEXT ·%s(SB), NOSPLIT, $0-72\n%s", sweepName("NEON", level), x.allocate(neonMoreWeights))
}

func at(base string, offset int) string { return fmt.Sprintf("%d(%s)", offset, base) }

func (x *neon) begin() {
	x.emit("MOVD parents+0(FP), " + neonParents)
	x.emit("MOVD children+8(FP), " + neonChildren)
	x.emit("MOVD safe+16(FP), " + neonTable)
	x.emit("MOVD scratch+24(FP), " + neonHeld)
	x.loadAddress("first+32(FP)", neonParents, neonNext)
	x.loadAddress("end+40(FP)", neonParents, neonEnd)
	x.loadAddress("born+48(FP)", neonChildren, neonBorn)
	x.emit("MOVD " + neonNext + ", " + neonKept)
	x.emit("MOVD " + neonHeld + ", " + neonVerdicts)
	x.emit(fmt.Sprintf("ADD $%d, %s, %s", stepBytes, neonHeld, neonHeldBefore))
	x.emit("MOVD $packing<>(SB), " + neonPacking)
	x.emit("MOVD $weights<>(SB), " + neonAddress)
	x.emit("FLDPQ ("+neonAddress+"), (F%d, F%d)", neonMoreWeights, neonAliveWeights)
	x.emit("MOVD $0x0100, " + neonMask)
	x.emit("VDUP "+neonMask+", V%d.H8", neonSecondByte)
	x.emit("VMOVI $0, V%d.B16", neonZero)
	x.emit("VMOVI $255, V%d.B16", neonMinusOne)
	x.emit("// Lanes past the end become states with nothing to try.")
	x.emit("FMOVQ F%d, ("+neonEnd+")", neonZero)
}

func (x *neon) loadAddress(index, stack, to string) {
	x.emit("MOVD " + index + ", " + to)
	x.emit("ADD " + to + "<<1, " + stack + ", " + to)
}

func (x *neon) returnIndex(top, stack, result string) {
	x.emit("SUB " + stack + ", " + top)
	x.emit("LSR $1, " + top)
	x.emit("MOVD " + top + ", " + result)
}

func (x *neon) load(from string) neonReg { return x.into("FMOVQ " + from + ", F%d") }

func (x *neon) parentRow(row int) neonReg { return x.load(at(neonNext, row*rowBytes)) }
func (x *neon) hold(row int, v neonReg)   { x.emit("FMOVQ F%d, "+at(neonHeld, row*vectorBytes), v) }

// aim makes the byte indexes 2c and 2c+1 of each lane's column c. It counts the
// bits below c in each byte, and adds the two bytes both ways round.
func (x *neon) aim(bit neonReg) {
	counts := x.into("VCNT V%d.B16, V%d.B16", x.decrement(bit))
	column := x.add(counts, x.into("VREV16 V%d.B16, V%d.B16", counts))
	x.index = x.add(x.add(column, column), neonSecondByte)
}

func (x *neon) safe(row int) neonReg {
	x.emit("FLDPQ "+at(neonTable, row*tableBytes)+", (F%d, F%d)", neonTableLow, neonTableHigh)
	return x.into("VTBL V%d.B16, [V%d.B16, V%d.B16], V%d.B16", x.index, neonTableLow, neonTableHigh)
}

func (x *neon) onBits(op string, a, b neonReg) neonReg {
	return x.into(op+" V%d.B16, V%d.B16, V%d.B16", b, a)
}

func (x *neon) onLanes(op string, a, b neonReg) neonReg {
	return x.into(op+" V%d.H8, V%d.H8, V%d.H8", b, a)
}

func (x *neon) and(a, b neonReg) neonReg    { return x.onBits("VAND", a, b) }
func (x *neon) andNot(a, b neonReg) neonReg { return x.xor(a, x.and(a, b)) } // Go's assembler lacks BIC
func (x *neon) or(a, b neonReg) neonReg     { return x.onBits("VORR", a, b) }
func (x *neon) xor(a, b neonReg) neonReg    { return x.onBits("VEOR", a, b) }
func (x *neon) add(a, b neonReg) neonReg    { return x.onLanes("VADD", a, b) }
func (x *neon) min(a, b neonReg) neonReg    { return x.onLanes("VUMIN", a, b) }
func (x *neon) decrement(a neonReg) neonReg { return x.add(a, neonMinusOne) }

func (x *neon) whereZero(test, a neonReg) neonReg {
	return x.and(x.onLanes("VCMEQ", test, neonZero), a)
}

// judge gives each lane's flag its own bit, and adds across the vector.
func (x *neon) judge(rest, nonzero, zero neonReg) {
	more := x.and(x.onLanes("VCMTST", rest, rest), neonMoreWeights)
	alive := x.whereZero(zero, x.and(x.onLanes("VCMTST", nonzero, nonzero), neonAliveWeights))
	x.emit("VMOV V%d.H[0], "+neonMask, x.into("VADDV V%d.H8, V%d", x.or(more, alive)))
	x.emit("MOVB " + neonMask + ", " + at(neonVerdicts, moreOffset))
	x.emit("LSR $8, " + neonMask)
	x.emit("MOVB " + neonMask + ", " + at(neonVerdicts, aliveOffset))
}

// pack appends the lanes that the last step's verdict chose to a stack.
func (x *neon) pack(verdictOffset int, top string, rows int, from func(row int) string) {
	x.emit("MOVBU " + at(neonVerdicts, verdictOffset-1) + ", " + neonMask)
	x.emit("ADD " + neonMask + "<<4, " + neonPacking + ", " + neonAddress)
	shuffle := x.load(at(neonAddress, 0))
	for row := range rows {
		packed := x.into("VTBL V%d.B16, [V%d.B16], V%d.B16", shuffle, x.load(from(row)))
		x.emit("FMOVQ F%d, "+at(top, row*rowBytes), packed)
	}
	x.emit("ADD " + neonMask + ", " + neonPacking + ", " + neonAddress)
	x.emit("ADD $4096, " + neonAddress)
	x.emit("MOVBU (" + neonAddress + "), " + neonMask)
	x.emit("ADD " + neonMask + ", " + top)
}
