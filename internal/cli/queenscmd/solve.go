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

type solve struct {
	request
	cmd    *cobra.Command
	tuning tuning
}

func solveCommand(app *shell.App, use, help string) *cobra.Command {
	s := new(solve)
	s.cmd = app.Command(use, help, s.run)
	s.addFlags(app, s.cmd, queensview.Formats)
	addMethodFlags(app, s.cmd, &s.options, queens.FindOne)
	s.tuning = addSettingFlags(app, s.cmd, &s.options)
	return s.cmd
}

func (s *solve) run(ctx context.Context, args []string) error {
	if s.cmd.HasSubCommands() && len(args) == 0 && !shell.OwnFlagGiven(s.cmd) {
		return s.cmd.Help()
	}
	board, err := s.prepare(ctx, args, queens.MaxN)
	if err != nil {
		return err
	}
	answer, err := s.find(ctx, board)
	if err != nil {
		return err
	}
	return s.output.Write(ctx, func(w *bufio.Writer) error { return s.style.WriteAnswer(w, answer) })
}

func (s *solve) find(ctx context.Context, board queens.Board) (answer queensview.Answer, err error) {
	if err := s.tuning.settle(); err != nil {
		return answer, err
	}
	method, err := s.chooseMethod(queens.FindOne)
	if err != nil {
		return answer, err
	}
	// The closed form is streamed, unless a budget of steps could end it halfway.
	if steps := s.options.MaxSteps; method.Method == queens.ClosedForm && (steps == 0 || steps >= int64(board.N)) {
		answer = queensview.NewAnswer(s.options.Method, queens.Result{Method: method.Method})
		answer.Stream, err = queens.Construct(board.N)
		return answer, err
	}
	err = s.watch(ctx, i18n.M("queens.task.search"), func(ctx context.Context, options queens.Options) error {
		result, err := queens.Solve(ctx, board, options)
		answer = queensview.NewAnswer(s.options.Method, result)
		return err
	})
	return answer, err
}
