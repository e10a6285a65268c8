package magic

import (
	"context"
	"errors"
	"slices"

	"example.com/luoshu.git/magic/internal/fill"
	"example.com/luoshu.git/magic/internal/grid"
	"example.com/luoshu.git/magic/internal/lattice"
)

// What follows from a puzzle without any search. Each line is a linear
// equation in the blanks and the sum, and together the equations often settle
// blanks that no single line does: the centre of order 3 is a third of the sum.
// Where any integers are allowed, they are the whole story.

// A deduction is a puzzle with all that its equations say.
type deduction struct {
	*clues
	space   *lattice.Lattice // its unknowns are the cells, and last the sum
	problem fill.Problem     // what is left for a search; only with finitely many numbers
}

// fewBlanks is up to where solving the equations is cheap beside a search.
const fewBlanks = 2000

func deduce(ctx context.Context, p Puzzle) (*deduction, error) {
	if err := checkOrder(p.Order, MaxSolveOrder); err != nil {
		return nil, err
	}
	c, err := readClues(p)
	if err != nil {
		return nil, err
	}
	d := &deduction{clues: c}
	d.layOut()
	if p.AnyIntegers || len(d.problem.Cells)-len(c.givens) <= fewBlanks {
		if err := d.solveEquations(ctx); err != nil {
			return nil, err
		}
	}
	if p.AnyIntegers {
		return d, nil
	}
	return d, d.gatherNumbers()
}

func (d *deduction) layOut() {
	cells := d.n * d.n
	d.problem = fill.Problem{
		Order: d.n, Sum: d.sum, SumKnown: d.sumKnown,
		Cells: make([]int64, cells), Blank: slices.Repeat([]bool{true}, cells),
	}
	for _, g := range d.givens {
		d.problem.Cells[g.Row*d.n+g.Col], d.problem.Blank[g.Row*d.n+g.Col] = g.number, false
	}
}

// average is about what a cell holds.
func (d *deduction) average() int64 {
	if d.sumKnown {
		return d.sum / int64(d.n)
	}
	if len(d.givens) == 0 {
		return int64(d.n*d.n+1) / 2
	}
	var total int64
	for _, g := range d.givens {
		total += g.number
	}
	return total / int64(len(d.givens))
}

func (d *deduction) solveEquations(ctx context.Context) error {
	sum, average := d.n*d.n, d.average()
	point, unknowns := append(slices.Clone(d.problem.Cells), d.sum), []int(nil)
	for cell, blank := range d.problem.Blank {
		if blank {
			point[cell], unknowns = average, append(unknowns, cell)
		}
	}
	if !d.sumKnown {
		point[sum], unknowns = average*int64(d.n), append(unknowns, sum)
	}
	d.space = lattice.New(point, unknowns)
	for k, cells := range grid.Lines(d.n) {
		equation := lattice.Sum(cells, 0)
		equation.Terms = append(equation.Terms, lattice.Term{Unknown: sum, Times: -1})
		switch err := d.space.Impose(equation); {
		case ctx.Err() != nil:
			return ctx.Err()
		case errors.Is(err, lattice.ErrContradiction):
			return &ImpossibleError{Cause: CauseConflict, Lines: []Line{lineAt(d.n, k)}}
		case errors.Is(err, lattice.ErrFraction):
			return &ImpossibleError{Cause: CauseFraction, Lines: []Line{lineAt(d.n, k)}}
		case err != nil:
			return ErrOverflow
		}
	}
	return d.enterSettled()
}

// enterSettled fills in whatever has the same value in every solution of the equations.
func (d *deduction) enterSettled() error {
	p, varying := &d.problem, d.space.Varying()
	if sum := len(p.Cells); !varying[sum] {
		p.Sum, p.SumKnown = d.space.Point[sum], true
	}
	for i, blank := range p.Blank {
		if !blank || varying[i] {
			continue
		}
		cell, number := d.cellAt(i), d.space.Point[i]
		if other, taken := d.placeOf[number]; taken {
			return &ImpossibleError{Cause: CauseForced, Cells: []Cell{cell, other}, Number: number}
		}
		if !d.allowed.has(number) {
			return &ImpossibleError{Cause: CauseForced, Cells: []Cell{cell}, Number: number}
		}
		p.Cells[i], p.Blank[i], d.placeOf[number] = number, false, cell
	}
	if a, b, found := d.space.Twins(len(p.Cells)); found {
		return &ImpossibleError{Cause: CauseTwins, Cells: []Cell{d.cellAt(a), d.cellAt(b)}}
	}
	return nil
}

func (d *deduction) cellAt(i int) Cell { return Cell{i / d.n, i % d.n} }

// gatherNumbers lists the numbers left for the blanks, and sees whether they can go round.
func (d *deduction) gatherNumbers() error {
	for i := range d.allowed.count {
		number := d.allowed.at(i)
		if _, taken := d.placeOf[number]; !taken {
			d.problem.Numbers = append(d.problem.Numbers, number)
		}
	}
	var lines []Line
	for _, k := range fill.New(d.problem).Crowded() {
		lines = append(lines, lineAt(d.n, k))
	}
	if lines != nil {
		return &ImpossibleError{Cause: CauseCrowded, Lines: lines}
	}
	return nil
}

// pickIntegers returns a solution in any integers. Among endlessly many it
// prefers one that looks like a puzzle's answer: consecutive numbers, or else
// numbers that lie close together.
func (d *deduction) pickIntegers(ctx context.Context, seed uint64) ([]int64, error) {
	if len(d.space.Moves) == 0 {
		return d.space.Point, nil
	}
	if square := d.tryConsecutive(ctx, seed); square != nil {
		return slices.Concat(square...), nil
	}
	cells := d.n * d.n
	err := d.space.Gather(cells, d.average())
	if err == nil {
		err = d.space.Separate(ctx, cells)
	}
	tooLarge := func(number int64) bool { return !fitsOrder(number/int64(d.n), d.n) }
	if errors.Is(err, lattice.ErrOverflow) || slices.ContainsFunc(d.space.Point[:cells], tooLarge) {
		return nil, ErrOverflow
	}
	return d.space.Point, err
}

// tryConsecutive makes a short search among the n² consecutive numbers around the average.
func (d *deduction) tryConsecutive(ctx context.Context, seed uint64) Square {
	const steps = 50_000
	p := Puzzle{Order: d.n, Givens: map[Cell]int64{}, Numbers: make([]int64, d.n*d.n)}
	for _, g := range d.givens {
		p.Givens[g.Cell] = g.number
	}
	first := d.average() - int64(len(p.Numbers)-1)/2
	if d.problem.SumKnown {
		p.Sum = &d.problem.Sum
		first = 1 + (d.problem.Sum-Sum(d.n))/int64(d.n)
	}
	for i := range p.Numbers {
		p.Numbers[i] = first + int64(i)
	}
	square, _ := Solve(ctx, p, SolveOptions{Seed: seed, MaxSteps: steps}) // any failure only means "no"
	return square
}
