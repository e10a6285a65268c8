package notation

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"example.com/luoshu.git/internal/i18n"
)

// scanQueens reads a row in one of the forms that only queens come in.
func (s *scanner) scanQueens(text string) (bool, error) {
	if len(text) <= longestProse {
		if fen := fenBoard.FindStringSubmatch(text); fen != nil && strings.ContainsAny(fen[1], "Qq") {
			return true, s.scanFEN(fen[1])
		}
		if list := listBesideBoard.FindStringSubmatch(text); list != nil && countNumbers(list[1]) == len(strings.ReplaceAll(list[2], " ", "")) {
			return s.scanPlain(list[1]) && s.scanPicture(list[2]), nil
		}
		if s.scanSquareNames(text) || s.scanPhrases(text) {
			return true, nil
		}
	}
	return s.scanPicture(text), nil
}

// listBesideBoard is the first line of an entry of "queens list --boards".
var listBesideBoard = regexp.MustCompile(`^(\d+(?: \d+)+) +([Q.][Q. ]+)$`)

var fenBoard = regexp.MustCompile(`(?:^|[\s"'=:{])((?:[QqKkRrBbNnPp1-9][QqKkRrBbNnPp\d]*/)+[QqKkRrBbNnPp\d]+)(?:$|[\s"',}\]])`)

// scanFEN reads the board of Forsyth-Edwards notation: rows from the top, with
// a number for each run of empty squares.
func (s *scanner) scanFEN(board string) error {
	ranks := strings.Split(board, "/")
	s.cells = append(s.cells, int64(len(ranks)))
	for r, rank := range ranks {
		c := 0
		for rank != "" {
			rest := strings.TrimLeft(rank, "0123456789")
			switch {
			case len(rest) < len(rank):
				empty, _ := strconv.Atoi(rank[:len(rank)-len(rest)])
				c, rank = c+min(empty, MaxSize), rest
			case rank[0] == 'Q' || rank[0] == 'q':
				s.cells = append(s.cells, int64(r), int64(c))
				c, rank = c+1, rank[1:]
			default:
				return i18n.M("read.fenPiece", "Line", s.line, "Piece", rank[:1])
			}
		}
		if c != len(ranks) {
			return i18n.M("read.fenRank", "Line", s.line, "Row", r+1, "Count", c, "N", len(ranks))
		}
	}
	s.endRow(whole, 0)
	return nil
}

var squareName = regexp.MustCompile(`^[Qq♛♕]?([a-zA-Z])([1-9]\d?)\.?$`)

// scanSquareNames reads "a8 e7 h6", after any label.
func (s *scanner) scanSquareNames(text string) bool {
	var pairs [][2]int64
	for token := range tokens(text) {
		if strings.Contains(dividers, token) {
			pairs = nil
		} else if name := matchSquareName(token); name != nil {
			rank, _ := smallInteger(name[2])
			pairs = append(pairs, [2]int64{rank, int64(name[1][0]|0x20-'a') + 1})
		} else if len(pairs) > 0 && token != "and" {
			return false
		}
	}
	// V1 V2 V3 and Q1 Q2 Q3 head the columns of a table, unless the board is that large.
	heading := len(pairs) > 1 && pairs[0][1] > int64(len(pairs)) &&
		!slices.ContainsFunc(pairs, func(p [2]int64) bool { return p[1] != pairs[0][1] })
	if len(pairs) == 0 || heading || len(pairs) == 1 && !squareName.MatchString(strings.Trim(text, separators)) {
		return false
	}
	s.addPairs(pairs, chess)
	return true
}

func matchSquareName(token string) []string {
	if len(token) < 2 || len(token) > 8 || isDigit(token[0]) {
		return nil
	}
	return squareName.FindStringSubmatch(token)
}

func (s *scanner) addPairs(pairs [][2]int64, traits trait) {
	for _, pair := range pairs {
		s.cells = append(s.cells, pair[:]...)
		s.endRow(traits, 0)
	}
}

const numeral = `(\d+|[一二三四五六七八九十]+)`

// Each phrase gives a row and a column, in that order unless swapped.
var phrases = []struct {
	clue    string // characters of which it needs one; cheaper to look for than the pattern
	pattern *regexp.Regexp
	swapped bool
}{
	{"列", regexp.MustCompile(numeral + ` *行[^\d行列]{0,12}?` + numeral + ` *列`), false},
	{"列", regexp.MustCompile(numeral + ` *列[^\d行列]{0,12}?` + numeral + ` *行`), true},
	{"列", regexp.MustCompile(`行[ :=]*(\d+)[ ,]*列[ :=]*(\d+)`), false},
	{"cC", regexp.MustCompile(`(?i)\br(?:ow)?["':= ]*(\d+)\D{0,16}?c(?:ol(?:umn)?)?["':= ]*(\d+)`), false},
	{"cC", regexp.MustCompile(`(?i)\bcol(?:umn)?["':= ]*(\d+)\D{0,16}?row["':= ]*(\d+)`), true},
	{"列", regexp.MustCompile(numeral + ` *个皇后[^\d行列一二三四五六七八九十]{0,12}` + numeral + ` *列[^行]*$`), false},
	{":=>", regexp.MustCompile(`(?i)^(?:row|queen|第) ?(\d+) ?[行个]?(?:皇后)? *(?:[:=]|->) *(\d{1,3});? *$`), false},
	// These could be part of anything, so they must use up every number of the row.
	{"=", regexp.MustCompile(`\b(?:[a-zA-Z]|[a-zA-Z]+\[)(\d+)\]? *= *(\d{1,3})\b`), false},
	{":>→", regexp.MustCompile(`(?:^|[{,]) *(\d+) *(?::|->|=>|→) *(\d{1,3}) *\b`), false},
}

const vaguePhrases = 2

// scanPhrases reads "row 1, column 5", "第1行第5列", "x[1] = 5" and "{1: 5, 2: 8}".
func (s *scanner) scanPhrases(text string) bool {
	var pairs [][2]int64
	first := len(text)
	for i, phrase := range phrases {
		if !strings.ContainsAny(text, phrase.clue) {
			continue
		}
		matches := phrase.pattern.FindAllStringSubmatchIndex(text, -1)
		if matches == nil || matches[0][0] >= first || i >= len(phrases)-vaguePhrases && 2*len(matches) != countNumbers(text) {
			continue
		}
		pairs, first = nil, matches[0][0]
		for _, at := range matches {
			row, _, _ := cellValue(text[at[2]:at[3]])
			col, _, _ := cellValue(text[at[4]:at[5]])
			if phrase.swapped {
				row, col = col, row
			}
			pairs = append(pairs, [2]int64{row, col})
		}
	}
	s.addPairs(pairs, named)
	return len(pairs) > 0
}
