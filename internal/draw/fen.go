package draw

import (
	"bufio"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"example.com/luoshu.git/internal/i18n"
)

// writeFEN writes a line for each board.
func writeFEN(w *bufio.Writer, d Document, _ i18n.Language) error {
	for _, figure := range d.figures() {
		fmt.Fprintln(w, figure.(Board).fen())
	}
	return nil
}

// fen returns the placement field of Forsyth-Edwards notation.
func (b Board) fen() string {
	columns := make([][]int, b.N)
	for cell := range setOf(slices.Concat(b.Queens, b.Given)) {
		columns[cell.Row] = append(columns[cell.Row], cell.Col)
	}
	ranks := make([]string, b.N)
	for row := range ranks {
		ranks[row] = fenRank(b.N, columns[row])
	}
	return strings.Join(ranks, "/")
}

func fenRank(n int, columns []int) string {
	slices.Sort(columns)
	var rank strings.Builder
	next := 0
	for _, col := range columns {
		rank.WriteString(fenGap(col-next) + "Q")
		next = col + 1
	}
	return rank.String() + fenGap(n-next)
}

func fenGap(cells int) string {
	if cells == 0 {
		return ""
	}
	return strconv.Itoa(cells)
}
