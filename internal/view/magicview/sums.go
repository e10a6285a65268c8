package magicview

import (
	"bufio"
	"fmt"
	"io"
	"strings"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/magic"
)

// WriteText writes an aligned square with the sum of every row, column and
// diagonal, added up from the cells as they are printed, and says whether all
// equal rows.Sum. A square wider than width comes in labelled blocks of
// columns; 0 is no limit. The sums must fit an int64.
func WriteText(w io.Writer, lang i18n.Language, rows magic.Rows, width int) error {
	t := sumsTable{out: bufio.NewWriterSize(w, flushAt), lang: lang, rows: rows}
	t.rowSums, t.columnSums = make([]int64, rows.Order), make([]int64, rows.Order)
	t.cellWidth = cellWidthOf(rows)
	perBlock := t.columnsPerBlock(width)
	for first := 0; first < rows.Order; first += perBlock {
		if err := t.writeBlock(first, min(first+perBlock, rows.Order)); err != nil {
			return err
		}
	}
	writeSentences(t.out, lang, width, t.verdict()...)
	return t.out.Flush()
}

// A sumsTable is a square being printed, and the sums of what has been.
type sumsTable struct {
	out        *bufio.Writer
	lang       i18n.Language
	rows       magic.Rows
	cellWidth  int
	labelWidth int // of the row numbers, which only blocks have

	rowSums, columnSums []int64
	diagonalSums        [2]int64
}

// cellWidthOf returns room for any cell or sum. Of a huge square it reads only
// the first rows, so that printing can start at once.
func cellWidthOf(rows magic.Rows) int {
	const cellsToRead = 1 << 20
	width, row := widthOf(rows.Sum), make([]int64, rows.Order)
	for r := 0; r < rows.Order && r*rows.Order < cellsToRead; r++ {
		rows.Fill(r, row)
		width = max(width, widthOf(row...))
	}
	return width
}

// columnsPerBlock shares the columns evenly among as few blocks as fit the width.
func (t *sumsTable) columnsPerBlock(width int) int {
	n, column := t.rows.Order, t.cellWidth+1
	rowSum := len(" | ") + t.cellWidth
	if width == 0 || n*column+rowSum <= width {
		return n
	}
	t.labelWidth = widthOf(int64(n))
	room := max(1, (width-t.labelWidth-len(":")-rowSum)/column)
	blocks := (n + room - 1) / room
	return (n + blocks - 1) / blocks
}

// writeBlock writes the columns from first up to end. The last block has the row sums.
func (t *sumsTable) writeBlock(first, end int) error {
	n, indent := t.rows.Order, ""
	if t.labelWidth > 0 {
		fmt.Fprintln(t.out, t.lang.T("magic.columns", "Count", end-first, "First", first+1, "Last", end))
		indent = strings.Repeat(" ", t.labelWidth+len(":"))
	}
	row := make([]int64, n)
	for r := range n {
		if t.labelWidth > 0 {
			fmt.Fprintf(t.out, "%*d:", t.labelWidth, r+1)
		}
		t.rows.Fill(r, row)
		t.writeCells(row[first:end])
		t.tally(r, first, row[first:end])
		if end == n {
			t.out.WriteString(" |")
			t.writeCells(t.rowSums[r : r+1])
		}
		if err := t.out.WriteByte('\n'); err != nil {
			return err
		}
	}
	fmt.Fprintf(t.out, "%s %s\n%[1]s", indent, strings.Repeat("-", (end-first)*(t.cellWidth+1)-1))
	t.writeCells(t.columnSums[first:end])
	_, err := t.out.WriteString("\n\n")
	return err
}

func (t *sumsTable) writeCells(cells []int64) {
	for _, v := range cells {
		t.out.Write(appendPadded(append(t.out.AvailableBuffer(), ' '), v, t.cellWidth))
	}
}

func (t *sumsTable) tally(r, first int, cells []int64) {
	for i, v := range cells {
		c := first + i
		t.rowSums[r] += v
		t.columnSums[c] += v
		if c == r {
			t.diagonalSums[0] += v
		}
		if c == t.rows.Order-1-r {
			t.diagonalSums[1] += v
		}
	}
}

// verdict gives the diagonals' sums and compares every sum with the magic one.
func (t *sumsTable) verdict() []i18n.Message {
	var wrong []i18n.Message
	for i := range t.rows.Order {
		if sum := t.rowSums[i]; sum != t.rows.Sum {
			wrong = append(wrong, i18n.M("magic.wrongRow", "Number", i+1, "Sum", sum))
		}
		if sum := t.columnSums[i]; sum != t.rows.Sum {
			wrong = append(wrong, i18n.M("magic.wrongColumn", "Number", i+1, "Sum", sum))
		}
	}
	for i, id := range []string{"magic.wrongMainDiagonal", "magic.wrongOtherDiagonal"} {
		if sum := t.diagonalSums[i]; sum != t.rows.Sum {
			wrong = append(wrong, i18n.M(id, "Sum", sum))
		}
	}
	verdict := i18n.M("magic.allAgree", "Sum", expectedSum(t.rows))
	if len(wrong) > 0 {
		verdict = i18n.M("magic.notAllAgree", "Sum", expectedSum(t.rows), "Lines", firstFew(wrong))
	}
	return []i18n.Message{i18n.M("magic.diagonals", "Main", t.diagonalSums[0], "Other", t.diagonalSums[1]), verdict}
}

// expectedSum is the magic sum, with its formula if the numbers are 1..n².
func expectedSum(rows magic.Rows) string {
	if rows.Sum != magic.Sum(rows.Order) {
		return fmt.Sprint(rows.Sum)
	}
	return fmt.Sprintf("%d = (%d³+%[2]d)/2", rows.Sum, rows.Order)
}

// firstFew cuts a long list short.
func firstFew(items []i18n.Message) []i18n.Message {
	const most = 8
	if len(items) <= most {
		return items
	}
	return append(items[:most-1:most-1], i18n.M("magic.andMore", "Count", len(items)-most+1))
}
