package web

import (
	"context"
	"fmt"
	"io"

	"example.com/luoshu.git/internal/format"
	"example.com/luoshu.git/internal/view"
	"example.com/luoshu.git/internal/view/puzzleview"
	"example.com/luoshu.git/puzzle"
)

// puzzlesOf returns the endpoint that makes puzzles of a kind, as JSON or as a worksheet.
func puzzlesOf(kind puzzleview.Kind) func(context.Context, *request) (any, error) {
	return func(ctx context.Context, r *request) (any, error) {
		asked := r.puzzles(kind)
		f := choice(r, "format", format.JSON, []format.Format{format.JSON, format.HTML})
		answers, steps := r.flag("answers"), r.flag("steps")
		if r.err != nil {
			return nil, r.err
		}
		sheet, err := puzzleview.Make(ctx, asked)
		if err != nil {
			return nil, err
		}
		sheet.Answers, sheet.Steps = answers, steps
		if f == format.JSON {
			return sheet.JSON(r.lang), nil
		}
		name := fmt.Sprintf("%s-puzzles-%d-%d", kind, asked.N, asked.Seed)
		return file{name, f, func(w io.Writer) error { return sheet.Write(w, f, view.Screen{Lang: r.lang}) }}, nil
	}
}

func (r *request) puzzles(kind puzzleview.Kind) puzzleview.Request {
	least, most := kind.Sizes()
	return puzzleview.Request{
		Kind: kind, N: r.required("n", least, most), Title: r.query.Get("title"),
		Min: int64(r.number("min", 0, 1, puzzle.MaxNumber)), Max: int64(r.number("max", 0, 1, puzzle.MaxNumber)),
		Options: puzzle.Options{
			Level: choice(r, "level", puzzle.Easy, puzzle.Levels()), Count: r.number("count", 1, 1, maxPuzzles),
			Seed: r.seed(), Threads: 1,
		},
	}
}

func hintPuzzle(_ context.Context, r *request) (any, error) {
	var state puzzleview.State
	if r.decode(&state); r.err != nil {
		return nil, r.err
	}
	return puzzleview.Hint(r.lang, state)
}
