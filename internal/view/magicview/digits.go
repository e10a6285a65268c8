package magicview

import (
	"encoding/binary"
	"math/bits"
	"strconv"
)

// Turning numbers into text is nearly all the cost of a large square. Working
// on eight digits at once in a machine word is faster than strconv: see
// BenchmarkAppendNumber.

const asciiZeros = 0x3030303030303030

// appendNumber is strconv.AppendInt in base 10.
func appendNumber(text []byte, v int64) []byte {
	switch {
	case v <= 0:
		return strconv.AppendInt(text, v, 10)
	case v >= 1e8:
		return binary.LittleEndian.AppendUint64(appendNumber(text, v/1e8), eightDigits(uint64(v%1e8))|asciiZeros)
	}
	digits := eightDigits(uint64(v))
	leadingZeros := bits.TrailingZeros64(digits) / 8
	text = binary.LittleEndian.AppendUint64(text, (digits|asciiZeros)>>(8*leadingZeros))
	return text[:len(text)-leadingZeros]
}

// eightDigits returns the digits of v < 1e8, one in each byte, the first in the
// lowest. It halves v into lanes of four digits, then two, then one; each
// multiplication and shift divides every lane by 100 or by 10.
func eightDigits(v uint64) uint64 {
	fours := v/10000 | v%10000<<32
	hundreds := fours * 10486 >> 20 & 0x0000007f_0000007f
	twos := hundreds | (fours-100*hundreds)<<16
	tens := twos * 103 >> 10 & 0x000f_000f_000f_000f
	return tens | (twos-10*tens)<<8
}

// appendPadded right-aligns v in width columns.
func appendPadded(text []byte, v int64, width int) []byte {
	var scratch [32]byte
	digits := appendNumber(scratch[:0], v)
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
