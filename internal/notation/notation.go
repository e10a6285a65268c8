// Package notation reads boards, squares and tables in whatever form people
// paste or save them.
//
// Reading goes through the same stages whatever the form:
//
//	decode     bytes or a workbook to text          decode.go, workbook.go
//	normalise  look-alike characters to ASCII       normalise.go
//	unwrap     HTML, LaTeX, JSON and R to rows      markup.go, calls.go
//	redraw     pictures to cells that are apart     redraw.go
//	split      text to rows, and rows to cells      split.go, scan.go, cells.go, picture.go, chess.go, pairs.go
//	unlabel    drop headings, labels and sums       labels.go, border.go, groups.go, remarks.go
//	interpret  rows to squares or placements        squares.go, puzzle.go, queens.go, lists.go, boards.go, listing.go
//
// Every error is an [i18n.Message] that names the line, and every result says
// how the text was read.
package notation

import "example.com/luoshu.git/internal/i18n"

// A Grid is a square or a rectangle of numbers.
type Grid struct {
	Cells   [][]int64    // row by row; a blank is 0
	Blank   [][]bool     // which cells were written as blanks; set by ReadPuzzle only
	Line    int          // where it starts in the input, from 1
	Reading i18n.Message // how it was read, as a whole sentence
}

// A Cell is a place on a board, from 0.
type Cell struct{ Row, Col int }

// A Placement is some queens on a board. It need not be a solution, and in a
// listing of several its queens may even be off the board.
type Placement struct {
	N       int
	Columns []int  // the column of each row, if every row has exactly one queen
	Cells   []Cell // otherwise the queens, row by row
	Line    int    // where it starts in the input, from 1
}

// Options settle what the text of a placement leaves open.
type Options struct {
	ZeroBased bool   // positions count from 0
	OneBased  bool   // positions count from 1
	ByColumn  bool   // a list gives the row of each column, and a pair is (column, row)
	Size      int    // the size of the board; 0 takes it from the text
	Symbol    string // the queen's symbol in a picture; "" works it out
}

// A Row is one row of a table.
type Row struct {
	Line  int // in the file or the sheet, from 1
	Cells []string
}

// A Table is a sheet of a workbook, or a CSV or TSV file.
type Table struct {
	Name string // of the sheet; empty for a text file
	Rows []Row

	top, left int // the rows and columns of a sheet before its used cells
}
