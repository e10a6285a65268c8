package web

import (
	"context"
	"errors"
	"math/big"
	"slices"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/view/queensview"
	"example.com/luoshu.git/queens"
)

func solveQueens(ctx context.Context, r *request) (any, error) {
	style := r.style(r.board())
	if r.err != nil {
		return nil, r.err
	}
	result, err := queens.Solve(ctx, style.Board, oneThread)
	if err != nil {
		return nil, style.Error(err)
	}
	return queensview.Answer{Solution: result.Solution, Method: result.Method}.JSON(style.Board.N), nil
}

// A hintJSON is advice on a board in play, under the keys of a puzzle's hint.
type hintJSON struct {
	Action string   `json:"action"` // what to do with the cells: "queen", "erase" or "none"
	Cells  [][2]int `json:"cells"`
	Text   string   `json:"text"`
}

func hintQueens(ctx context.Context, r *request) (any, error) {
	r.required("n", 1, maxPlayN)
	style := r.style(r.board())
	if r.err != nil {
		return nil, r.err
	}
	a, err := advise(ctx, style.Board)
	if err != nil {
		return nil, style.Error(err)
	}
	hint := hintJSON{Action: a.action, Cells: [][2]int{}, Text: r.lang.Say(a.sentence)}
	for _, cell := range a.cells {
		hint.Cells = append(hint.Cells, [2]int{cell.Row + 1, cell.Col + 1})
	}
	return hint, nil
}

type advice struct {
	sentence i18n.Message
	action   string
	cells    []queens.Cell
}

// advise names the queens that stand in the way of a solution or, if there are
// none, where to put the next.
func advise(ctx context.Context, board queens.Board) (advice, error) {
	nearest, _, err := queens.Nearest(ctx, queens.Board{N: board.N, Blocked: board.Blocked}, board.Queens, oneThread)
	if errors.Is(err, queens.ErrNoSolution) {
		return advice{i18n.M("web.hint.hopeless"), "none", nil}, nil
	}
	if err != nil {
		return advice{}, err
	}
	misplaced := slices.DeleteFunc(slices.Clone(board.Queens), func(queen queens.Cell) bool { return nearest[queen.Row] == queen.Col })
	switch {
	case len(misplaced) > 0:
		names := make([]string, len(misplaced))
		for i, queen := range misplaced {
			names[i] = queensview.Numbering{}.Cell(queen)
		}
		return advice{i18n.M("web.hint.remove", "Count", len(misplaced), "Cells", names), "erase", misplaced}, nil
	case len(board.Queens) == board.N:
		return advice{i18n.M("web.solved"), "none", nil}, nil
	}
	return adviseQueen(ctx, board)
}

// adviseQueen picks, in the tightest row, the cell that keeps the most completions.
func adviseQueen(ctx context.Context, board queens.Board) (advice, error) {
	open := tightestRow(board)
	best, most := open[0], new(big.Int)
	for _, cell := range open {
		tried := board
		tried.Queens = append(slices.Clip(board.Queens), cell)
		count, err := queens.Count(ctx, tried, oneThread)
		if err != nil {
			return advice{}, err
		}
		if count.Cmp(most) > 0 {
			best, most = cell, count
		}
	}
	sentence := i18n.M("web.hint.place", "Row", best.Row+1, "Count", len(open), "Cell", queensview.Numbering{}.Cell(best),
		"Left", i18n.M("web.hint.completions", "Count", most))
	return advice{sentence, "queen", []queens.Cell{best}}, nil
}

// tightestRow returns the open cells of the row that has the fewest, but some.
func tightestRow(board queens.Board) (tightest []queens.Cell) {
	for row := range board.N {
		var open []queens.Cell
		for col := range board.N {
			cell := queens.Cell{Row: row, Col: col}
			closes := func(queen queens.Cell) bool { return queen == cell || board.Attacks(queen, cell) }
			if !slices.Contains(board.Blocked, cell) && !slices.ContainsFunc(board.Queens, closes) {
				open = append(open, cell)
			}
		}
		if open != nil && (tightest == nil || len(open) < len(tightest)) {
			tightest = open
		}
	}
	return tightest
}
