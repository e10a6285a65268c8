// Package puzzle makes, grades and gives hints for two kinds of puzzle: [Magic],
// a magic square with blanks, and [Queens], a board of coloured regions.
//
// Each kind has one solver, which takes only steps that a person can follow
// and never guesses. Capped at a [Level], it decides what the generator may
// keep; the hardest step that it needs is the puzzle's grade; its next step is
// a hint; and all its steps are the worked answer. Every step is forced, so
// they are also the proof that the puzzle has exactly one solution.
//
// Rows, columns and regions count from 0.
package puzzle

import "slices"

// A Level names the hardest reasoning that a puzzle needs.
type Level string

// The levels. Each [Rule] says which it belongs to.
const (
	Easy   Level = "easy"
	Medium Level = "medium"
	Hard   Level = "hard"
)

// Levels returns every level, the easiest first.
func Levels() []Level { return []Level{Easy, Medium, Hard} }

func (l Level) below(other Level) bool {
	return slices.Index(Levels(), l) < slices.Index(Levels(), other)
}

func (l Level) atMost(other Level) Level {
	if other.below(l) {
		return other
	}
	return l
}

// A Rule is the reason for a step. [MagicStep] and [QueensStep] say which of
// their fields each one sets.
type Rule string

// The rules that lead on in a [Magic] puzzle.
const (
	LastBlank Rule = "last-blank" // easy: a line has one blank
	Centre    Rule = "centre"     // medium: the centre of order 3 is a third of the sum
	Crossing  Rule = "crossing"   // medium: two lines share a blank, and only one number suits both
)

// The rules that lead on in a [Queens] puzzle.
const (
	LastCell Rule = "last-cell" // easy: a house has one open cell
	Confined Rule = "confined"  // easy: a region's open cells lie in one line, or a line's in one region
	Crowding Rule = "crowding"  // medium: a queen here would attack every open cell of a house
	Group    Rule = "group"     // medium: Confined, for two or three houses together
)

// The rules of both kinds.
const (
	Trial  Rule = "trial"  // hard: a choice fails after a few forced moves
	Solved Rule = "solved" // nothing is left to do
)

// The rules that point out a mistake, the plainest first.
const (
	Clash    Rule = "clash"     // two queens attack each other, or a number stands twice
	Stranger Rule = "stranger"  // a number is not among those to use
	WrongSum Rule = "wrong-sum" // a full line has another sum
	DeadEnd  Rule = "dead-end"  // the forced moves from here fail
	Wrong    Rule = "wrong"     // a queen or number is not the answer's, though nothing near shows it
	Lost     Rule = "lost"      // the cell of one of the answer's queens is crossed out
)

// Mistake reports whether a step with this rule asks to take something back.
func (r Rule) Mistake() bool {
	return slices.Contains([]Rule{Clash, Stranger, WrongSum, DeadEnd, Wrong, Lost}, r)
}

func (r Rule) level() Level {
	switch r {
	case Trial:
		return Hard
	case Centre, Crossing, Crowding, Group:
		return Medium
	}
	return Easy
}

// A Cell is a place in a puzzle, from the top left.
type Cell struct{ Row, Col int }

func cellAt(index, n int) Cell { return Cell{index / n, index % n} }

func (c Cell) within(n int) bool { return c.Row >= 0 && c.Row < n && c.Col >= 0 && c.Col < n }

// A House is a row, a column, a diagonal or a region.
type House struct {
	Kind  HouseKind
	Index int // diagonal 0 is from the top left, and 1 from the top right
}

// A HouseKind is the shape of a [House].
type HouseKind string

// The kinds of house.
const (
	Row      HouseKind = "row"
	Column   HouseKind = "column"
	Diagonal HouseKind = "diagonal"
	Region   HouseKind = "region"
)

// What keeps a hard puzzle fair to someone with a pencil.
const (
	shortTrial = 3 // forced moves that a trial may take to fail
	fewTrials  = 3 // trials that a generated puzzle may need
)

// An effort sums up the steps of a solver.
type effort struct {
	level  Level
	trials int
	beyond int // steps that are more than easy
}

func (e *effort) add(r Rule) {
	if e.level.below(r.level()) {
		e.level = r.level()
	}
	if r.level() != Easy {
		e.beyond++
	}
	if r == Trial {
		e.trials++
	}
}
