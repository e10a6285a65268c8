package notation

import (
	"cmp"
	"slices"

	"example.com/luoshu.git/internal/i18n"
)

// A border is what surrounds a square: labels above and to the left, sums to
// the right and below. Each is 1 if present.
type border struct{ top, left, right, bottom int }

// borders lists every border, the fullest first. A side counts only if its
// numbers bear it out, so the fullest that fits explains the most. Of two as
// full, sums come first: a row of cells counts up more easily than it adds up.
var borders = func() []border {
	var all []border
	for bits := range 16 {
		all = append(all, border{bits & 1, bits >> 1 & 1, bits >> 2 & 1, bits >> 3})
	}
	sides := func(b border) int { return b.top + b.left + b.right + b.bottom }
	slices.SortStableFunc(all, func(a, b border) int {
		return cmp.Or(sides(b)-sides(a), b.right+b.bottom-a.right-a.bottom)
	})
	return all
}()

// peel returns the square inside the rows' border, or nil if there is none.
func peel(rows [][]int64, notes *notes) [][]int64 {
	for _, b := range borders {
		square := b.inside(rows)
		if square == nil {
			continue
		}
		if b.top+b.left > 0 {
			notes.add(i18n.M("read.labels"))
		}
		switch {
		case b.right+b.bottom == 2:
			notes.add(i18n.M("read.sums"))
		case b.right == 1:
			notes.add(i18n.M("read.sumsColumn"))
		case b.bottom == 1:
			notes.add(i18n.M("read.sumsRow"))
		}
		return square
	}
	return nil
}

func (b border) inside(rows [][]int64) [][]int64 {
	n := len(rows) - b.top - b.bottom
	if n < 1 || n < 3 && b != (border{}) && b.top+b.left < 2 { // so few numbers could be anything
		return nil
	}
	body := rows[b.top : b.top+n]
	if !allAsWide(body, b.left+n+b.right) {
		return nil
	}
	square := crop(body, b.left, b.left+n)
	// Rows that are a square as they stand need more to show that they are not one.
	doubtful := b != (border{}) && allAsWide(rows, len(rows))
	switch {
	case doubtful && (n < 3 || !hasCellBeyond(square, int64(n))),
		b.top == 1 && !isHeader(rows[0], n, b.left),
		b.left == 1 && !hasRowLabels(body) && (n > 1 || body[0][0] != 1),
		b.right == 1 && !areSums(column(body, b.left+n), square, rowSum),
		b.bottom == 1 && !holdsColumnSums(rows[len(rows)-1], square):
		return nil
	}
	return square
}

func allAsWide(rows [][]int64, width int) bool {
	return !slices.ContainsFunc(rows, func(row []int64) bool { return len(row) != width })
}

func hasCellBeyond(rows [][]int64, limit int64) bool {
	return slices.ContainsFunc(rows, func(row []int64) bool {
		return slices.ContainsFunc(row, func(cell int64) bool { return cell > limit || cell < 0 })
	})
}

// isHeader reports whether a row numbers n columns, perhaps after a corner cell.
func isHeader(row []int64, n, corner int) bool {
	if len(row) == n+corner && corner == 1 && (row[0] == 0 || isSymbol(row[0])) {
		row = row[1:]
	}
	return len(row) == n && countsUp(row)
}

// holdsColumnSums allows for a diagonal's sum at either end of the row.
func holdsColumnSums(row []int64, square [][]int64) bool {
	n := len(square)
	for from := 0; from+n <= len(row) && len(row) <= n+2; from++ {
		if areSums(row[from:from+n], square, columnSum) {
			return true
		}
	}
	return false
}

// areSums reports whether the cells are meant as the sums of the square's
// lines. A wrong square may come with the sums that it has, or with those that
// its author hoped for.
func areSums(cells []int64, square [][]int64, sum func([][]int64, int) int64) bool {
	n := int64(len(square))
	hoped := n * (n*n + 1) / 2
	right := 0
	for i, cell := range cells {
		if cell == hoped || cell == sum(square, i) {
			right++
		}
	}
	alike := slices.Min(cells) == slices.Max(cells)
	if isUnfinished(square) { // its lines have no sums yet
		return alike && cells[0] > n*n && !slices.ContainsFunc(square, func(row []int64) bool { return slices.Max(row) >= cells[0] })
	}
	return 2*right > len(cells) || alike && right > 0
}

// isUnfinished reports whether a square has blanks, or zeros that stand for them.
func isUnfinished(square [][]int64) bool {
	zeros := 0
	for _, row := range square {
		if slices.ContainsFunc(row, isSymbol) {
			return true
		}
		zeros += count(row, func(cell int64) bool { return cell == 0 })
	}
	return zeros > len(square)
}

// The sums here only recognise a border, so it does no harm if they wrap around.
func rowSum(square [][]int64, r int) (sum int64) {
	for _, cell := range square[r] {
		sum += cell
	}
	return sum
}

func columnSum(square [][]int64, c int) (sum int64) {
	for _, row := range square {
		sum += row[c]
	}
	return sum
}

// The figures of a square are what a program may print after it.
type figures struct{ shape, rows, columns, diagonals []int64 }

func figuresOf(square [][]int64) *figures {
	n := len(square)
	rows, columns, diagonals := make([]int64, n), make([]int64, n), make([]int64, 2)
	for i, row := range square {
		rows[i], columns[i] = rowSum(square, i), columnSum(square, i)
		diagonals[0] += row[i]
		diagonals[1] += row[n-1-i]
	}
	return &figures{[]int64{int64(n), int64(n)}, rows, columns, diagonals}
}

// include reports whether the cells are one of the figures, or mostly the magic sum.
func (f *figures) include(cells []int64) bool {
	isMagicSum := func(cell int64) bool { return cell == f.rows[0] || cell == f.rows[len(f.rows)-1] }
	return 2*count(cells, isMagicSum) >= len(cells) ||
		slices.ContainsFunc([][]int64{f.shape, f.rows, f.columns, f.diagonals}, func(figure []int64) bool {
			return slices.Equal(cells, figure)
		})
}
