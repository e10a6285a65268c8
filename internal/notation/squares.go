package notation

import (
	"io"
	"strings"

	"example.com/luoshu.git/internal/i18n"
)

// ReadSquares reads one square, or each square of a transcript.
func ReadSquares(r io.Reader) ([]Grid, error) {
	grids, err := readGrids(r)
	for _, g := range grids {
		if len(g.Cells) != len(g.Cells[0]) {
			return nil, i18n.M("read.notSquare", "Line", g.Line, "Rows", len(g.Cells), "Columns", len(g.Cells[0]))
		}
	}
	return grids, err
}

// ReadPuzzle reads one square with blanks. A written 0 is a value and not
// marked in Blank: the caller knows whether it can be one.
func ReadPuzzle(r io.Reader) (Grid, error) {
	grids, err := ReadSquares(r)
	if err != nil {
		return Grid{}, err
	}
	return grids[0], nil
}

// ReadBlock reads one rectangle of numbers, exactly as it is written.
func ReadBlock(r io.Reader) (Grid, error) {
	grids, err := readGrids(r)
	if err != nil {
		return Grid{}, err
	}
	return grids[0], nil
}

func readGrids(r io.Reader) ([]Grid, error) {
	text, err := Decode(r)
	if err != nil {
		return nil, err
	}
	var grids []Grid
	open := false
	for i, line := range strings.Split(Normalise(text), "\n") {
		fields := strings.Fields(strings.ReplaceAll(line, ",", " "))
		if len(fields) == 0 {
			open = false
			continue
		}
		if !open {
			grids, open = append(grids, Grid{Line: i + 1, Reading: i18n.M("read.asRows")}), true
		}
		values, blank := make([]int64, len(fields)), make([]bool, len(fields))
		for c, field := range fields {
			value, ok := Int64(field)
			values[c], blank[c] = value, !ok
		}
		g := &grids[len(grids)-1]
		if len(g.Cells) > 0 && len(values) != len(g.Cells[0]) {
			return nil, i18n.M("read.ragged", "Line", i+1, "Count", len(values), "Others", len(g.Cells[0]))
		}
		g.Cells, g.Blank = append(g.Cells, values), append(g.Blank, blank)
	}
	if len(grids) == 0 {
		return nil, i18n.M("read.empty")
	}
	return grids, nil
}
