// Package fill completes a magic square from a finite stock of numbers, by
// backtracking.
//
// At each step it looks at every line. A line with one blank decides that
// blank. A line whose missing sum is more or less than its blanks can reach,
// or that no two free numbers make, ends the branch. Otherwise the search
// branches on a cell of the line with the fewest blanks, and first tries the
// numbers that keep that cell's lines near their average.
package fill

import (
	"slices"

	"example.com/luoshu.git/magic/internal/grid"
)

// A Problem is a square to complete. Its sums must be far from overflow.
type Problem struct {
	Order   int
	Cells   []int64 // row by row; 0 where blank
	Blank   []bool
	Numbers []int64 // for the blanks: rising, and at least as many

	// If the sum is not known, the first line to be filled sets it.
	Sum      int64
	SumKnown bool
}

// A line is the running account of a row, column or diagonal.
type line struct {
	grid.Run
	total  int64 // of its filled cells
	blanks int
}

// A state is a problem part way to its solution.
type state struct {
	Problem
	stock     stock
	lines     []line
	through   [][]int // the lines through each cell
	blanks    int
	sumSetAt  int     // how many blanks were left when a full line set the sum; -1 if none did
	low, high []int64 // the least and the most that so many free numbers add up to
}

func newState(p Problem) *state {
	n := p.Order
	p.Cells, p.Blank = slices.Clone(p.Cells), slices.Clone(p.Blank)
	s := &state{Problem: p, stock: newStock(p.Numbers), sumSetAt: -1}
	s.low, s.high = make([]int64, n+1), make([]int64, n+1)
	s.lines, s.through = make([]line, grid.LineCount(n)), make([][]int, n*n)
	for i := range s.lines {
		s.lines[i] = line{Run: grid.Line(n, i)}
	}
	buffer := make([]int, 0, len(s.lines)*n)
	for cell, blank := range p.Blank {
		s.through[cell] = grid.AppendLinesThrough(buffer, n, cell)
		buffer = s.through[cell][len(s.through[cell]):]
		for _, i := range s.through[cell] {
			if s.lines[i].total += p.Cells[cell]; blank {
				s.lines[i].blanks++
			}
		}
		if blank {
			s.blanks++
		}
	}
	return s
}

// put fills a cell with the stock's i-th number, and reports whether every
// line that this finishes has the right sum. Either way, take undoes it.
func (s *state) put(cell, i int) bool {
	value, right := s.Numbers[i], true
	s.stock.flip(i)
	s.Cells[cell], s.Blank[cell] = value, false
	s.blanks--
	for _, k := range s.through[cell] {
		l := &s.lines[k]
		l.total += value
		l.blanks--
		if l.blanks == 0 {
			if !s.SumKnown {
				s.Sum, s.SumKnown, s.sumSetAt = l.total, true, s.blanks
			}
			right = right && l.total == s.Sum
		}
	}
	return right
}

func (s *state) take(cell, i int) {
	if s.sumSetAt == s.blanks {
		s.SumKnown, s.sumSetAt = false, -1
	}
	s.stock.flip(i)
	s.Blank[cell] = true
	s.blanks++
	for _, k := range s.through[cell] {
		s.lines[k].total -= s.Numbers[i]
		s.lines[k].blanks++
	}
}

// need returns what the line's blanks must add up to.
func (s *state) need(l *line) int64 { return s.Sum - l.total }
