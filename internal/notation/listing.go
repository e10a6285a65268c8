package notation

import (
	"cmp"
	"slices"

	"example.com/luoshu.git/internal/i18n"
)

// A Listing is the placements of one input, all for a board of one size.
type Listing struct {
	N       int
	Reading i18n.Message // how it was read, as a whole sentence

	drafts   []draft
	base     int64
	byColumn bool
}

// Len returns the number of placements, which is at least 1.
func (l *Listing) Len() int { return len(l.drafts) }

// isVacant reports whether an entry of a list says that its row has no queen.
func (l *Listing) isVacant(value int64) bool {
	return value == -1 || value == l.base-1 || isSymbol(value)
}

// At returns placement i. It is made anew each time, so that a long listing stays small.
func (l *Listing) At(i int) Placement {
	d := l.drafts[i]
	p := Placement{N: l.N, Line: int(d.line)}
	if d.isList() && !l.byColumn && len(d.values) == l.N && !slices.ContainsFunc(d.values, l.isVacant) {
		p.Columns = make([]int, l.N)
		for r, value := range d.values {
			p.Columns[r] = position(value - l.base)
		}
		return p
	}
	if d.form >= drawnForm {
		p.N = int(d.size)
	}
	p.Cells = l.cells(d)
	for r, cell := range p.Cells {
		if cell.Row != r || len(p.Cells) != p.N {
			return p
		}
	}
	for _, cell := range p.Cells {
		p.Columns = append(p.Columns, cell.Col)
	}
	p.Cells = nil
	return p
}

// position keeps a value that is far off any board from overflowing an int.
func position(value int64) int { return int(min(max(value, -MaxSize), 2*MaxSize)) }

// cells returns the queens of a draft, row by row.
func (l *Listing) cells(d draft) []Cell {
	cells := make([]Cell, 0, d.queens())
	for i := range d.queens() {
		var row, col int64
		switch {
		case d.isList() && l.isVacant(d.values[i]):
			continue
		case d.isList():
			row, col = int64(i), d.values[i]-l.base
		case d.form == chessForm:
			row, col = int64(l.N)-d.values[2*i], d.values[2*i+1]-1
		case d.form >= drawnForm:
			row, col = d.values[2*i], d.values[2*i+1]
		default:
			row, col = d.values[2*i]-l.base, d.values[2*i+1]-l.base
		}
		if d.form == swappedForm || l.byColumn && d.form <= pairsForm {
			row, col = col, row
		}
		cells = append(cells, Cell{position(row), position(col)})
	}
	slices.SortFunc(cells, func(a, b Cell) int { return cmp.Or(cmp.Compare(a.Row, b.Row), cmp.Compare(a.Col, b.Col)) })
	return cells
}

func (l *Listing) sizeOf(d draft) int {
	if d.isList() || d.form >= drawnForm {
		return cmp.Or(int(d.size), d.queens())
	}
	reach := min(slices.Max(d.values), MaxSize+1)
	if d.form != chessForm {
		reach += 1 - l.base
	}
	return max(int(d.size), int(max(reach, 1)))
}
