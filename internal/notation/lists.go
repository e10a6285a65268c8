package notation

import (
	"slices"

	"example.com/luoshu.git/internal/i18n"
)

// shortestCompact is the fewest digits that are read as a list, as 2413 is.
const shortestCompact = 4

// numbers reads rows from to to-1, which hold lists and pairs.
func (p *parser) numbers(from, to int) error {
	if end := p.runEnd(from, func(j int) bool { return j < to && !p.has(j, labelled) }); p.wrapped(from, end) {
		from = end
	}
	for i := from; i < to; {
		kind := min(p.width(i), 3)
		end := p.runEnd(i, func(j int) bool { return j < to && min(p.width(j), 3) == kind })
		switch {
		case kind > 1 && p.holdsDigitLists(i):
			p.digitLists(i, end)
		case kind == 1:
			p.loneNumbers(i, end)
		case kind == 2 && (end-i > 1 || p.has(i, chess|named|labelled) || p.startsAt(i) && len(p.rows) > 1):
			p.pairs(i, end)
		default:
			if err := p.lists(i, end); err != nil {
				return err
			}
		}
		i = end
	}
	return nil
}

// add records the placement that row i starts. A lone number just above may be its size.
func (p *parser) add(i int, values []int64, f form) {
	d := draft{values: values, line: p.rows[i].line, form: f, labelled: p.has(i, labelled)}
	if i > 0 && p.width(i-1) == 1 && (p.width(i) > 1 || p.rows[i].digits >= shortestCompact) {
		if size, n := p.row(i - 1)[0], int64(d.queens()); size >= n && size <= min(2*n+4, MaxSize) {
			d.size = int32(size)
		}
	}
	if p.has(i, annotated) {
		p.notes.add(i18n.M("read.annotated"))
	}
	p.written = append(p.written, d)
}

// wrapped reads the rows as one long list if that is what they are: mostly
// different numbers, too large for a board as small as a row is long.
func (p *parser) wrapped(from, to int) bool {
	if p.width(from) == 1 {
		from++
	}
	if to-from < 2 || p.width(from) < 3 {
		return false
	}
	cells, widest := p.span(from, to), 0
	for i := from; i < to; i++ {
		widest = max(widest, p.width(i))
	}
	if different(cells, len(cells)) <= max(widest+1, len(cells)*3/4) && (widest < 9 || !isPermutation(cells)) {
		return false
	}
	p.add(from, cells, listForm)
	p.notes.add(i18n.M("read.wrapped"))
	return true
}

// different counts the different cells from 0 to limit.
func different(cells []int64, limit int) int {
	seen, n := make([]bool, limit+1), 0
	for _, cell := range cells {
		if cell >= 0 && cell <= int64(limit) && !seen[cell] {
			seen[cell] = true
			n++
		}
	}
	return n
}

// isPermutation reports whether the cells are 1 to n, or 0 to n-1, in some order.
func isPermutation(cells []int64) bool {
	return different(cells, len(cells)) == len(cells) && slices.Max(cells)-slices.Min(cells) == int64(len(cells)-1)
}

// loneNumbers reads rows of one number: lists of digits, or a list with one
// entry on each line. One or two on their own are a size or a count.
func (p *parser) loneNumbers(from, to int) {
	compact := func(i int) bool {
		n := int(p.rows[i].digits)
		return n >= shortestCompact && n <= 10 && p.row(i)[0] > 0 && slices.Max(digitsOf(p.row(i)[0], n)) <= int64(n+1)
	}
	if first := sample(from, to); 2*count(first, compact) >= len(first) && (to-from < sampleSize || !isPermutation(p.span(from, to))) {
		for i := from; i < to; i++ {
			if n := int(p.rows[i].digits); n >= shortestCompact && p.row(i)[0] > 0 {
				p.add(i, digitsOf(p.row(i)[0], n), digitsForm)
			}
		}
		return
	}
	for i := from; i < to; {
		end := p.runEnd(i, func(j int) bool { return j < to && !p.has(j, afterBreak) })
		if end == i+1 && to-from == len(p.rows) && (to-i <= 2 || p.startsAt(i+2)) { // double-spaced
			end = to
		}
		cells := p.span(i, end)
		if p.startsWithSize(cells, i == 0) {
			p.notes.add(i18n.M("read.leadingSizeFlag", "Size", len(cells)))
			cells = cells[1:]
		}
		if len(cells) > 2 || len(cells) == len(p.rows) {
			p.add(i, cells, listForm)
		}
		i = end
	}
}

// startsWithSize reports whether a column of numbers is a size and then a list.
// If it holds a 0, it is as good a list from 0, unless it opens the input.
func (p *parser) startsWithSize(cells []int64, opensInput bool) bool {
	n, list := len(cells)-1, cells[1:]
	if n <= 3 || cells[0] != int64(n) || slices.Max(list) > int64(n) || p.Size == n+1 {
		return false
	}
	return p.Size == n || isPermutation(list) && (slices.Min(list) != 0 || opensInput)
}

// pairs reads rows of two numbers, as one placement to a paragraph.
func (p *parser) pairs(from, to int) {
	if p.numberedDigits(from, to) {
		return
	}
	f := pairsForm
	switch {
	case p.has(from, chess):
		f = chessForm
	case p.has(from, named):
		f = namedForm
	case p.has(from, columnFirst):
		f = swappedForm
	}
	for i := from; i < to; {
		end := p.runEnd(i, func(j int) bool { return j < to && !p.has(j, afterBreak) })
		for single := end == i+1; single && end < to && (end+1 == to || p.startsAt(end+1)); { // double-spaced
			end++
		}
		if cells := p.span(i, to); i == from && !p.has(min(end, to-1), afterNote) && int64(to-i) <= slices.Max(cells)+1 {
			end = to // too few for two placements, so a blank line parts nothing
		}
		step := p.pairsEach(i, end)
		for ; i < end; i += step {
			p.add(i, p.span(i, i+step), f)
		}
	}
}

// holdsDigitLists reports whether row i is mostly placements such as "2413 3142".
func (p *parser) holdsDigitLists(i int) bool {
	n := int(p.rows[i].digits)
	isList := func(cell int64) bool { return cell > 0 && isPermutation(digitsOf(cell, n)) }
	return n >= shortestCompact && n <= 10 && 2*count(p.row(i), isList) > p.width(i)
}

func (p *parser) digitLists(from, to int) {
	for i := from; i < to; i++ {
		for _, cell := range p.row(i) {
			p.add(i, digitsOf(cell, max(int(p.rows[from].digits), len(cellText(cell)))), digitsForm)
		}
	}
}

// numberedDigits reads rows such as "1 2413", if that is what most of them are.
func (p *parser) numberedDigits(from, to int) bool {
	digits := func(i int) []int64 { return digitsOf(p.row(i)[1], int(p.rows[i].digits)) }
	sample := sample(from, to)
	if 2*count(sample, func(i int) bool { return p.rows[i].digits >= shortestCompact && isPermutation(digits(i)) }) <= len(sample) {
		return false
	}
	for i := from; i < to; i++ {
		p.add(i, digits(i), digitsForm)
	}
	p.notes.add(i18n.M("read.indexed"))
	return true
}

// pairsEach returns how many of the pairs make one placement: all of them,
// unless they go through the rows or the columns again and again.
func (p *parser) pairsEach(from, to int) int {
	cells := p.span(from, to)
	n := int(min(slices.Max(cells), MaxSize) - max(slices.Min(cells), 0) + 1)
	if n < 4 || to-from < 2*n || (to-from)%n != 0 {
		return to - from
	}
	for side := range 2 {
		repeats := true
		for i := 2*n + side; i < len(cells) && repeats; i += 2 {
			repeats = cells[i] == cells[i-2*n]
		}
		if repeats {
			return n
		}
	}
	return to - from
}

// lists reads rows that are a placement each.
func (p *parser) lists(from, to int) error {
	indexed := p.has(from, afterIndex) && !p.has(from, labelled)
	if p.isHeader(from, to) {
		p.notes.add(i18n.M("read.labels"))
		indexed = p.width(from+1) > p.width(from)
		from++
	}
	indexed = indexed || p.isIndexed(from, to)
	if indexed {
		p.notes.add(i18n.M("read.indexed"))
	}
	p.written = slices.Grow(p.written, to-from)
	for i := from; i < to; i++ {
		cells := p.row(i)
		n := len(cells) - 1
		switch {
		case indexed:
			cells = cells[1:]
		case p.has(i, afterIndex) && isPermutation(cells[1:]) && !isPermutation(cells):
			cells = cells[1:] // "Solution 1  1 5 8 6 3 7 2 4"
			p.notes.add(i18n.M("read.indexed"))
		case cells[0] == int64(n) && p.Size == n:
			cells = cells[1:]
			p.notes.add(i18n.M("read.leadingSize"))
		case cells[0] == int64(n) && n > 4 && p.Size == 0 && len(p.rows) == 1 && slices.Min(cells) == 1 && isPermutation(cells[1:]):
			return i18n.M("read.sizeOrQueen", "Line", p.line(i), "Size", n, "Count", n+1)
		}
		p.add(i, cells, listForm)
	}
	return nil
}

// isHeader reports whether the first of the rows numbers the columns. In a
// listing of all permutations it would not, so counting is not enough.
func (p *parser) isHeader(from, to int) bool {
	if to-from < 2 || !countsUp(p.row(from)) {
		return false
	}
	header, next := p.row(from), p.row(from+1)
	return p.has(from+1, afterRule) || len(next) == len(header)+1 || p.has(from, labelled) && to-from == 2 ||
		len(next) == len(header) && header[0] == 0 && slices.Min(next) == 1
}

// isIndexed reports whether the first column numbers the rows.
func (p *parser) isIndexed(from, to int) bool {
	sample := sample(from, to)
	rising := count(sample[1:], func(i int) bool { return p.row(i)[0] > p.row(i - 1)[0] })
	fitting := count(sample, func(i int) bool { return isPermutation(p.row(i)[1:]) })
	complete := count(sample, func(i int) bool { return isPermutation(p.row(i)) })
	return len(sample) > 1 && 4*rising >= 3*len(sample[1:]) && 2*fitting > len(sample) && fitting > complete
}
