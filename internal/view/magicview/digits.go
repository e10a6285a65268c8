package magicview

import (
	"encoding/binary"
	"slices"
	"strconv"
)

// Turning numbers into text is nearly all the cost of a large square. Working
// on eight digits at once in a machine word is faster than strconv: see
// BenchmarkAppendNumbers.

const asciiZeros = 0x3030303030303030

// appendNumbers appends each number in decimal, and a comma after each.
func appendNumbers(text []byte, numbers []int64, comma byte) []byte {
	const longest = len("-9223372036854775808,")
	at := len(text)
	text = slices.Grow(text, longest*len(numbers))
	text = text[:cap(text)]
	for _, v := range numbers {
		switch {
		case v > 0 && v < 1e8:
			at += putShort(text[at:], eightDigits(uint32(v)), lengthOf(v))
		case v > 0 && v < 1e16:
			at += putShort(text[at:], eightDigits(uint32(v/1e8)), lengthOf(v/1e8))
			binary.LittleEndian.PutUint64(text[at:], eightDigits(uint32(v%1e8))|asciiZeros)
			at += 8
		default:
			at = len(strconv.AppendInt(text[:at], v, 10))
		}
		text[at] = comma
		at++
	}
	return text[:at]
}

// putShort writes the last few of eight digits, and returns how many.
func putShort(text []byte, digits uint64, length int) int {
	binary.LittleEndian.PutUint64(text, (digits|asciiZeros)>>(-8*length&63))
	return length
}

// lengthOf counts the digits of 0 < v < 1e8. It branches rather than computes,
// so that the processor can guess where the next number goes and start on it.
func lengthOf(v int64) int {
	length := 8
	for least := int64(1e7); v < least; least /= 10 {
		length--
	}
	return length
}

// eightDigits returns the digits of v < 1e8, one in each byte, the first in the
// lowest. It halves v into lanes of four digits, then two, then one; each
// multiplication and shift divides every lane by 100 or by 10.
func eightDigits(v uint32) uint64 {
	high := v / 10000
	fours := uint64(high) | uint64(v-10000*high)<<32
	hundreds := fours * 10486 >> 20 & 0x0000007f_0000007f
	twos := hundreds | (fours-100*hundreds)<<16
	tens := twos * 103 >> 10 & 0x000f_000f_000f_000f
	return tens | (twos-10*tens)<<8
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
