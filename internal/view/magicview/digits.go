package magicview

import (
	"encoding/binary"
	"slices"
	"strconv"
	"sync"
)

// Turning numbers into text is nearly all the cost of a large square. Looking
// digits up in fours and writing them in eights is several times faster than
// strconv: see BenchmarkAppendNumbers.

// A digitTable has the text of 0000 to 9999, the first digit in the lowest byte.
type digitTable [10000]uint32

var fourDigits = sync.OnceValue(func() *digitTable {
	var table digitTable
	for v := range uint32(len(table)) {
		table[v] = 0x30303030 | v/1000 | v/100%10<<8 | v/10%10<<16 | v%10<<24
	}
	return &table
})

// eight returns the text of v < 1e8, with leading zeros.
func (t *digitTable) eight(v uint32) uint64 {
	high := v / 10000
	return uint64(t[high]) | uint64(t[v-10000*high])<<32
}

// appendNumbers appends each number in decimal, and a comma after each.
func appendNumbers(text []byte, numbers []int64, comma byte) []byte {
	const longest = len("-9223372036854775808,")
	table, at := fourDigits(), len(text)
	text = slices.Grow(text, longest*len(numbers))
	text = text[:cap(text)]
	for _, v := range numbers {
		room := text[at : at+longest : at+longest]
		var length int
		switch {
		case v >= 1e7 && v < 1e8:
			length = putLast(room, table.eight(uint32(v)), 8)
		case v > 0 && v < 1e7:
			length = putLast(room, table.eight(uint32(v)), lengthOf(v))
		case v > 0 && v < 1e16:
			length = putLast(room, table.eight(uint32(v/1e8)), lengthOf(v/1e8))
			length += putLast(room[length:], table.eight(uint32(v%1e8)), 8)
		default:
			length = len(strconv.AppendInt(room[:0], v, 10))
		}
		room[length] = comma
		at += length + 1
	}
	return text[:at]
}

// putLast writes the last few of eight digits, and returns how many.
func putLast(room []byte, digits uint64, length int) int {
	binary.LittleEndian.PutUint64(room, digits>>(-8*length&63))
	return length
}

// lengthOf counts the digits of 0 < v < 1e8. It branches rather than computes,
// so that the processor can guess where the next number goes and start on it.
func lengthOf(v int64) int {
	length := 1
	if v >= 1e4 {
		length, v = length+4, v/1e4
	}
	switch {
	case v >= 1e3:
		return length + 3
	case v >= 1e2:
		return length + 2
	case v >= 1e1:
		return length + 1
	}
	return length
}

// appendPadded right-aligns v in width columns.
func appendPadded(text []byte, v int64, width int) []byte {
	var scratch [32]byte
	digits := appendNumbers(scratch[:0], []int64{v}, ' ')
	digits = digits[:len(digits)-1]
	for range width - len(digits) {
		text = append(text, ' ')
	}
	return append(text, digits...)
}

// widthOf returns the columns that the longest of the numbers takes.
func widthOf(numbers ...int64) int {
	var least, greatest int64
	for _, v := range numbers {
		least, greatest = min(least, v), max(greatest, v)
	}
	return max(len(strconv.FormatInt(least, 10)), len(strconv.FormatInt(greatest, 10)))
}
