package planfile

import (
	"encoding/json"
	"io"
	"math"
	"slices"
	"strconv"
	"strings"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/notation"
	"example.com/luoshu.git/plan/layout"
)

// readQAPLIB reads a size n and two matrices, however their lines are broken.
func readQAPLIB(text string) (Layout, error) {
	const mostExtras = 2 // some copies put the best cost or a bound beside n
	var (
		f                        faults
		numbers                  []int64
		n, firstLine, extras, at int
	)
	for line, words := range wordLines(text) {
		for word := range words {
			switch value := f.scalar(line, "", word); {
			case n == 0:
				value.label = "n"
				n, firstLine = value.integer(1, layout.MaxSites), line
			case len(numbers) == 2*n*n+mostExtras:
				value.fail(i18n.M("layout.read.tooManyNumbers", "N", n, "Want", 2*n*n))
			default:
				numbers = append(numbers, int64(value.integer(0, min(1<<53, math.MaxInt))))
			}
			if f.err() != nil {
				return Layout{}, f.err()
			}
		}
		if at = line; line == firstLine && len(numbers) <= mostExtras && n > 1 {
			extras = len(numbers)
		}
	}
	if len(numbers) != 2*n*n+extras {
		return Layout{}, atLine(at, i18n.M("layout.read.countOfNumbers", "N", n, "Want", 2*n*n, "Found", len(numbers)-extras))
	}
	rows := slices.Collect(slices.Chunk(numbers[extras:], n))
	file := Layout{Problem: layout.Matrices{A: rows[:n], B: rows[n:]}, Sites: n}
	for part := range n {
		file.Parts = append(file.Parts, strconv.Itoa(part+1))
	}
	return file, nil
}

// ReadSites reads the site of each part, counted from 1, and returns them from
// 0. It takes a line of numbers, a JSON result, or a QAPLIB solution, which has
// the size and the cost first.
func (l Layout) ReadSites(r io.Reader) ([]int, error) {
	text, err := notation.Decode(r)
	if err != nil {
		return nil, err
	}
	var result struct{ Sites json.RawMessage }
	if json.NewDecoder(strings.NewReader(text)).Decode(&result) == nil {
		text = string(result.Sites)
	}
	var (
		f       faults
		numbers []node
	)
	parts := len(l.Parts)
	for line, words := range wordLines(text) {
		numbers = append(numbers, f.firstWords(line, words, layout.MaxSites+3-len(numbers))...)
	}
	if len(numbers) == parts+2 && numbers[0].text == strconv.Itoa(parts) && numbers[1].line < numbers[2].line {
		numbers = numbers[2:]
	}
	var sites []int
	for _, number := range numbers {
		sites = append(sites, number.integer(1, l.Sites)-1)
	}
	if f.err() == nil && len(sites) != parts {
		return nil, i18n.M("layout.read.countOfSites", "Found", len(sites), "Want", parts)
	}
	return sites, f.err()
}
