package queensview

import (
	"fmt"
	"strconv"
	"strings"

	"example.com/luoshu.git/internal/draw"
	"example.com/luoshu.git/queens"
)

// Terminal colours, from the 256-colour palette.
const (
	lightCell = "\x1b[48;5;230m"
	darkCell  = "\x1b[48;5;152m"
	queenInk  = "\x1b[1;38;5;16m"
	faintInk  = "\x1b[22;38;5;246m"
	noColour  = "\x1b[0m"
)

// BoardLines draws a solution with its coordinates, or returns nil if the board
// is wider than the screen. Where room is short it leaves out the column numbers.
func (s Style) BoardLines(solution queens.Solution) []string {
	n := len(solution)
	digits := len(strconv.Itoa(n - 1 + s.First()))
	margin, cell := digits+1, digits+1
	if s.Colour {
		cell = max(cell, 3) // so that cells are about square, with the queen in the middle
	}
	var lines []string
	switch {
	case margin+n*cell <= s.width():
		var header strings.Builder
		for col := range n {
			header.WriteString(s.inCell(strconv.Itoa(col+s.First()), cell))
		}
		lines = append(lines, strings.Repeat(" ", margin)+strings.TrimRight(header.String(), " "))
	case margin+n*2 <= s.width():
		cell = 2
	default:
		return nil
	}
	for row := range n {
		lines = append(lines, fmt.Sprintf("%*d ", digits, row+s.First())+s.boardRow(solution, row, cell))
	}
	return lines
}

// boardRow draws one row, with each cell some columns wide.
func (s Style) boardRow(solution queens.Solution, row, width int) string {
	var line strings.Builder
	for col := range solution {
		symbol, ink := ".", faintInk
		if solution[row] == col {
			symbol, ink = "Q", queenInk
		}
		if s.Colour {
			line.WriteString([]string{lightCell, darkCell}[(row+col)%2] + ink)
		}
		line.WriteString(s.inCell(symbol, width))
	}
	if s.Colour {
		line.WriteString(noColour)
	}
	return line.String()
}

// inCell sets text to the right of a cell, or in the middle of a coloured one.
func (s Style) inCell(text string, width int) string {
	if s.Colour && len(text) < width {
		return fmt.Sprintf("%*s ", width-1, text)
	}
	return fmt.Sprintf("%*s", width, text)
}

// Figure returns a solution on its board, for package draw.
func (s Style) Figure(solution queens.Solution, caption string) draw.Board {
	figure := draw.Solution(solution, caption)
	figure.Given, figure.Blocked = draw.Cells(s.Board.Queens), draw.Cells(s.Board.Blocked)
	figure.Regions, figure.ZeroBased = s.Board.Regions, s.ZeroBased
	return figure
}
