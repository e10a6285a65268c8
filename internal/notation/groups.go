package notation

import "example.com/luoshu.git/internal/i18n"

// columnGroups joins a square that was printed a few columns at a time, as
// Octave, R, pandas and this program do when it is too wide for the screen.
func (s *sheet) columnGroups(i int) (found, bool) {
	if !s.startsAt(i) {
		return found{}, false
	}
	joined, end, _ := s.columnGroup(i, 0)
	for width := len(joined[0]); width < len(joined) && end < len(s.rows); {
		group, next, headed := s.columnGroup(end, width)
		if !headed || len(group) != len(joined) {
			break
		}
		for r, row := range group {
			joined[r] = append(joined[r], row...)
		}
		width, end = len(joined[0]), next
		f := found{end: end, how: i18n.M("read.asGroups")}
		if f.cells = peel(joined, &f.notes); f.cells != nil {
			return f, true
		}
	}
	return found{}, false
}

// columnGroup returns the paragraph at i without its labels, given how many
// columns came before it, and whether anything says that it holds columns.
func (s *sheet) columnGroup(i, before int) (rows [][]int64, end int, headed bool) {
	end = s.until(i, afterBreak)
	rows, headed = s.grid(i, end), s.has(i, afterColumns)
	if len(rows) > 2 && (countsFrom(rows[0], int64(before)) || countsFrom(rows[0], int64(before+1))) &&
		(len(rows[0]) < len(rows[1]) || !headed) {
		rows, headed = rows[1:], true
	}
	numbered := rows
	if last := len(rows) - 1; last > 1 && len(rows[last]) < len(rows[0]) {
		numbered = rows[:last] // the sums have no number
	}
	if len(rows[0]) > 1 && hasRowLabels(numbered) {
		for r := range numbered {
			rows[r] = rows[r][1:]
		}
	}
	return rows, end, headed
}
