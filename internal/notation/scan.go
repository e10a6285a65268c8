package notation

import (
	"cmp"
	"io"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"

	"example.com/luoshu.git/internal/i18n"
)

// A subject is what the text is expected to hold. It decides what a dot, a Q
// or an empty cell means.
type subject int

const (
	squares subject = iota
	puzzles
	queens
)

// A scanner fills a sheet, row by row.
type scanner struct {
	sheet
	subject subject
	line    int
	start   int    // of the row being read, in cells
	pending trait  // for the next row
	heading string // the last line of words
	binary  bool   // most digits of the text are 0 and 1
}

// readSheet takes the input through every stage but the last.
func readSheet(r io.Reader, subject subject) (*sheet, error) {
	text, err := readText(r)
	if err != nil {
		return nil, err
	}
	if text = Normalise(text); strings.TrimSpace(text) == "" {
		return nil, i18n.M("read.empty")
	}
	s := &scanner{subject: subject}
	text = markRows(unwrap(text, subject, &s.notes))
	numbers := countNumbers(text)
	if numbers > MaxCells {
		return nil, tooManyCells()
	}
	s.binary = subject == queens && isMostlyBinary(text)
	s.cells = make([]int64, 0, numbers)
	s.rows = make([]row, 0, min(numbers, strings.Count(text, "\n")+1))
	for segment := range segments(text) {
		s.line = segment.line
		if err := s.scan(segment.text); err != nil {
			return nil, err
		}
		if len(s.cells) > MaxCells {
			return nil, tooManyCells()
		}
	}
	return &s.sheet, nil
}

func tooManyCells() error { return i18n.M("read.tooManyCells", "Limit", MaxCells) }

// countNumbers lets the sheet be allocated once.
func countNumbers(text string) int {
	n := 0
	for i := range len(text) {
		if isDigit(text[i]) && (i == 0 || !isDigit(text[i-1]) && text[i-1] != '.') {
			n++
		}
	}
	return n
}

func (s *scanner) scan(text string) error {
	if text == "" {
		s.pending |= afterGap
		return nil
	}
	rest, numbered := cutSerial(text)
	if numbered {
		if text = rest; text == "" {
			s.note("No.")
			return nil
		}
	}
	if s.scanPlain(text) {
		return nil
	}
	if text = tidy(text); isRule(text) {
		s.rule()
		return nil
	}
	if s.subject == queens {
		if found, err := s.scanQueens(text); found || err != nil {
			return err
		}
	}
	return s.scanNumbers(text)
}

// scanPlain is the quick way for a row of digits with nothing to decide.
func (s *scanner) scanPlain(text string) bool {
	digits := 0
	for i := 0; i < len(text); i++ {
		first, value := i, int64(0)
		for ; i < len(text) && isDigit(text[i]); i++ {
			value = value*10 + int64(text[i]-'0')
		}
		switch {
		case i == first && text[i] == ' ':
		case i > first && i-first <= 18 && (i == len(text) || text[i] == ' ' || isInnerSeparator(text, i)):
			s.cells, digits = append(s.cells, value), i-first
		default:
			s.cells = s.cells[:s.start]
			return false
		}
	}
	lone := len(s.cells) == s.start+1
	grouped := strings.Contains(text, "\t") && strings.Contains(text, ",")
	if grouped || lone && s.isBits(strings.TrimSpace(text)) {
		s.cells = s.cells[:s.start]
		return false
	}
	s.endRow(0, digits)
	return true
}

func isInnerSeparator(text string, i int) bool {
	return (text[i] == ',' || text[i] == '\t') && strings.TrimLeft(text[i+1:], " ") != ""
}

// endRow makes a row of the cells added since the last one.
func (s *scanner) endRow(traits trait, digits int) {
	width := len(s.cells) - s.start
	if width == 0 {
		return
	}
	if s.pending&afterNote != 0 {
		traits |= headingTraits(s.heading, width)
	}
	s.rows = append(s.rows, row{uint32(len(s.cells)), int32(s.line), s.pending | traits, uint8(min(digits, 255))})
	s.start, s.pending = len(s.cells), 0
}

// note records a line of words. One that only trails a row, such as a comment,
// does not part that row from the next.
func (s *scanner) note(text string) {
	s.cells = s.cells[:s.start]
	if len(s.rows) == 0 || s.sheet.line(len(s.rows)-1) != s.line {
		s.pending, s.heading = s.pending|afterNote, text
	}
}

// rule records a ruled line, and drops the empty heading that Markdown needs above one.
func (s *scanner) rule() {
	last := len(s.rows) - 1
	if last >= 0 && s.pending == 0 && s.startsAt(last) && !s.has(last, afterRule) && allEmpty(s.row(last)) {
		s.pending = s.rows[last].traits & afterBreak
		s.start -= s.width(last)
		s.cells, s.rows = s.cells[:s.start], s.rows[:last]
	}
	s.pending |= afterRule
}

func allEmpty(cells []int64) bool {
	return !slices.ContainsFunc(cells, func(cell int64) bool { return cell != emptyCell })
}

// A run is cells in a row with no word or divider among them.
type run struct {
	from, to int    // in scanner.cells
	label    string // the first words before it
	next     string // the token that ended it
	fault    error  // its first number that cannot be a cell
}

func (r run) length() int { return r.to - r.from }

// scanNumbers takes the longest run of a row as its cells, and the rest as labels.
func (s *scanner) scanNumbers(text string) error {
	var traits trait
	row := withoutDimensions(unchain(text))
	if s.subject == puzzles {
		row, traits = markEmptyCells(text)
	}
	best, words, digits := s.longestRun(divideAtBars(ungroup(row)))
	after := len(s.cells) - best.to
	switch {
	case best.length() == 0 && words == 0:
		if len(text) > 1 && strings.Trim(text, "\t,; \"") == "" { // a spreadsheet's empty row
			s.pending |= afterGap
		}
		return nil
	case words > 0 && words <= 2 && s.isTypo(findTypo(row)):
		return i18n.M("read.notNumber", "Line", s.line, "Text", shorten(findTypo(row)))
	case s.isNote(best, words, digits):
		s.note(text)
		return nil
	case best.fault != nil:
		return best.fault
	}
	if best.label != "" {
		traits |= labelled
		if s.subject == queens && !strings.ContainsAny(text, dividers+brackets) && indexLabel.MatchString(best.label) {
			traits |= afterIndex
		}
	}
	if after > 0 {
		traits |= annotated
	}
	s.cells = append(s.cells[:s.start], s.cells[best.from:best.to]...)
	s.endRow(traits, digits)
	return nil
}

// longestRun adds every cell of the row to s.cells. It also returns the number
// of words, and the length of the last number.
func (s *scanner) longestRun(text string) (best run, words, digits int) {
	current := run{from: s.start}
	end := func(next string) {
		current.to, current.next = len(s.cells), next
		if current.length() >= best.length() {
			best = current
		}
		current = run{from: len(s.cells), label: current.label}
	}
	for token := range tokens(text) {
		if cell, ok := s.cell(token, &current); ok {
			s.cells, digits = append(s.cells, cell), len(token)
		} else if isWord(token) || strings.Contains(dividers+"∑", token) {
			end(token)
			if !strings.Contains(dividers, token) {
				words++
				if len(current.label) < 80 {
					current.label += token + " "
				}
			}
		}
	}
	end("")
	return best, words, digits
}

func (s *scanner) cell(token string, current *run) (int64, bool) {
	value, numeric, ok := cellValue(token)
	if ok {
		return value, true
	}
	elided := token == "..." || token == "…" || token == "⋯"
	if current.fault == nil && (numeric || elided) {
		current.fault = s.faultOf(token, elided)
	}
	if numeric || elided {
		return 0, true
	}
	return s.symbol(token)
}

func (s *scanner) faultOf(token string, elided bool) error {
	if elided {
		return i18n.M("read.elided", "Line", s.line)
	}
	if _, isWhole := Integer(token); isWhole || !strings.ContainsAny(token[1:], ".-") {
		return i18n.M("read.tooBig", "Line", s.line, "Text", shorten(token))
	}
	return i18n.M("read.notWhole", "Line", s.line, "Text", shorten(token))
}

// symbol returns the cell for a token that is no number but fills a place.
func (s *scanner) symbol(token string) (int64, bool) {
	switch lower := strings.ToLower(token); {
	case token == emptyMark:
		return emptyCell, true
	case strings.Trim(token, "_?") == "", token == ".", token == "·",
		slices.Contains([]string{"null", "none", "nil", "nan", "na"}, lower),
		s.subject == puzzles && strings.Trim(lower, ".-—*x×#□☐○◯口") == "":
		return blankCell, true
	case s.subject == queens && lower == "true":
		return 1, true
	case s.subject == queens && lower == "false":
		return 0, true
	}
	return 0, false
}

// findTypo returns the word in a row of numbers that is more likely a mistyped
// cell than a label: one letter, or letters and digits, after the first number.
func findTypo(text string) string {
	numbers, typo := 0, ""
	for token := range tokens(text) {
		switch _, numeric, _ := cellValue(token); {
		case numeric:
			numbers++
		case !isWord(token) && !strings.Contains(dividers, token):
		case numbers > 0 && isWord(token) && len(token) <= 20 && token[0] < utf8.RuneSelf &&
			(len(token) == 1 || strings.ContainsAny(token, "0123456789")):
			typo = cmp.Or(typo, token)
		case numbers > 0:
			return ""
		}
	}
	if numbers < 2 {
		return ""
	}
	return typo
}

func (s *scanner) isTypo(word string) bool {
	_, isCell := s.symbol(word)
	return word != "" && !isCell
}

// isNote reports whether a row is words with a few numbers in them, or says that it holds sums.
func (s *scanner) isNote(best run, words, digits int) bool {
	cells := s.cells[best.from:best.to]
	numbers := len(cells) - count(cells, isSymbol)
	switch {
	case words == 0:
		return best.length() == 1 && best.fault != nil && s.pending&afterBreak != 0 && len(s.rows) > 0 // a timing
	case s.subject != queens && best.length() > 0 && namesSums(best.label):
		return true
	case s.subject == puzzles && best.length() >= 3 && best.next == "" && words <= 2:
		return numbers == 0 && allEmpty(cells) && utf8.RuneCountInString(best.label) > 3
	case s.subject == queens && best.length() == 1:
		return digits < shortestCompact || best.to < len(s.cells) || best.next != "" || best.fault != nil
	case numbers == 2:
		return best.label != "" && best.next != "" || best.fault != nil
	}
	return numbers < 2
}

// emptyMark stands for an empty cell while a row is cut into tokens.
const emptyMark = "\x00"

func markEmptyCells(text string) (string, trait) {
	parts := fields(ungroup(text))
	if !slices.Contains(parts, "") && !strings.Contains(text, "\t") {
		return text, 0
	}
	for i, part := range parts {
		if part == "" {
			parts[i] = emptyMark
		}
	}
	return strings.Join(parts, " "), loose
}

var (
	groupedCell = regexp.MustCompile(`"-?\d{1,3}(?:,\d{3})+"`)
)

// ungroup undoes a spreadsheet's "1,024" where the comma cannot be a separator.
func ungroup(text string) string {
	noCommas := func(number string) string { return strings.ReplaceAll(number, ",", "") }
	if !strings.Contains(text, ",") {
		return text
	}
	if strings.Contains(text, "\t") {
		parts := strings.Split(text, "\t")
		for i, part := range parts {
			if thousands.MatchString(part) {
				parts[i] = noCommas(part)
			}
		}
		text = strings.Join(parts, "\t")
	}
	if strings.Contains(text, `"`) {
		text = groupedCell.ReplaceAllStringFunc(text, noCommas)
	}
	return text
}

// divideAtBars tells the bars of "1 | 16 3 2 13 | 34", which set the cells
// apart from the rest, from those of a table, which stand between cells.
func divideAtBars(text string) string {
	if !strings.Contains(text, "|") {
		return text
	}
	lists, filled, longest := 0, 0, 0
	for part := range strings.SplitSeq(text, "|") {
		numbers := 0
		for token := range tokens(part) {
			if _, numeric, _ := cellValue(token); numeric || !isWord(token) && strings.Contains("._?", token) {
				numbers++
			}
		}
		lists, filled, longest = lists+min(numbers/2, 1), filled+min(numbers, 1), max(longest, numbers)
	}
	left, right, _ := strings.Cut(text, "|")
	if lists == 1 && filled <= min(longest+1, 3) || len(text) < 50 && strings.TrimSpace(left) == strings.TrimSpace(right) {
		return strings.ReplaceAll(text, "|", ":")
	}
	return text
}

// shorten keeps a quotation in a message to a readable length.
func shorten(text string) string {
	if runes := []rune(text[:min(len(text), 200)]); len(runes) > 30 {
		return string(runes[:30]) + "…"
	}
	return text
}
