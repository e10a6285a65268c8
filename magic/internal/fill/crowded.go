package fill

import (
	"cmp"
	"slices"
)

// Crowded returns some lines that together need more of the large numbers than
// there are, or more of the small ones. It returns nil if it finds none.
//
// Backtracking looks at one line at a time, and would take for ever to see that.
func (s *Search) Crowded() []int {
	if !s.SumKnown || s.blanks == 0 {
		return nil
	}
	var open []int
	for k, l := range s.lines {
		if l.blanks > 0 {
			open = append(open, k)
		}
	}
	average := func(k int) float64 { return float64(s.need(&s.lines[k])) / float64(s.lines[k].blanks) }
	slices.SortStableFunc(open, func(a, b int) int { return cmp.Compare(average(a), average(b)) })
	low, high := make([]int64, s.blanks+1), make([]int64, s.blanks+1)
	s.stock.extremes(low, high)
	for range 2 {
		if count := s.firstCrowd(open, low, high); count > 0 {
			return slices.Sorted(slices.Values(open[:count]))
		}
		slices.Reverse(open)
	}
	return nil
}

// firstCrowd returns how many of the lines, from the first, are together out of reach, or 0.
func (s *state) firstCrowd(lines []int, low, high []int64) int {
	var need int64
	var blanksOn [4]int // how many blanks lie on more than so many of the lines
	crossings := make([]uint8, len(s.Cells))
	for count, k := range lines {
		l := &s.lines[k]
		need += s.need(l)
		for i := range s.Order {
			if cell := l.Cell(i); s.Blank[cell] {
				blanksOn[crossings[cell]]++
				crossings[cell]++
			}
		}
		var least, most int64
		for _, blanks := range blanksOn {
			least, most = least+low[blanks], most+high[blanks]
		}
		if need < least || need > most {
			return count + 1
		}
	}
	return 0
}
