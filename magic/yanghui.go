package magic

// Yang Hui's method (杨辉法, 1275), for odd orders:
//
//	九子斜排  lay the nine numbers out slantwise,
//	上下对易  exchange top with bottom,
//	左右相更  and left with right,
//	四维挺出  and push the four corners out.
//
// He gave it for order 3. In a larger diamond a tip is a triangle of numbers,
// which changes places with its mirror image, and folds into the gaps as the
// corners go out. Two reflections make a slide, so the square is Bachet's.

func yangHuiByHand(p *paper) {
	diamond := layOutSlantwise(p)
	exchangeTips := func(rule Rule, reflection mirror, inTip func(Cell) bool) {
		var moves []Move
		for _, cell := range diamond {
			if inTip(cell) {
				moves = append(moves, p.swap(cell, reflection.image(p.n, cell))...)
			}
		}
		p.step(rule, moves...)
		p.endStage()
	}
	exchangeTips(RuleTipsVertical, mirror{topBottom: true}, func(c Cell) bool { return c.Row < 0 })
	exchangeTips(RuleTipsSideways, mirror{leftRight: true}, func(c Cell) bool { return c.Col < 0 })

	// Pushed out, the square fills the whole paper, with a gap between any two numbers.
	pushedOut := func(c Cell) Cell { return Cell{2*c.Row - p.Margin, 2*c.Col - p.Margin} }
	moveAll(p, RulePushCorners, diamond, func(c Cell) (Cell, Cell) { return c, pushedOut(folded(p.n, c)) })
	moveAll(p, RuleCloseUp, diamond, func(c Cell) (Cell, Cell) { return pushedOut(folded(p.n, c)), folded(p.n, c) })
}

// moveAll makes a stage of one step, which has a move for each of the cells that needs one.
func moveAll(p *paper, rule Rule, cells []Cell, route func(Cell) (from, to Cell)) {
	var moves []Move
	for _, cell := range cells {
		if from, to := route(cell); from != to {
			moves = append(moves, p.slide(from, to))
		}
	}
	p.step(rule, moves...)
	p.endStage()
}

// folded returns where a cell lands when the paper is folded in along the square's edges.
func folded(n int, cell Cell) Cell {
	fold := func(i int) int { return min(max(i, -1-i), 2*n-1-i) }
	return Cell{fold(cell.Row), fold(cell.Col)}
}
