package queensview

import (
	"fmt"
	"strings"

	"example.com/luoshu.git/queens"
)

// PositionsLine gives a solution's positions, and says how to read them.
func (s Style) PositionsLine(solution queens.Solution) string {
	return s.positionsLabel() + strings.Trim(fmt.Sprint(s.Positions(solution)), "[]")
}

// SmallBoardLines draws a solution without coordinates, two columns to a cell.
func (s Style) SmallBoardLines(solution queens.Solution) []string {
	lines := make([]string, len(solution))
	for row := range lines {
		lines[row] = s.boardRow(solution, row, 2)
	}
	return lines
}
