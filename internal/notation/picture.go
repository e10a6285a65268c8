package notation

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"
)

const (
	queenSymbols = "Qq♛♕后皇👑👸"
	emptySymbols = "\x00.·•∙⋅_-—0□☐⬜口"
	// Any letter may be a cell where cells are set apart. Run together, only these do not make a word.
	cellLetters = "QqXxOo后皇口"
)

// isBits reports whether text is a row of a board in 0 and 1, and not a number such as 1000.
func (s *scanner) isBits(text string) bool {
	return s.binary && len(text) >= 3 && strings.Trim(text, "01") == "" && (strings.Contains(text, "0") || s.continuesPicture())
}

func isMostlyBinary(text string) bool {
	digits := 0
	for i := range len(text) {
		if isDigit(text[i]) {
			digits++
		}
	}
	return 3*(strings.Count(text, "0")+strings.Count(text, "1")) > 2*digits
}

// scanPicture reads one or more rows of a drawn board.
func (s *scanner) scanPicture(text string) bool {
	text = strings.ReplaceAll(text, "皇后", "后")
	if at := strings.LastIndexAny(text, ":="); at >= 0 && !strings.ContainsAny(text[:at], "♛♕·") {
		if s.scanPicture(text[at+1:]) {
			return true
		}
		text = text[:strings.IndexAny(text, ":=")]
		if len(text) < 4 || !strings.ContainsAny(text, queenSymbols+".") {
			return false
		}
	}
	if len(text) > longestProse && !strings.ContainsAny(text, queenSymbols) {
		return false
	}
	parts := strings.FieldsFunc(text, func(r rune) bool { return r < utf8.RuneSelf && isSeparator[r] })
	if s.areCompactRows(parts) {
		for _, part := range parts { // "Q...", "..Q." and so on
			s.addCells(part)
			s.endRow(pictured, 0)
		}
		return true
	}
	if s.scanTableRow(fields(text)) {
		return true
	}
	return s.scanSymbols(slices.Collect(tokens(strings.ReplaceAll(text, "[ ]", "[.]"))))
}

// areCompactRows reports whether each part is a whole row. Short ones, such as
// _Q_, are more likely cells.
func (s *scanner) areCompactRows(parts []string) bool {
	isRow := func(part string) bool {
		return s.isCompactRow(part) && (len(part) >= 4 || len(part) == len(parts) && strings.Trim(part, "Q.") == "")
	}
	return len(parts) > 1 && count(parts, isRow) == len(parts) && slices.ContainsFunc(parts, isMixed)
}

// scanTableRow reads a row of a table that has one symbol or nothing in each cell.
func (s *scanner) scanTableRow(parts []string) bool {
	numbers, empties := 0, 0
	for _, part := range parts {
		cell, ok := symbolOf(strings.TrimSuffix(strings.TrimSuffix(part, " ✗"), " *")) // marked as attacked
		if !ok {
			s.cells = s.cells[:s.start]
			return false
		}
		if cell == emptyCell {
			empties++
		} else if !isSymbol(cell) && cell != 1 {
			numbers++
		}
		s.cells = append(s.cells, cell)
	}
	cells := s.cells[s.start:]
	symbols := count(cells, isSymbol) - empties
	switch {
	case numbers > 2, isLettering(cells), symbols+empties < 2, symbols == 0 && numbers > 0 && !s.continuesPicture(),
		empties == 0 && !isPictureRow(cells):
		s.cells = s.cells[:s.start]
		return false
	case empties == len(cells) && s.followsFullRow():
		s.cells = s.cells[:s.start]
		s.pending |= afterGap
	case empties > 0:
		s.endRow(pictured|loose, 0)
	default:
		s.endRow(pictured, 0)
	}
	return true
}

// followsFullRow reports whether the row above is data with no empty cell, so
// that an empty row cannot belong with it.
func (s *scanner) followsFullRow() bool {
	last := len(s.rows) - 1
	return last >= 0 && s.pending&afterNote == 0 && !s.has(last, loose) && (s.width(last) < 3 || !countsUp(s.row(last))) &&
		(s.pending&afterGap == 0 || !s.has(last, pictured)) && s.width(last) > 1
}

func (s *scanner) continuesPicture() bool {
	return len(s.rows) > 0 && s.pending&afterBreak == 0 && s.has(len(s.rows)-1, pictured)
}

// symbolOf returns the cell for the text of one: Q, _Q_, **Q**, --- or a number.
func symbolOf(text string) (int64, bool) {
	if value, ok := smallInteger(strings.Trim(text, "*")); ok {
		return value, true
	}
	if value, ok := chineseNumber(text); ok && text != "〇" && text != "十" {
		return value, true
	}
	first, size := utf8.DecodeRuneInString(text)
	switch core := strings.Trim(text, "*_"); {
	case text == "":
		return emptyCell, true
	case unicode.Is(unicode.Han, first) && !strings.ContainsRune(cellLetters+"王空无田十〇", first):
		return 0, false // a word of one character
	case size == len(text), len(text) <= 3*size && strings.Trim(text, text[:size]) == "":
		return symbolCell(first), true
	case utf8.RuneCountInString(core) == 1 && len(text)-len(core) <= 4 && text[0] == text[len(text)-1] && text[0] != core[0]:
		return symbolOf(core)
	}
	return 0, false
}

// scanSymbols reads cells that are set apart or run together, up to the first word.
func (s *scanner) scanSymbols(parts []string) bool {
	apart := count(parts, func(part string) bool { _, ok := smallInteger(part); return !ok && s.isCompactRow(part) }) > 1
	worded, expanded := false, false
	for i, part := range parts {
		cell, ok := symbolOf(part)
		switch compact := s.isCompactRow(part); {
		case compact && !apart && (isSymbol(cell) || !ok || len(parts) <= 2 && s.isBits(part)):
			s.addCells(part)
			expanded = true
		case ok && (i == 0 || !strings.Contains(dividers, part)):
			s.cells = append(s.cells, cell)
		case i == 0 && strings.EqualFold(part, "row"):
		default:
			worded = true
		}
		if worded {
			break
		}
	}
	cells := s.cells[s.start:]
	if isLettering(cells) {
		s.note("")
		return true
	}
	if s.isRuleInPicture(cells) {
		s.cells = s.cells[:s.start]
		return true
	}
	if !isPictureRow(cells) || !expanded && !slices.ContainsFunc(cells, isSymbol) || worded && !s.isBoardRowBeforeWords(cells) {
		s.cells = s.cells[:s.start]
		return false
	}
	s.endRow(pictured, 0)
	return true
}

// isRuleInPicture reports whether the cells are dashes under a row that has none.
func (s *scanner) isRuleInPicture(cells []int64) bool {
	return len(cells) > 0 && slices.Min(cells) == slices.Max(cells) && isAmong(cells[0], "-_—") &&
		s.continuesPicture() && !slices.Contains(s.row(len(s.rows)-1), cells[0]) && len(cells) != s.width(len(s.rows)-1)
}

// isBoardRowBeforeWords tells ". Q . .  row 1" from the start of "**** Solution 1 ****".
func (s *scanner) isBoardRowBeforeWords(cells []int64) bool {
	symbols := slices.DeleteFunc(slices.Clone(cells), func(cell int64) bool { return !isSymbol(cell) })
	if len(symbols) < 4 {
		return false
	}
	return slices.Min(symbols) != slices.Max(symbols) && slices.ContainsFunc(symbols, isQueenSymbol) ||
		s.continuesPicture() && isAmong(symbols[0], ".·") && s.width(len(s.rows)-1) == len(cells)
}

func (s *scanner) addCells(text string) {
	for _, r := range text {
		if r == '0' || r == '1' {
			s.cells = append(s.cells, int64(r-'0'))
		} else {
			s.cells = append(s.cells, symbolCell(r))
		}
	}
}

// isCompactRow reports whether text can be cells with nothing between them.
func (s *scanner) isCompactRow(text string) bool {
	if strings.Trim(text, "01") == "" {
		return s.isBits(text)
	}
	if _, numeric, _ := cellValue(text); numeric {
		return false
	}
	if len(text) >= 4 && len(strings.ReplaceAll(text, ".", "")) == 1 && !strings.ContainsAny(text, "23456789") {
		return true // any one letter among dots
	}
	return !strings.ContainsFunc(text, func(r rune) bool {
		return unicode.IsLetter(r) && !strings.ContainsRune(cellLetters, r) || r >= '2' && r <= '9'
	})
}

func isMixed(text string) bool {
	_, size := utf8.DecodeRuneInString(text)
	return strings.Trim(text, text[:size]) != ""
}

// isPictureRow tells a row of a board from a list of numbers, allowing for a
// label at one end and a position at the other.
func isPictureRow(cells []int64) bool {
	symbols := count(cells, isSymbol)
	bits := count(cells, func(cell int64) bool { return cell == 0 || cell == 1 })
	others := len(cells) - symbols - bits
	if symbols == 0 {
		return bits >= 3 && others <= 1
	}
	if len(cells) == 3 && others == 1 && !isSymbol(cells[1]) {
		return false // "# 8 皇后"
	}
	return others <= 3 && symbols+bits > others && (others < 2 || symbols > 1)
}

// isLettering reports whether the cells are a, b, c and so on, which label the files.
func isLettering(cells []int64) bool {
	cells = slices.DeleteFunc(slices.Clone(cells), func(cell int64) bool { return cell == emptyCell })
	return len(cells) > 1 && (countsFrom(cells, symbolCell('a')) || countsFrom(cells, symbolCell('A')))
}
