package puzzle

import (
	"slices"

	"example.com/luoshu.git/magic"
)

// A MagicStep is one piece of reasoning about the Number in a Cell. By its Rule:
//
//   - [LastBlank], [Centre], [Crossing]: the Number is to be written, to meet
//     the one, none or two Needs.
//   - [Trial]: likewise, since the other numbers of Needs[0] end in Failures.
//   - [Clash]: the Number must go. It stands in Twin too.
//   - [WrongSum]: it must go. The line of Needs[0] is full, and misses the sum.
//   - [DeadEnd]: it must go. With the player's correct numbers it ends in
//     Failures[0].
//   - [Stranger], [Wrong]: it must go.
type MagicStep struct {
	Rule     Rule
	Cell     Cell
	Number   int64
	Needs    []Need
	Failures []Failure
	Twin     Cell
}

// A Need is what a line lacks of the sum.
type Need struct {
	Line   House
	Holds  []int64 // the numbers on the line so far
	Blanks int
	Lacks  int64      // what the blanks must add up to
	Pairs  [][2]int64 // for two blanks: the ways to make Lacks from the unused numbers
}

// A Failure is what comes of a wrong Number: it forces those of Chain, each the
// last blank of a line, and then no unused numbers meet the need that is Stuck.
type Failure struct {
	Number int64
	Chain  []Entry
	Stuck  Need
}

// An Entry is a number in a cell.
type Entry struct {
	Cell   Cell
	Number int64
}

// Steps returns the worked answer: a step for each blank. The errors are those
// of [GradeMagic].
func (m Magic) Steps() ([]MagicStep, error) {
	g, _, _, err := m.solved()
	if err != nil {
		return nil, err
	}
	var steps []MagicStep
	for !g.full() {
		step := g.next(Hard, shortTrial)
		steps = append(steps, step)
		g.write(step.Cell, step.Number)
	}
	return steps, nil
}

// Hint returns a mistake in the player's square if there is one, or else the
// easiest step that leads on from it, or else [Solved]. In filled, 0 is a blank
// and the cells of the clues are ignored; nil is a square not yet begun. Hint
// does not read m.Answer. The errors are those of [GradeMagic].
func (m Magic) Hint(filled magic.Square) (MagicStep, error) {
	right, answer, _, err := m.solved()
	if err != nil {
		return MagicStep{}, err
	}
	if filled != nil && !isSquare(filled, right.n) {
		return MagicStep{}, ErrMalformed
	}
	played, wrong := right, cellSet{}
	for cell, number := range slices.Concat(filled...) {
		if number == 0 || right.cells[cell] != 0 {
			continue
		}
		if played.cells[cell] = number; number == answer.cells[cell] {
			right.cells[cell] = number
		} else {
			wrong = wrong.or(only(cell))
		}
	}
	switch {
	case !wrong.empty():
		return played.refute(wrong, right), nil
	case right.full():
		return MagicStep{Rule: Solved}, nil
	}
	// As with queens, only without a limit on a trial is there sure to be a step.
	return right.next(Hard, right.n*right.n), nil
}

// refute picks the wrong number whose fault is the plainest to see. The grid
// right is this one without the wrong numbers.
func (g *grid) refute(wrong cellSet, right grid) MagicStep {
	order := []Rule{Stranger, Clash, WrongSum, DeadEnd, Wrong}
	var faults []MagicStep
	for cell := range wrong.all() {
		faults = append(faults, g.fault(cell, right))
	}
	return slices.MinFunc(faults, func(a, b MagicStep) int { return slices.Index(order, a.Rule) - slices.Index(order, b.Rule) })
}

func (g *grid) fault(cell int, right grid) MagicStep {
	step := MagicStep{Rule: Wrong, Cell: cellAt(cell, g.n), Number: g.cells[cell]}
	if !g.allows(step.Number) {
		step.Rule = Stranger
		return step
	}
	for other, number := range g.cells {
		if number == step.Number && other != cell {
			step.Rule, step.Twin = Clash, cellAt(other, g.n)
			return step
		}
	}
	for line, cells := range g.lines {
		if blanks, lacks := g.gap(line); blanks.empty() && lacks != 0 && slices.Contains(cells, cell) {
			step.Rule, step.Needs = WrongSum, []Need{g.need(line)}
			return step
		}
	}
	if failure, fails := right.suppose(cell, step.Number, shortTrial); fails {
		step.Rule, step.Failures = DeadEnd, []Failure{failure}
	}
	return step
}
