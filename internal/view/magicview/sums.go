package magicview

import (
	"bufio"
	"fmt"
	"io"
	"math/big"
	"strings"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/magic"
)

// writeWithSums writes an aligned square with the sum of every row, column and
// diagonal, added up from the cells as they are printed, and says whether all
// equal rows.Sum. A square wider than width comes in labelled blocks of
// columns; 0 is no limit. The sums must fit an int64.
func writeWithSums(w io.Writer, lang i18n.Language, rows magic.Rows, width int) error {
	out, sums := bufio.NewWriterSize(w, flushAt), newTally(rows)
	if err := writeTable(out, lang, rows, sums, width); err != nil {
		return err
	}
	verdict := i18n.M("magic.allAgree", "Sum", expectedSum(rows))
	if wrong := wrongLines(sums, rows.Order); len(wrong) > 0 {
		verdict = i18n.M("magic.notAllAgree", "Sum", expectedSum(rows), "Lines", wrong)
	}
	writeSentences(out, lang, width, diagonalsSentence(sums), verdict)
	return out.Flush()
}

// wrongMark follows a wrong sum, or stands under it if it is a column's.
const wrongMark = " *"

// A sumsTable is a square being printed, with a border of sums.
type sumsTable struct {
	out        *bufio.Writer
	lang       i18n.Language
	rows       magic.Rows
	sums       lineSums
	cellWidth  int
	labelWidth int // of the row numbers, which only blocks have
}

func writeTable(out *bufio.Writer, lang i18n.Language, rows magic.Rows, sums lineSums, width int) error {
	t := sumsTable{out: out, lang: lang, rows: rows, sums: sums, cellWidth: max(cellWidthOf(rows), sums.width())}
	perBlock := t.columnsPerBlock(width)
	for first := 0; first < rows.Order; first += perBlock {
		if err := t.writeBlock(first, min(first+perBlock, rows.Order)); err != nil {
			return err
		}
	}
	return nil
}

// cellWidthOf returns room for any cell. Of a huge square it reads only
// the first rows, so that printing can start at once.
func cellWidthOf(rows magic.Rows) int {
	const cellsToRead = 1 << 20
	width, row := 1, make([]int64, rows.Order)
	for r := 0; r < rows.Order && r*rows.Order < cellsToRead; r++ {
		rows.Fill(r, row)
		width = max(width, widthOf(row...))
	}
	return width
}

// columnsPerBlock shares the columns evenly among as few blocks as fit the width.
func (t *sumsTable) columnsPerBlock(width int) int {
	n, column := t.rows.Order, t.cellWidth+1
	rowSum := len(" | ") + t.cellWidth + len(wrongMark)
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
	n := t.rows.Order
	if t.labelWidth > 0 {
		fmt.Fprintln(t.out, t.lang.T("magic.columns", "Count", end-first, "First", first+1, "Last", end))
	}
	row := make([]int64, n)
	for r := range n {
		if t.labelWidth > 0 {
			fmt.Fprintf(t.out, "%*d:", t.labelWidth, r+1)
		}
		t.rows.Fill(r, row)
		for _, v := range row[first:end] {
			t.out.Write(appendPadded(append(t.out.AvailableBuffer(), ' '), v, t.cellWidth))
		}
		t.sums.see(r, first, row[first:end])
		if end == n {
			fmt.Fprintf(t.out, " | %*d%s", t.cellWidth, t.sums.row(r), markOf(t.sums.row(r), t.sums))
		}
		if err := t.out.WriteByte('\n'); err != nil {
			return err
		}
	}
	t.writeColumnSums(first, end)
	return t.out.WriteByte('\n')
}

func (t *sumsTable) writeColumnSums(first, end int) {
	indent := ""
	if t.labelWidth > 0 {
		indent = strings.Repeat(" ", t.labelWidth+len(":"))
	}
	fmt.Fprintf(t.out, "%s %s\n%[1]s", indent, strings.Repeat("-", (end-first)*(t.cellWidth+1)-1))
	var marks strings.Builder
	for c := first; c < end; c++ {
		fmt.Fprintf(t.out, " %*d", t.cellWidth, t.sums.column(c))
		fmt.Fprintf(&marks, "%*s", 1+t.cellWidth, markOf(t.sums.column(c), t.sums))
	}
	t.out.WriteByte('\n')
	if line := strings.TrimRight(marks.String(), " "); line != "" {
		fmt.Fprintln(t.out, indent+line)
	}
}

func markOf(sum *big.Int, sums lineSums) string {
	if sum.Cmp(sums.target()) != 0 {
		return wrongMark
	}
	return ""
}

func diagonalsSentence(sums lineSums) i18n.Message {
	marked := func(i int) string { return sums.diagonal(i).String() + markOf(sums.diagonal(i), sums) }
	return i18n.M("magic.diagonals", "Main", marked(0), "Other", marked(1))
}

// wrongLines names the first few lines that miss the target.
func wrongLines(sums lineSums, n int) []i18n.Message {
	var wrong []i18n.Message
	note := func(id string, i int, sum *big.Int) {
		if sum.Cmp(sums.target()) != 0 {
			wrong = append(wrong, i18n.M(id, "Number", i+1, "Sum", sum))
		}
	}
	for r := range n {
		note("magic.wrongRow", r, sums.row(r))
	}
	for c := range n {
		note("magic.wrongColumn", c, sums.column(c))
	}
	note("magic.wrongMainDiagonal", 0, sums.diagonal(0))
	note("magic.wrongOtherDiagonal", 1, sums.diagonal(1))
	return firstFew(wrong)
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
