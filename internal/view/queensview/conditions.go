package queensview

import (
	"errors"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/notation"
	"example.com/luoshu.git/internal/outcome"
	"example.com/luoshu.git/queens"
)

// ReadCell returns the cell that a pair of numbers stands for. This is the one
// place where typed positions are shifted on the way in.
func (n Numbering) ReadCell(first, second int) queens.Cell {
	if n.ByColumn {
		first, second = second, first
	}
	return queens.Cell{Row: first - n.First(), Col: second - n.First()}
}

// BoardOf returns the board of conditions that were read.
func BoardOf(read notation.Conditions) queens.Board {
	convert := func(cells []notation.Cell) (converted []queens.Cell) {
		for _, cell := range cells {
			converted = append(converted, queens.Cell(cell))
		}
		return converted
	}
	return queens.Board{N: read.N, Queens: convert(read.Queens), Blocked: convert(read.Blocked)}
}

// conditionError words a fault in a board's conditions, or returns nil.
func (s Style) conditionError(err error) error {
	if e, ok := errors.AsType[*queens.CellError](err); ok {
		return s.offBoard(e)
	}
	if e, ok := errors.AsType[*queens.FreeRowsError](err); ok {
		return i18n.M("board.error.freeRows", "Rows", e.Rows, "Max", e.Max)
	}
	switch {
	case errors.Is(err, queens.ErrNotSymmetric):
		return i18n.M("board.error.unique")
	case errors.Is(err, queens.ErrRegionsRule):
		return i18n.M("board.error.regionsRule", "Rule", s.Board.Rule)
	}
	if !errors.Is(err, queens.ErrNoSolution) {
		return nil
	}
	// Not every search looks for a simple cause, or passes it on.
	if reason := s.whyNoSolution(s.Board.Obstacle()); reason.ID != "" {
		return outcome.New(outcome.No, reason)
	}
	return nil
}

func (s Style) offBoard(e *queens.CellError) error {
	cell := i18n.M("board.error.cell", "Row", e.Cell.Row+s.First(), "Col", e.Cell.Col+s.First())
	reason := i18n.M("board.error.offBoard", "Cell", cell, "Min", s.First(), "Max", e.N-1+s.First())
	if !s.ZeroBased && min(e.Cell.Row, e.Cell.Col) == -1 {
		return i18n.M("board.error.offBoardZero", "Reason", reason)
	}
	return reason
}

// whyNoSolution words the board's obstacle, if it has one. It is empty for the classic board.
func (s Style) whyNoSolution(err error) i18n.Message {
	if e, ok := errors.AsType[*queens.ClashError](err); ok {
		return i18n.M("board.none.clash", "First", s.Cell(e.First), "Second", s.Cell(e.Second), "How", i18n.M("board.how."+s.attackKind([2]queens.Cell{e.First, e.Second})))
	}
	if e, ok := errors.AsType[*queens.BlockedQueenError](err); ok {
		return i18n.M("board.none.blockedQueen", "Cell", s.Cell(e.Cell))
	}
	if e, ok := errors.AsType[*queens.ClosedLineError](err); ok {
		return i18n.M("board.none.closed", "Line", s.lineName(e))
	}
	if e, ok := errors.AsType[*queens.TorusError](err); ok {
		return i18n.M("board.none.polya", "N", e.N)
	}
	switch {
	case !s.Board.Symmetric():
		return i18n.M("board.none.conditions")
	case s.Board.Rule == queens.Torus:
		return i18n.M("board.none.torus", "N", s.Board.N)
	case s.Board.Rule == queens.Super:
		return i18n.M("board.none.super", "N", s.Board.N)
	}
	return i18n.Message{}
}

func (s Style) lineName(e *queens.ClosedLineError) i18n.Message {
	switch e.Kind {
	case queens.RowLine:
		return i18n.M("board.line.row", "Number", e.Cell.Row+s.First())
	case queens.ColumnLine:
		return i18n.M("board.line.column", "Number", e.Cell.Col+s.First())
	}
	return i18n.M("board.line."+string(e.Kind), "Cell", s.Cell(e.Cell))
}
