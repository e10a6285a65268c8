package main

import (
	"encoding/binary"
	"fmt"
	"slices"
	"strings"
)

// A neonReg is a vector register: a real one below firstVirtual, and from there
// on a value that allocate finds one for. avo does this for amd64 only.
type neonReg int

const firstVirtual neonReg = 32

// neonCode collects the lines of one function.
type neonCode struct {
	lines  []neonLine
	values neonReg
}

// A neonLine is a format with a %d for each of its vector registers.
type neonLine struct {
	format    string
	registers []neonReg
}

func (c *neonCode) label(name string) { c.lines = append(c.lines, neonLine{format: "\n" + name + ":"}) }

func (c *neonCode) emit(format string, registers ...neonReg) {
	c.lines = append(c.lines, neonLine{"\t" + format, registers})
}

// into emits an instruction whose last register is a new value.
func (c *neonCode) into(format string, operands ...neonReg) neonReg {
	value := firstVirtual + c.values
	c.values++
	c.emit(format, append(operands, value)...)
	return value
}

// allocate returns the text, with each value in a register below limit from its
// first line to its last. That is enough because no value lives across a label.
func (c *neonCode) allocate(limit neonReg) string {
	lastUse := map[neonReg]int{}
	for i, line := range c.lines {
		for _, r := range line.registers {
			lastUse[r] = i
		}
	}
	holders := make([]neonReg, limit) // the value in each register, or 0
	var out strings.Builder
	for i, line := range c.lines {
		var numbers []any
		for _, r := range line.registers {
			number := int(r)
			if r >= firstVirtual {
				if !slices.Contains(holders, r) {
					holders[slices.IndexFunc(holders, func(held neonReg) bool { return held == 0 || lastUse[held] < i })] = r
				}
				number = slices.Index(holders, r)
			}
			numbers = append(numbers, number)
		}
		fmt.Fprintf(&out, line.format+"\n", numbers...)
	}
	return out.String()
}

func neonData(name string, content []byte) string {
	var out strings.Builder
	out.WriteString("\n")
	for i := 0; i < len(content); i += 8 {
		fmt.Fprintf(&out, "DATA %s<>+%d(SB)/8, $0x%016x\n", name, i, binary.LittleEndian.Uint64(content[i:]))
	}
	fmt.Fprintf(&out, "GLOBL %s<>(SB), RODATA|NOPTR, $%d\n", name, len(content))
	return out.String()
}
