package queens

import (
	"math/big"

	"example.com/luoshu.git/queens/internal/forward"
)

// rankByPropagation counts the solutions before one: for each row, those that
// agree with it above that row and have their queen further left in it.
func rankByPropagation(s *search, solution Solution) (*big.Int, error) {
	p, position, err := newPropagation(s)
	if err != nil {
		return nil, err
	}
	if len(solution) != s.board.N || !solves(position, s.board.Queens, solution) {
		return nil, ErrNotSolution
	}
	var rank uint64
	for whole, left := s.options, 1.0; position.RowsLeft() > 0; {
		row, _ := position.TopRow()
		own := forward.Move{Cell: forward.Cell{Row: int(row), Col: solution[row]}}
		var before []branch
		for move := range position.Moves(row) {
			if move.Col < own.Col {
				before = append(before, branch{}.with(move, 1))
			}
		}
		if before != nil {
			// A row's branches are several times larger than the next row's.
			s.options, left = whole.stage(1-left, 1-left/4), left/4
			count, err := p.countBranches(position, before)
			if err != nil {
				return nil, err
			}
			rank += count
		}
		position.Place(own)
	}
	return new(big.Int).SetUint64(rank), nil
}

// solves reports whether a solution keeps the given queens and completes their position.
func solves(start *forward.Wide, givens []Cell, solution Solution) bool {
	position := start.Clone()
	for _, queen := range givens {
		if solution[queen.Row] != queen.Col {
			return false
		}
	}
	for position.RowsLeft() > 0 {
		row, _ := position.TopRow()
		cell := forward.Cell{Row: int(row), Col: solution[row]}
		if cell.Col < 0 || cell.Col >= len(solution) || !position.IsOpen(cell) {
			return false
		}
		position.Place(forward.Move{Cell: cell})
	}
	return true
}
