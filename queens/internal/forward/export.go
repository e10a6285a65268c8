package forward

import (
	"math/bits"
	"slices"

	"example.com/luoshu.git/queens/internal/frontier"
)

const (
	// minExportCells is where the kernel starts to repay the building of its table.
	minExportCells = 48
	// maxExportCells keeps a call of the kernel short, even where queens attack little.
	maxExportCells = 128
)

func (p *narrow) Export(board *frontier.SubBoard) bool {
	side := p.RowsLeft()
	if side > frontier.MaxSide {
		return false
	}
	if cells := p.state.countCommon(p.state)/p.required - side; cells < minExportCells || cells > maxExportCells {
		return false
	}
	// The free lines come family by family, and the kernel wants tight rows first.
	var buffer [maxFamilies * frontier.MaxSide]Line
	free := buffer[:0]
	for guard := range p.state.common(p.guards) {
		free = append(free, Line(guard))
	}
	rows, cols := free[:side], free[side:2*side]
	slices.SortStableFunc(rows, func(a, b Line) int {
		return bits.OnesCount64(p.openIn(a)) - bits.OnesCount64(p.openIn(b))
	})
	for col, line := range cols {
		for open := p.openIn(line); open != 0; open &= open - 1 {
			p.exportedCol[p.bitsOf[p.lowestCell(line, open)][Rows]] = uint8(col)
		}
	}
	board.Side = side
	for i := range rows {
		p.exportRow(board, rows, i)
	}
	return true
}

func (p *narrow) exportRow(board *frontier.SubBoard, rows []Line, i int) {
	row := rows[i]
	board.Open[i] = p.exportSet(row, p.openIn(row))
	for open := p.openIn(row); open != 0; open &= open - 1 {
		cell := p.lowestCell(row, open)
		col, attacks := p.exportedCol[p.bitsOf[cell][Rows]], p.attacks.at(cell)
		for j := i + 1; j < len(rows); j++ {
			later := rows[j]
			board.Safe[i][j][col] = ^(1<<col | p.exportSet(later, p.openIn(later)&attacks[later>>6]))
		}
	}
}

// exportSet turns some cells of a row into the kernel's columns.
func (p *narrow) exportSet(row Line, cells uint64) (cols uint16) {
	for ; cells != 0; cells &= cells - 1 {
		cols |= 1 << p.exportedCol[int(row&^63)+bits.TrailingZeros64(cells)]
	}
	return cols
}
