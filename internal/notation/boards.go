package notation

import (
	"maps"
	"slices"
	"strconv"
	"strings"

	"example.com/luoshu.git/internal/i18n"
)

// boardsEnd returns the end of the rows from i on that draw boards, or i if none does.
func (p *parser) boardsEnd(i int) int {
	if !p.looksDrawn(i) {
		return i
	}
	if p.has(i, labelled) && !p.has(i, pictured) && i+1 < len(p.rows) && p.has(i+1, pictured) {
		return i // "Solution: 0 0 0 1" above its board
	}
	end := p.runEnd(i, func(j int) bool { return p.looksDrawn(j) && !p.has(j, afterNote) })
	if n := root(p.width(i)); end == i+1 && !p.has(i, pictured) && (n < 4 || n*n != p.width(i)) {
		return i // a list such as 1 1 1 1
	}
	return end
}

// looksDrawn reports whether a row is symbols, or numbers that are mostly 0 or all 0 and 1.
func (p *parser) looksDrawn(i int) bool {
	cells := p.row(i)
	if p.has(i, pictured) || p.has(i, whole) || len(cells) < 3 {
		return p.has(i, pictured)
	}
	if len(cells) > 4 {
		cells = cells[1:] // it may be a label
	}
	zeros, ones := 0, 0
	for seen, cell := range cells {
		switch {
		case cell == 0:
			zeros++
		case cell == 1:
			ones++
		case seen-zeros-ones > 1:
			return false
		}
	}
	return zeros+ones == len(cells) || 2*zeros > len(cells)
}

// boards reads rows from to to-1 as one board after another.
func (p *parser) boards(from, to int) error {
	for i := from; i < to; {
		if p.isDecoration(i, to) && !p.isEmptyRowOfBoard(i, to) {
			i++
			continue
		}
		board, end := p.boardAt(i, to)
		if board == nil {
			return p.whyNoBoard(i, to)
		}
		if err := p.addBoard(board, p.line(i)); err != nil {
			return err
		}
		i = end
	}
	return nil
}

// isDecoration reports whether a row may be a divider such as ----- or a stray symbol.
func (p *parser) isDecoration(i, to int) bool {
	cells := p.row(i)
	if len(cells) == 1 && !isQueenSymbol(cells[0]) {
		return i+1 == to || !p.has(i+1, loose)
	}
	return slices.Min(cells) == slices.Max(cells) && (isAmong(cells[0], "\x00-=*#~_+—") || len(cells) == 3 && cells[0] == blankCell)
}

// isEmptyRowOfBoard reports whether a board that uses the row's symbol starts with it.
func (p *parser) isEmptyRowOfBoard(i, to int) bool {
	symbol, reach := p.row(i)[0], min(i+p.width(i), to)
	if p.runEnd(i, func(j int) bool { return j < reach && p.isDecoration(j, to) }) == reach {
		return false
	}
	board, end := p.boardAt(i, to)
	if board == nil || end < to && !p.startsAt(end) {
		return false
	}
	return slices.ContainsFunc(board, func(row []int64) bool {
		return slices.Contains(row, symbol) && slices.Min(row) != slices.Max(row)
	})
}

// maxLooseBoard bounds the padding that a table of short rows can ask for.
const maxLooseBoard = 200

// boardAt returns the board that starts at row i, without its labels, and the row after it.
func (p *parser) boardAt(i, to int) ([][]int64, int) {
	width := p.width(i)
	if n := root(width); n >= 4 && n*n == width && (to == i+1 || p.width(i+1) != width) && p.startsAt(i+1) {
		return slices.Collect(slices.Chunk(p.row(i), n)), i + 1
	}
	if p.has(i, loose) || i+1 < to && p.has(i+1, loose) {
		end := p.runEnd(i, func(j int) bool { return j < to && j <= i+maxLooseBoard && !p.has(j, afterGap) })
		if board := p.tableBoard(p.grid(i, end)); board != nil {
			return board, end
		}
		if width < 4 && end-i > width { // a board that lost its empty outer columns, not several tiny ones
			return nil, i
		}
	}
	for n := min(width, to-i); n >= max(width-4, 1); n-- {
		if i+n < to && p.cutsParagraph(i, i+n) {
			continue
		}
		if board := unlabelBoard(p.grid(i, i+n)); board != nil {
			return board, i + n
		}
	}
	return nil, i
}

func (p *parser) tableBoard(rows [][]int64) [][]int64 {
	if slices.Contains(p.cells[:min(len(p.cells), 1<<12)], blankCell) {
		return nil // its empty squares are written out, so a short row is a mistake
	}
	filled := slices.DeleteFunc(slices.Clone(rows), allEmpty)
	if hasRowLabels(filled) {
		rows = filled
		for r := range rows {
			rows[r] = rows[r][1:]
		}
	}
	return squareUp(rows)
}

// unlabelBoard drops the labels on the left of the rows and the numbers on their right.
func unlabelBoard(rows [][]int64) [][]int64 {
	n, left := len(rows), 0
	if len(rows[0]) > n && (hasRowLabels(rows) || n == 1 && countsUp(rows[0][:1])) {
		left = 1
	}
	for _, row := range rows {
		if len(row) < left+n || slices.ContainsFunc(row[left+n:], func(cell int64) bool { return isSymbol(cell) && cell != emptyCell }) {
			return nil
		}
		// In a board of numbers, nothing sets those on the right apart from its cells.
		if len(row) > left+n && !slices.ContainsFunc(row, isSymbol) {
			return nil
		}
	}
	return crop(rows, left, left+n)
}

func (p *parser) whyNoBoard(i, to int) error {
	from := i
	if len(p.drawn) > 0 && !p.startsAt(i) && p.drawn[len(p.drawn)-1].size == int32(p.width(i)) && i >= p.width(i) {
		from = i - p.width(i) // the board before it has rows to spare
	}
	end := min(p.until(i, afterBreak), to)
	if end == from+1 {
		end = to
	}
	if err := p.ragged(from, end); err != nil {
		return err
	}
	return i18n.M("read.notSquareBoard", "Line", p.line(from), "Rows", end-from, "Columns", p.width(from))
}

func (p *parser) addBoard(board [][]int64, line int) error {
	isQueen, err := p.findQueen(board, line)
	if err != nil {
		return err
	}
	var pairs []int64
	for r, row := range board {
		for c, cell := range row {
			if isQueen(cell) {
				pairs = append(pairs, int64(r), int64(c))
				if p.symbol == "" {
					p.symbol = cellText(cell)
				}
			}
		}
	}
	p.drawn = append(p.drawn, draft{values: pairs, line: int32(line), size: int32(len(board)), form: drawnForm})
	return nil
}

// findQueen works out which symbol is the queen: the one named, or one that
// looks like a queen, or else the rare one.
func (p *parser) findQueen(board [][]int64, line int) (func(int64) bool, error) {
	if p.Symbol != "" {
		symbol, ok := symbolOf(Normalise(p.Symbol))
		if !ok {
			return nil, i18n.M("read.badSymbol", "Text", shorten(p.Symbol))
		}
		return func(cell int64) bool { return cell == symbol }, nil
	}
	if slices.ContainsFunc(board, func(row []int64) bool { return slices.ContainsFunc(row, isQueenSymbol) }) {
		return isQueenSymbol, nil
	}
	n, counts := len(board), map[int64]int{}
	for _, row := range board {
		for _, cell := range row {
			counts[cell]++
		}
	}
	// Marks do not look empty; rare symbols are few enough to be queens; exact ones are just n.
	symbols := slices.Sorted(maps.Keys(counts))
	marks := slices.DeleteFunc(slices.Clone(symbols), func(cell int64) bool { return isAmong(cell, emptySymbols) })
	rare := slices.DeleteFunc(slices.Clone(symbols), func(cell int64) bool {
		return counts[cell] > n+n/2 || cell != 0 && !slices.Contains(marks, cell)
	})
	exact := slices.DeleteFunc(slices.Clone(rare), func(cell int64) bool { return counts[cell] != n })
	switch {
	case len(exact) == 1 && (len(marks) != 1 || counts[marks[0]] > n+n/2):
		marks = exact
	case len(marks) < len(symbols) && (len(marks) <= 1 || !slices.ContainsFunc(marks, isSymbol)):
		// One mark on an empty ground, or queens that are numbered.
	case len(rare) == 1 && len(symbols) > 1:
		marks = rare
	default:
		names := make([]string, min(len(symbols), 8))
		for i := range names {
			names[i] = cellText(symbols[i])
		}
		return nil, i18n.M("read.whichSymbol", "Line", line, "Symbols", strings.Join(names, " "))
	}
	return func(cell int64) bool { _, ok := slices.BinarySearch(marks, cell); return ok }, nil
}

func isQueenSymbol(cell int64) bool { return isAmong(cell, queenSymbols) }

func isAmong(cell int64, symbols string) bool {
	if !isSymbol(cell) {
		return cell == 0 && strings.Contains(symbols, "0")
	}
	return strings.ContainsRune(symbols, rune(cell-firstSymbol))
}

func cellText(cell int64) string {
	switch {
	case cell == emptyCell:
		return `""`
	case isSymbol(cell):
		return string(rune(cell - firstSymbol))
	}
	return strconv.FormatInt(cell, 10)
}
