package magicview

import (
	"fmt"
	"slices"
	"strings"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/notation"
	"example.com/luoshu.git/magic"
)

// A Task is a square with blanks, and the numbers that it is taken to be made of.
type Task struct {
	Puzzle magic.Puzzle

	// Notes say which numbers those are, and what else was assumed.
	Notes []i18n.Message

	numbers       string // as --numbers spells them
	assumedNormal bool
	reading       i18n.Message
}

// NewTask makes a puzzle of a grid. numbers is the text of --numbers. If that
// is empty they are 1..n², or any integers if the givens or the sum rule those out.
func NewTask(g notation.Grid, sum *int64, numbers string) (Task, error) {
	n := len(g.Cells)
	if n > magic.MaxSolveOrder {
		return Task{}, i18n.M("magicsearch.solveOrder", "N", n, "Max", magic.MaxSolveOrder)
	}
	t := Task{Puzzle: magic.Puzzle{Order: n, Givens: map[magic.Cell]int64{}, Sum: sum}, reading: g.Reading}
	var zeros []magic.Cell
	for r, row := range g.Cells {
		for c, number := range row {
			switch cell := (magic.Cell{Row: r, Col: c}); {
			case g.Blank != nil && g.Blank[r][c]:
			case number == 0:
				zeros = append(zeros, cell)
			default:
				t.Puzzle.Givens[cell] = number
			}
		}
	}
	if strings.TrimSpace(numbers) == "" {
		t.assumeNumbers()
	} else if err := t.setNumbers(numbers); err != nil {
		return Task{}, err
	}
	t.readZeros(zeros)
	return t, nil
}

func (t *Task) normalRange() string { return fmt.Sprintf("1..%d", t.Puzzle.Order*t.Puzzle.Order) }

func (t *Task) assumeNumbers() {
	p := &t.Puzzle
	cells := int64(p.Order * p.Order)
	outside := slices.IndexFunc(t.givenCells(), func(cell magic.Cell) bool { return p.Givens[cell] < 1 || p.Givens[cell] > cells })
	var note i18n.Message
	switch {
	case outside >= 0:
		note = i18n.M("magicsearch.anyByGiven", "Number", p.Givens[t.givenCells()[outside]], "Range", t.normalRange())
	case p.Sum != nil && *p.Sum != magic.Sum(p.Order):
		note = i18n.M("magicsearch.anyBySum", "Sum", *p.Sum, "Range", t.normalRange())
	default:
		note = i18n.M("magicsearch.assumedNormal", "Range", t.normalRange())
		p.Sum, t.assumedNormal = nil, true // the sum follows from them
	}
	p.AnyIntegers, t.numbers, t.Notes = !t.assumedNormal, "any", append(t.Notes, note)
	if t.assumedNormal {
		t.numbers = t.normalRange()
	}
}

func (t *Task) setNumbers(text string) (err error) {
	p := &t.Puzzle
	if meansAny(text) {
		p.AnyIntegers, t.numbers, t.Notes = true, "any", append(t.Notes, i18n.M("magicsearch.anyAsked"))
		return nil
	}
	if p.Numbers, err = parseNumbers(text, p.Order*p.Order); err != nil {
		return err
	}
	t.numbers = spellNumbers(p.Numbers)
	note := i18n.M("magicsearch.numbersAll", "Numbers", shortened(t.numbers))
	if len(p.Numbers) > p.Order*p.Order {
		note = i18n.M("magicsearch.numbersSome", "Cells", p.Order*p.Order, "Numbers", shortened(t.numbers))
	}
	if t.Notes = append(t.Notes, note); t.numbers == t.normalRange() {
		p.Numbers = nil
	}
	return nil
}

// shortened drops the middle of a long list.
func shortened(list string) string {
	const most = 16
	items := strings.Split(list, ",")
	if len(items) > most {
		items = slices.Replace(items, most/2, len(items)-1, "…")
	}
	return strings.Join(items, ", ")
}

// readZeros takes 0 for a number if it is allowed and blanks are written in
// some other way. Otherwise it is a blank, which a 0 may still come to fill.
func (t *Task) readZeros(zeros []magic.Cell) {
	p := &t.Puzzle
	hasOtherBlanks := len(p.Givens)+len(zeros) < p.Order*p.Order
	if hasOtherBlanks && (p.AnyIntegers || slices.Contains(p.Numbers, 0)) {
		for _, cell := range zeros {
			p.Givens[cell] = 0
		}
	} else if len(zeros) > 0 {
		t.Notes = append(t.Notes, i18n.M("magicsearch.zeroIsBlank"))
	}
}

// givenCells returns the cells of the givens, row by row.
func (t *Task) givenCells() (cells []magic.Cell) {
	for i := range t.Puzzle.Order * t.Puzzle.Order {
		cell := magic.Cell{Row: i / t.Puzzle.Order, Col: i % t.Puzzle.Order}
		if _, given := t.Puzzle.Givens[cell]; given {
			cells = append(cells, cell)
		}
	}
	return cells
}
