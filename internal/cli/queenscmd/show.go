package queenscmd

import (
	"bufio"
	"context"

	"github.com/spf13/cobra"

	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/view/queensview"
	"example.com/luoshu.git/queens"
)

type show struct {
	request
	random bool
}

func newShow(app *shell.App) *cobra.Command {
	s := new(show)
	cmd := app.Command("show [N] [K]", "queens.show", s.run)
	s.addFlags(app, cmd, queensview.Formats)
	cmd.Flags().BoolVar(&s.random, "random", false, app.T("queens.flag.random"))
	return cmd
}

func (s *show) run(ctx context.Context, args []string) error {
	size, maxN := args[:min(len(args), 1)], maxListN
	switch {
	case s.random:
		maxN = queens.MaxCountN
	case len(args) == 1 && s.flags.fromFile():
		size = nil // the one argument is K
	}
	board, err := s.prepare(ctx, size, maxN)
	if err != nil {
		return err
	}
	var answer queensview.Answer
	switch number := args[len(size):]; {
	case s.random == (len(number) > 0):
		return i18n.M("queens.error.numberOrRandom")
	case s.random:
		s.options.Seed = s.app.Seed()
	default:
		if answer.Rank, err = parseRank(number[0], "K"); err != nil {
			return err
		}
	}

	err = s.watch(ctx, i18n.M("queens.task.search"), func(ctx context.Context, options queens.Options) (err error) {
		if s.random {
			answer.Solution, answer.Rank, err = queens.Random(ctx, board, options)
		} else {
			answer.Solution, err = queens.Nth(ctx, board, answer.Rank, options)
		}
		return err
	})
	if err != nil {
		return err
	}
	return s.output.Write(ctx, func(w *bufio.Writer) error { return s.style.WriteAnswer(w, answer) })
}
