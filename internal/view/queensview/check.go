package queensview

import (
	"bufio"
	"context"
	"errors"
	"math/big"
	"slices"

	"example.com/luoshu.git/internal/draw"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/notation"
	"example.com/luoshu.git/queens"
)

// Up to these sizes a check goes on to what needs a search, which then takes
// well under a second.
const (
	maxNumbered = 16 // a solution's number, and what a listing lacks
	maxNearest  = 14
)

// A Report is the outcome of a check, of one placement or of a listing.
type Report interface {
	Valid() bool
	// Sentences returns the verdict, then the reading, then the findings.
	Sentences() []i18n.Message
	// Figures returns the boards that show the findings.
	Figures(i18n.Language) []draw.Board
	JSON() any

	writeText(*bufio.Writer)
}

// Check judges what was read against the style's board. Unless the options say
// what a listing should hold, a single placement is judged on its own.
func (s Style) Check(ctx context.Context, read *notation.Listing, options queens.AuditOptions) (Report, error) {
	if read.Len() > 1 || options.Unique {
		return s.audit(ctx, read, options)
	}
	c, err := s.judge(ctx, read.At(0))
	if err != nil {
		return nil, err
	}
	c.reading = read.Reading
	switch {
	case c.verdict.Valid && c.N <= maxNumbered:
		err = c.identify(ctx, options.Options)
	case !c.verdict.Valid && c.N <= maxNearest:
		err = c.findNearest(ctx, options.Options)
	}
	return c, err
}

// A checked placement is one with all that was found out about it.
type checked struct {
	notation.Placement
	style   Style
	reading i18n.Message
	verdict queens.Verdict

	rank      *big.Int
	class     []queens.Solution
	classRank *big.Int // of the first of the class

	nearest    *queens.Ranked
	unsolvable bool
}

func (s Style) judge(ctx context.Context, p notation.Placement) (c *checked, err error) {
	c = &checked{Placement: p, style: s}
	if p.Columns != nil {
		c.verdict, err = queens.Check(ctx, s.Board, p.Columns)
	} else {
		c.verdict, err = queens.CheckCells(ctx, s.Board, c.cells())
	}
	return c, err
}

func (c *checked) Valid() bool { return c.verdict.Valid }

func (c *checked) queens() int { return len(c.Columns) + len(c.Cells) }

// cells returns the queens, row by row.
func (c *checked) cells() []queens.Cell {
	cells := make([]queens.Cell, 0, c.queens())
	for row, col := range c.Columns {
		cells = append(cells, queens.Cell{Row: row, Col: col})
	}
	for _, cell := range c.Cells {
		cells = append(cells, queens.Cell(cell))
	}
	return cells
}

func (c *checked) identify(ctx context.Context, options queens.Options) (err error) {
	board := c.style.Board
	if c.rank, err = queens.Rank(ctx, board, c.Columns, options); err != nil || !board.Symmetric() {
		return err
	}
	c.class = queens.Solution(c.Columns).Class()
	c.classRank, err = queens.Rank(ctx, board, c.class[0], options)
	return err
}

func (c *checked) findNearest(ctx context.Context, options queens.Options) error {
	solution, rank, err := queens.Nearest(ctx, c.style.Board, c.cells(), options)
	if c.unsolvable = errors.Is(err, queens.ErrNoSolution); c.unsolvable {
		return nil
	}
	c.nearest = &queens.Ranked{Rank: rank, Solution: solution}
	return err
}

// A change takes a queen away, puts one down, or with both moves her.
type change struct{ from, to *queens.Cell }

// changes returns the way to the nearest solution. A queen moves along her row where she can.
func (c *checked) changes() []change {
	cells, target := c.cells(), c.nearest.Solution
	spare := slices.DeleteFunc(slices.Clone(cells), func(cell queens.Cell) bool { return target[cell.Row] == cell.Col })
	take := func(i int) *queens.Cell {
		if i < 0 || i >= len(spare) {
			return nil
		}
		cell := spare[i]
		spare = slices.Delete(spare, i, i+1)
		return &cell
	}
	var changes []change
	for row, col := range target {
		if to := (queens.Cell{Row: row, Col: col}); !slices.Contains(cells, to) {
			changes = append(changes, change{take(slices.IndexFunc(spare, func(cell queens.Cell) bool { return cell.Row == row })), &to})
		}
	}
	for i := range changes {
		if changes[i].from == nil {
			changes[i].from = take(0)
		}
	}
	for len(spare) > 0 {
		changes = append(changes, change{from: take(0)})
	}
	return changes
}

func (c *checked) figure(caption string) draw.Board {
	figure := c.style.Figure(nil, caption)
	figure.N, figure.Queens, figure.Marked = c.N, draw.Cells(c.cells()), draw.Cells(c.verdict.OnBlocked)
	// A given queen that the placement lacks must not be drawn as if she were there.
	figure.Given = slices.DeleteFunc(figure.Given, func(cell draw.Cell) bool {
		return slices.Contains(c.verdict.Absent, queens.Cell(cell))
	})
	for _, pair := range c.verdict.Pairs {
		figure.Attacks = append(figure.Attacks, [2]draw.Cell{draw.Cell(pair[0]), draw.Cell(pair[1])})
	}
	return figure
}

func (c *checked) Figures(lang i18n.Language) []draw.Board {
	return []draw.Board{c.figure(lang.Say(c.headline()))}
}

// CheckJSON is the JSON shape of the check of one placement.
type CheckJSON struct {
	N           int         `json:"n"`
	Valid       bool        `json:"valid"`
	Columns     []int       `json:"columns,omitempty"` // if each row has one queen
	Queens      [][2]int    `json:"queens,omitzero"`   // otherwise
	AttackCount int64       `json:"attack_count"`
	Attacks     [][2][2]int `json:"attacks"`
	OnBlocked   [][2]int    `json:"on_blocked,omitempty"`
	Absent      [][2]int    `json:"absent,omitempty"`
	Number      string      `json:"number,omitempty"`
	ClassSize   int         `json:"class_size,omitempty"`
	// ClassFirst is the solution that stands for the class in "queens list --unique".
	ClassFirst *SolutionJSON `json:"class_first,omitempty"`
	Nearest    *SolutionJSON `json:"nearest,omitempty"`
	Reading    string        `json:"reading"`
}

func (c *checked) JSON() any {
	shape := CheckJSON{
		N: c.N, Valid: c.Valid(), AttackCount: c.verdict.Attacks, Attacks: [][2][2]int{}, ClassSize: len(c.class),
		OnBlocked: cellsFromOne(c.verdict.OnBlocked), Absent: cellsFromOne(c.verdict.Absent), Reading: i18n.English.Say(c.reading),
	}
	shape.Columns, shape.Queens = c.positionsJSON()
	for _, pair := range c.verdict.Pairs {
		shape.Attacks = append(shape.Attacks, [2][2]int(cellsFromOne(pair[:])))
	}
	if c.rank != nil {
		shape.Number = Number(c.rank)
	}
	if c.class != nil {
		shape.ClassFirst = new(Answer{Solution: c.class[0], Rank: c.classRank}.JSON(c.N))
	}
	if c.nearest != nil {
		shape.Nearest = new(Answer{Solution: c.nearest.Solution, Rank: c.nearest.Rank}.JSON(c.N))
	}
	return shape
}

func (c *checked) positionsJSON() (columns []int, cells [][2]int) {
	if c.Columns != nil {
		return Numbering{}.Positions(c.Columns), nil
	}
	return nil, cellsFromOne(c.cells())
}

func cellsFromOne(cells []queens.Cell) [][2]int {
	pairs := make([][2]int, len(cells))
	for i, cell := range cells {
		pairs[i] = [2]int{cell.Row + 1, cell.Col + 1}
	}
	return pairs
}
