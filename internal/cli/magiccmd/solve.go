package magiccmd

import (
	"bufio"
	"context"
	"io"
	"math"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/format"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/notation"
	"example.com/luoshu.git/internal/view"
	"example.com/luoshu.git/internal/view/magicview"
	"example.com/luoshu.git/magic"
)

// solveTimeout stands in for --timeout in the search for one solution, whose
// length nothing can foretell.
const solveTimeout = time.Minute

type solve struct {
	app    *shell.App
	cmd    *cobra.Command
	output *shell.Output

	count, all bool
	force      *bool
	sum, limit int64
	numbers    string
}

func newSolve(app *shell.App) *cobra.Command {
	s := &solve{app: app}
	s.cmd = app.Command("solve FILE", "magicsearch.solve", s.run)
	s.output, s.force = app.Output(s.cmd, magicview.Formats...), app.ForceFlag(s.cmd)
	flags := s.cmd.Flags()
	flags.BoolVar(&s.count, "count", false, app.T("magicsearch.flag.count"))
	flags.BoolVar(&s.all, "all", false, app.T("magicsearch.flag.all"))
	flags.StringVar(&s.numbers, "numbers", "", app.T("magicsearch.flag.numbers"))
	shell.IntFlag(flags, &s.sum, "sum", app.T("magicsearch.flag.sum"), -1e18, 1e18)
	shell.IntFlag(flags, &s.limit, "limit", app.T("magicsearch.flag.limit"), 1, math.MaxInt64)
	return s.cmd
}

func (s *solve) run(ctx context.Context, args []string) error {
	if err := s.checkFlags(); err != nil {
		return err
	}
	task, err := s.read(ctx, args[0])
	if err != nil {
		return err
	}
	options := magic.SolveOptions{Limit: s.limit, Threads: s.app.Threads}
	switch {
	case s.count:
		return writeCount(ctx, s.app, s.output, func(ctx context.Context, report func(float64)) (magicview.Counted, error) {
			options.Progress = report
			return task.Count(ctx, options)
		})
	case s.all:
		s.noteAssumptions(task)
		return writeListing(ctx, s.app, s.output, *s.force, func(ctx context.Context, report func(float64)) magicview.Listing {
			options.Progress = report
			return task.All(ctx, options)
		})
	}
	return s.writeOne(ctx, task)
}

func (s *solve) checkFlags() error {
	switch {
	case s.limit > 0 && !s.count && !s.all:
		return i18n.M("magicsearch.limitAlone")
	case s.count && !slices.Contains(magicview.CountFormats, s.output.Format):
		return i18n.M("magicsearch.countFormat", "Format", s.output.Format, "Names", view.Names(magicview.CountFormats))
	}
	return shell.Exclusive(s.cmd, "count", "all")
}

func (s *solve) read(ctx context.Context, path string) (magicview.Task, error) {
	var grid notation.Grid
	err := s.app.Read(ctx, path, func(r io.Reader) (err error) {
		grid, err = notation.ReadPuzzle(r)
		return err
	})
	if err != nil {
		return magicview.Task{}, err
	}
	var sum *int64
	if s.cmd.Flags().Changed("sum") {
		sum = &s.sum
	}
	return magicview.NewTask(grid, sum, s.numbers)
}

// noteAssumptions says on stderr what only the text format has a place for.
func (s *solve) noteAssumptions(task magicview.Task) {
	if s.output.Format != format.Text {
		for _, note := range task.Notes {
			s.app.Note(note)
		}
	}
}

func (s *solve) writeOne(ctx context.Context, task magicview.Task) error {
	if err := magicview.CheckSize(s.output.Format, task.Puzzle.Order); err != nil {
		return err
	}
	solved, err := s.findOne(ctx, task)
	if err != nil {
		return err
	}
	s.noteAssumptions(task)
	return s.output.Page(ctx, func(w *bufio.Writer) error {
		return solved.Write(w, s.output.Format, s.output.Screen)
	})
}

func (s *solve) findOne(ctx context.Context, task magicview.Task) (solved magicview.Solved, err error) {
	if s.app.Timeout == 0 {
		var cancel context.CancelFunc
		s.app.Timeout = solveTimeout // which the message about giving up names
		ctx, cancel = context.WithTimeout(ctx, solveTimeout)
		defer cancel()
	}
	err = s.app.Watch(ctx, shell.Task{Label: i18n.M("magicsearch.searching")}, func(ctx context.Context, _ func(float64)) error {
		solved, err = task.Solve(ctx, s.app.Seed)
		return err
	})
	return solved, err
}
