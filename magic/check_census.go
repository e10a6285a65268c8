package magic

import "slices"

// A census says which numbers a square holds.
type census struct {
	times    []uint8 // how often each of 1..n² stands, at index number-1, counted up to 3
	strays   []int64 // the cells outside 1..n², ascending
	repeated []int64 // ascending
}

func takeCensus(s Square) census {
	c := census{times: make([]uint8, len(s)*len(s))}
	for _, row := range s {
		for _, value := range row {
			if c.isStray(value) {
				c.strays = append(c.strays, value)
			} else if c.times[value-1] < 3 {
				c.times[value-1]++
			}
		}
	}
	for i, times := range c.times {
		if times > 1 {
			c.repeated = append(c.repeated, int64(i)+1)
		}
	}
	c.strays = radixSorted(c.strays)
	for i := 1; i < len(c.strays); i++ {
		if c.strays[i] == c.strays[i-1] && (i == 1 || c.strays[i] != c.strays[i-2]) {
			c.repeated = append(c.repeated, c.strays[i])
		}
	}
	c.repeated = radixSorted(c.repeated)
	return c
}

func (c census) isStray(value int64) bool { return value < 1 || value > int64(len(c.times)) }
func (c census) isNormal() bool           { return len(c.strays) == 0 && len(c.repeated) == 0 }
func (c census) mostlyNormal() bool       { return 2*len(c.strays) < len(c.times) }

// count returns how often a number stands in the square, counted up to 3.
func (c census) count(value int64) int {
	if !c.isStray(value) {
		return int(c.times[value-1])
	}
	i, _ := slices.BinarySearch(c.strays, value)
	count := 0
	for count < 3 && i+count < len(c.strays) && c.strays[i+count] == value {
		count++
	}
	return count
}

func (c census) missing() []int64 {
	var missing []int64
	for i, times := range c.times {
		if times == 0 {
			missing = append(missing, int64(i)+1)
		}
	}
	return missing
}

// radixSorted sorts in linear time: by each byte of the distance from the
// least value in turn, lowest byte first. It overwrites its argument.
func radixSorted(values []int64) []int64 {
	if slices.IsSorted(values) {
		return values
	}
	least := slices.Min(values)
	span := uint64(slices.Max(values) - least)
	sorted := make([]int64, len(values))
	for shift := 0; span>>shift != 0; shift += 8 {
		digit := func(value int64) int { return int(uint8(uint64(value-least) >> shift)) }
		var next [257]int // where the next value with each digit goes
		for _, value := range values {
			next[digit(value)+1]++
		}
		for d := range 256 {
			next[d+1] += next[d]
		}
		for _, value := range values {
			sorted[next[digit(value)]] = value
			next[digit(value)]++
		}
		values, sorted = sorted, values
	}
	return values
}
