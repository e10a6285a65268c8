package notation

import (
	"regexp"
	"slices"
	"strings"

	"example.com/luoshu.git/internal/i18n"
)

// redraw rewrites the pictures in which a character's place on the line
// matters, since later stages see only what stands between separators.
func redraw(text string, subject subject, notes *notes) (string, error) {
	switch subject {
	case queens:
		return dotBareBoards(eraseAttackLines(text), notes)
	case puzzles:
		return spreadDigits(text, notes), nil
	}
	return text, nil
}

var (
	markedRow   = regexp.MustCompile(`(?m)^ *\d+ (?: [.Q|/\\+](?: |$)|\[Q\]|---)+$`)
	attackLines = strings.NewReplacer("---", " . ", "|", ".", "/", ".", `\`, ".", "+", ".")
)

// eraseAttackLines undoes the lines that "queens check" draws between queens.
func eraseAttackLines(text string) string {
	if !strings.Contains(text, "[Q]") {
		return text
	}
	return markedRow.ReplaceAllStringFunc(text, attackLines.Replace)
}

// dotBareBoards writes out the empty squares of boards that show only queens and spaces.
func dotBareBoards(text string, notes *notes) (string, error) {
	if !strings.ContainsAny(text, queenSymbols) {
		return text, nil
	}
	var out strings.Builder
	var board []string
	line, above, copied, at := 0, "", 0, 0
	for row := range strings.SplitSeq(text+"\n", "\n") {
		line++
		if isBareRow(row) {
			board, at = append(board, row), at+len(row)+1
			continue
		}
		if len(board) > 1 && !isSparseRow(above) && !isSparseRow(row) {
			dotted, ok := dotBoard(board)
			if !ok {
				return "", i18n.M("read.bareBoard", "Line", line-len(board))
			}
			out.WriteString(text[copied : at-len(strings.Join(board, "\n"))-1])
			out.WriteString(dotted)
			copied = at - 1
			notes.add(i18n.M("read.bareSquares"))
		}
		board, above, at = board[:0], row, at+len(row)+1
	}
	return out.String() + text[copied:], nil
}

func isBareRow(row string) bool {
	inside := strings.TrimSuffix(strings.TrimPrefix(strings.TrimSpace(row), "|"), "|")
	return strings.Trim(inside, " "+queenSymbols) == "" && strings.ContainsAny(row, queenSymbols) &&
		!strings.ContainsAny(row, "\t\v\f\r")
}

// isSparseRow reports whether a row has queens between separators, as in a table.
func isSparseRow(row string) bool {
	return strings.ContainsAny(row, "\t,;|") && strings.Trim(row, separators+queenSymbols) == ""
}

// dotBoard needs a queen in both outer columns and no wider spacing that fits,
// for nothing else shows where the columns are.
func dotBoard(rows []string) (string, bool) {
	n := len(rows)
	offsets := make([][]int, n)
	for r, row := range rows {
		for offset, symbol := range []rune(row) {
			if strings.ContainsRune(queenSymbols, symbol) {
				offsets[r] = append(offsets[r], offset)
			}
		}
	}
	all := slices.Concat(offsets...)
	margin, pitch := slices.Min(all), 0
	for _, offset := range all {
		pitch = gcd(pitch, offset-margin)
	}
	if pitch == 0 || slices.Max(all)-margin != (n-1)*pitch || n > maxLooseBoard {
		return "", false
	}
	dotted := make([]string, n)
	for r := range dotted {
		row := slices.Repeat([]byte{'.'}, n)
		for _, offset := range offsets[r] {
			row[(offset-margin)/pitch] = 'Q'
		}
		dotted[r] = string(row)
	}
	return strings.Join(dotted, "\n"), true
}

func gcd(a, b int) int {
	for b != 0 {
		a, b = b, a%b
	}
	return a
}

var runTogether = regexp.MustCompile(`(?m)^ *([\d._?x*-]{3})([ /]*\n?) *([\d._?x*-]{3})([ /]*\n?) *([\d._?x*-]{3}) *$`)

// spreadDigits sets apart the cells of a puzzle such as "8../.5./...". Only at
// order 3 is every number one digit.
func spreadDigits(text string, notes *notes) string {
	if len(text) > longestRemark {
		return text
	}
	match := runTogether.FindStringSubmatch(text)
	if match == nil {
		return text
	}
	before, after, _ := strings.Cut(text, match[0])
	for line := range strings.Lines(before + after) {
		if countNumbers(line) > 2 || strings.Trim(line, separators+"\n0123456789._?x*") == "" && len(strings.TrimSpace(line)) > 1 {
			return text // the match is a part of a larger square
		}
	}
	spread := func(row string) string { return strings.Join(strings.Split(row, ""), " ") }
	end := func(gap string) string { return string(rowEnd) + lineEnds(gap, softWrap) }
	notes.add(i18n.M("read.digits"))
	return before + spread(match[1]) + end(match[2]) + spread(match[3]) + end(match[4]) + spread(match[5]) + after
}
