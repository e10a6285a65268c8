package notation

import (
	"io"
	"slices"

	"example.com/luoshu.git/internal/i18n"
)

// maxSparseOrder bounds a square or board whose empty cells are not written out.
const maxSparseOrder = 3000

// ReadPuzzle reads one square with blanks. A written 0 is a value and not
// marked in Blank: the caller knows whether it can be one.
func ReadPuzzle(r io.Reader) (Grid, error) {
	s, err := readSheet(r, puzzles)
	if err != nil {
		return Grid{}, err
	}
	g, err := s.puzzle()
	if err != nil {
		return Grid{}, err
	}
	for _, row := range g.Cells {
		blank := make([]bool, len(row))
		for c, cell := range row {
			if isSymbol(cell) {
				row[c], blank[c] = 0, true
			}
		}
		g.Blank = append(g.Blank, blank)
	}
	return g, nil
}

func (s *sheet) puzzle() (Grid, error) {
	if s.isEntryList() {
		return s.entries()
	}
	if square, notes := s.framed(); square != nil {
		how := i18n.M("read.asTable", "Order", len(square))
		return Grid{Cells: square, Line: s.line(0), Reading: notes.sentence(how)}, nil
	}
	s.dropTrailingEmpties()
	grids, err := s.squares()
	if err != nil {
		return Grid{}, err
	}
	if len(grids) > 1 {
		return Grid{}, i18n.M("read.several", "Line", grids[1].Line)
	}
	return grids[0], nil
}

// framed reads the input as one table with empty cells, or returns nil.
func (s *sheet) framed() ([][]int64, notes) {
	from := 0
	for i := range s.rows { // empty rows above a title are no part of it
		if s.has(i, afterNote) && (i == 0 || allEmpty(s.span(from, i))) {
			from = i
		} else if s.has(i, afterNote) {
			return nil, nil
		}
	}
	if len(s.rows) == 0 || !slices.ContainsFunc(s.rows[from:], func(r row) bool { return r.traits&loose != 0 }) {
		return nil, nil
	}
	rows, notes := s.grid(from, len(s.rows)), s.notes
	if square := peel(rows, &notes); square != nil {
		return square, notes
	}
	if !slices.Contains(s.cells, emptyCell) || slices.Contains(s.cells, blankCell) {
		return nil, nil // its blanks are written out, so a short row is a mistake
	}
	return squareUp(rows), notes
}

// dropTrailingEmpties removes what separators at the ends of rows left behind.
func (s *sheet) dropTrailingEmpties() {
	var kept sheet
	var pending trait
	for i, r := range s.rows {
		r.traits |= pending
		cells := s.row(i)
		for len(cells) > 0 && cells[len(cells)-1] == emptyCell {
			cells = cells[:len(cells)-1]
		}
		if pending = r.traits&afterNote | afterGap; len(cells) > 0 {
			pending = 0
			kept.cells = append(kept.cells, cells...)
			r.end = uint32(len(kept.cells))
			kept.rows = append(kept.rows, r)
		}
	}
	s.cells, s.rows = kept.cells, kept.rows
}

// squareUp makes a square of a table whose empty cells at the edges may have
// been added or lost: it pads short rows, and drops empty edges on the longer
// side. It returns nil if no square comes of that.
func squareUp(rows [][]int64) [][]int64 {
	width := len(slices.MaxFunc(rows, func(a, b []int64) int { return len(a) - len(b) }))
	if max(width, len(rows)) > maxSparseOrder {
		return nil
	}
	left, ragged := 0, !allAsWide(rows, width)
	for width-left > len(rows) && allEmpty(column(rows, width-1)) {
		width--
	}
	for width-left > len(rows) && allEmpty(column(rows, left)) {
		left++
	}
	for len(rows) > width && allEmpty(rows[len(rows)-1]) {
		rows = rows[:len(rows)-1]
	}
	for len(rows) > width && allEmpty(rows[0]) {
		rows = rows[1:]
	}
	if width-left > len(rows) || width-left < len(rows) && !ragged {
		return nil
	}
	square := make([][]int64, len(rows))
	for r, row := range rows {
		square[r] = slices.Repeat([]int64{emptyCell}, len(rows))
		copy(square[r], row[min(left, len(row)):])
	}
	return square
}

// isEntryList recognises CSPLib's form: the order and the number of entries,
// then "row column value" for each.
func (s *sheet) isEntryList() bool {
	if len(s.rows) == 0 || len(s.cells) < 2 || s.width(0) > 2 || slices.ContainsFunc(s.cells, isSymbol) {
		return false
	}
	if s.width(0) == 1 {
		return s.width(1) == 1 && s.cells[1] > 0 && s.cells[1] == int64(len(s.rows)-2) && s.width(2) == 3
	}
	order, entries := s.cells[0], s.cells[1]
	switch {
	case len(s.rows) == 1:
		return entries == 0
	case order == 3 && entries == 3: // or the shape of a square, unless each row starts with a cell of it
		return len(s.rows) == 4 && allAsWide(s.grid(1, 4), 3) && !hasCellBeyond(crop(s.grid(1, 4), 0, 2), 3)
	}
	// Two rows of three after a short one are more likely a square that lacks a number.
	return s.width(1) == 3 && (len(s.rows) != 3 || entries == 2)
}

func (s *sheet) entries() (Grid, error) {
	n, announced, first := s.cells[0], s.cells[1], 3-s.width(0)
	if n < 1 || n > maxSparseOrder {
		return Grid{}, i18n.M("read.entryOrder", "Line", s.line(0), "Limit", maxSparseOrder)
	}
	if int64(len(s.rows)-first) != announced {
		return Grid{}, i18n.M("read.entryCount", "Line", s.line(0), "Announced", announced, "Found", len(s.rows)-first)
	}
	square := slices.Collect(slices.Chunk(slices.Repeat([]int64{blankCell}, int(n*n)), int(n)))
	for i := first; i < len(s.rows); i++ {
		entry := s.row(i)
		if len(entry) != 3 || min(entry[0], entry[1]) < 1 || max(entry[0], entry[1]) > n {
			return Grid{}, i18n.M("read.entry", "Line", s.line(i), "Order", n)
		}
		cell := &square[entry[0]-1][entry[1]-1]
		if *cell != blankCell && *cell != entry[2] {
			return Grid{}, i18n.M("read.entryTwice", "Line", s.line(i), "Row", entry[0], "Col", entry[1], "Value", *cell)
		}
		*cell = entry[2]
	}
	return Grid{Cells: square, Line: s.line(0), Reading: s.notes.sentence(i18n.M("read.asEntries"))}, nil
}
