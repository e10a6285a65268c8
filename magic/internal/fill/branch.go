package fill

import (
	"math"
	"slices"
)

// A branch is a cell, and the range of the stock that is worth trying in it.
// The zero branch is a dead end.
type branch struct {
	cell     int
	from, to int
}

// nextBranch decides where to go on. There must be a blank.
func (s *state) nextBranch() branch {
	if !s.SumKnown {
		return branch{s.busiestBlank(s.fullestLine()), 0, len(s.Numbers)}
	}
	mostBlanks := 0
	for k := range s.lines {
		l := &s.lines[k]
		if l.blanks == 1 {
			return s.forcedBranch(l)
		}
		mostBlanks = max(mostBlanks, l.blanks)
	}
	s.stock.extremes(s.low[:mostBlanks+1], s.high[:mostBlanks+1])
	l := s.tightestLine()
	if l == nil {
		return branch{}
	}
	return s.reachableBranch(s.busiestBlank(l))
}

func (s *state) forcedBranch(l *line) branch {
	i, free := s.stock.find(s.need(l))
	if !free {
		return branch{}
	}
	cell := l.First
	for !s.Blank[cell] {
		cell += l.Stride
	}
	return branch{cell, i, i + 1}
}

func (s *state) fullestLine() (fullest *line) {
	for k := range s.lines {
		if l := &s.lines[k]; l.blanks > 0 && (fullest == nil || l.blanks < fullest.blanks) {
			fullest = l
		}
	}
	return fullest
}

// manyPairs is where counting the ways to fill two blanks stops being of use.
const manyPairs = 16

// tightestLine returns the line with the fewest blanks and, among those, the
// least room. It returns nil if some line cannot be filled.
func (s *state) tightestLine() (tightest *line) {
	var leastRoom int64
	for k := range s.lines {
		l := &s.lines[k]
		if l.blanks == 0 {
			continue
		}
		need := s.need(l)
		room := min(need-s.low[l.blanks], s.high[l.blanks]-need) + 1
		if room > 0 && l.blanks == 2 {
			room = int64(s.stock.pairs(need, s.high[1], manyPairs))
		}
		if room <= 0 {
			return nil
		}
		if tightest == nil || l.blanks < tightest.blanks || l.blanks == tightest.blanks && room < leastRoom {
			tightest, leastRoom = l, room
		}
	}
	return tightest
}

// busiestBlank returns the blank of the line whose lines are nearest to full.
func (s *state) busiestBlank(l *line) (busiest int) {
	most := 0
	for i := range s.Order {
		cell := l.Cell(i)
		if !s.Blank[cell] {
			continue
		}
		pressure := 0
		for _, k := range s.through[cell] {
			pressure += 1 + 1<<20>>min(s.lines[k].blanks, 20)
		}
		if pressure > most {
			busiest, most = cell, pressure
		}
	}
	return busiest
}

// reachableBranch limits a cell to the numbers that leave each of its lines
// within reach of its sum.
func (s *state) reachableBranch(cell int) branch {
	least, most := int64(math.MinInt64), int64(math.MaxInt64)
	for _, k := range s.through[cell] {
		l := &s.lines[k]
		least = max(least, s.need(l)-s.high[l.blanks-1])
		most = min(most, s.need(l)-s.low[l.blanks-1])
	}
	return branch{cell, s.stock.rank(least), s.stock.rank(most + 1)}
}

// ideal returns the number that would leave the cell's lines nearest to needing
// just the average from their other blanks.
func (s *state) ideal(cell int) int64 {
	if !s.SumKnown {
		return s.typical()
	}
	average := s.Sum / int64(s.Order)
	var sum, weights float64
	for _, k := range s.through[cell] {
		l := &s.lines[k]
		others := int64(l.blanks - 1)
		sum += float64(s.need(l)-others*average) / float64(others)
		weights += 1 / float64(others)
	}
	return int64(sum / weights)
}

// typical returns a number like those in the square, or else a small one.
func (s *state) typical() int64 {
	if cell := slices.Index(s.Blank, false); cell >= 0 {
		return s.Cells[cell]
	}
	return s.Numbers[min(s.stock.rank(0)+len(s.Cells)/2, len(s.Numbers)-1)]
}
