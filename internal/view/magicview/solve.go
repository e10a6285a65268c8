package magicview

import (
	"context"
	"errors"
	"io"
	"slices"
	"time"

	"example.com/luoshu.git/internal/draw"
	"example.com/luoshu.git/internal/format"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/view"
	"example.com/luoshu.git/magic"
)

// A Solved is a completed square.
type Solved struct {
	Square magic.Square

	task   Task
	unique *bool   // nil if a short search could not tell
	seed   *uint64 // nil if chance had no part
}

// SolvedJSON is the JSON shape of a [Solved].
type SolvedJSON struct {
	Order   int          `json:"order"`
	Sum     int64        `json:"sum"`
	Numbers string       `json:"numbers"` // "any", or as in "1..9" and "3,5,7"
	Unique  *bool        `json:"unique,omitempty"`
	Seed    *uint64      `json:"seed,omitempty"`
	Cells   magic.Square `json:"cells"`
	Reading string       `json:"reading"`
}

// uniquenessSteps is a few milliseconds of search, and enough for a school puzzle.
const uniquenessSteps = 50_000

// Solve finds one solution. It first looks briefly for all of them, and asks
// for a seed only if there may be a choice. Its error is worded.
func (t Task) Solve(ctx context.Context, seed func() uint64) (Solved, error) {
	s := Solved{task: t}
	var found []magic.Square
	var err error
	for square, failure := range magic.Solutions(ctx, t.Puzzle, magic.SolveOptions{Limit: 2, MaxSteps: uniquenessSteps}) {
		if err = failure; err == nil {
			found = append(found, square)
		}
	}
	switch {
	case err == nil && len(found) == 1:
		s.Square, s.unique = found[0], new(true)
		return s, nil
	case err == nil || errors.Is(err, magic.ErrEndless):
		s.unique = new(false)
	case !errors.Is(err, magic.ErrGaveUp):
		return Solved{}, t.wordError(err)
	}
	s.seed = new(seed())
	s.Square, err = magic.Solve(ctx, t.Puzzle, magic.SolveOptions{Seed: *s.seed})
	return s, t.wordError(err)
}

// Count counts the solutions, up to options.Limit. Its error is worded.
func (t Task) Count(ctx context.Context, options magic.SolveOptions) (Counted, error) {
	began := time.Now()
	count, err := magic.CountSolutions(ctx, t.Puzzle, options)
	c := Counted{Order: t.Puzzle.Order, Count: count, AllOrientations: true, Numbers: t.numbers, Seconds: secondsSince(began), Notes: t.Notes}
	if count > 0 && count == options.Limit {
		c.Notes = append(slices.Clip(c.Notes), i18n.M("magicsearch.countLimited"))
	}
	return c, t.wordError(err)
}

// All returns every solution, to be searched for as it is written.
func (t Task) All(ctx context.Context, options magic.SolveOptions) Listing {
	return Listing{
		order:   t.Puzzle.Order,
		squares: wordingErrors(magic.Solutions(ctx, t.Puzzle, options), t.wordError),
		title:   i18n.M("magicsearch.titleAll", "N", t.Puzzle.Order),
		notes:   t.Notes,
		given:   t.givenCells(),
	}
}

// JSON returns the solution as the command line and the web API give it.
func (s Solved) JSON() SolvedJSON {
	return SolvedJSON{
		Order: len(s.Square), Sum: s.Square.Rows().Sum, Numbers: s.task.numbers,
		Unique: s.unique, Seed: s.seed, Cells: s.Square, Reading: i18n.English.Say(s.task.reading),
	}
}

// Findings say what was assumed, and whether there are other solutions, if that is known.
func (s Solved) Findings() []i18n.Message {
	findings := slices.Clip(s.task.Notes)
	switch {
	case s.unique == nil:
		return findings
	case *s.unique:
		return append(findings, i18n.M("magicsearch.unique"))
	case s.task.Puzzle.AnyIntegers:
		return append(findings, i18n.M("magicsearch.oneOfEndless"))
	}
	return append(findings, i18n.M("magicsearch.oneOfSeveral"))
}

// made returns the solution under its title and findings.
func (s Solved) made() Made {
	return Made{Rows: s.Square.Rows(), title: i18n.M("magicsearch.titleSolved", "N", len(s.Square)), changes: s.Findings()}
}

// Write writes the solution in one of [Formats].
func (s Solved) Write(w io.Writer, f format.Format, screen view.Screen) error {
	switch {
	case f == format.JSON:
		return view.WriteJSON(w, s.JSON())
	case isStreamed(f):
		return s.made().Write(w, f, screen)
	}
	figure := s.made().figure(draw.Language(f, screen.Lang))
	figure.Given = draw.Cells(s.task.givenCells())
	return draw.Write(w, f, screen.Lang, figure)
}
