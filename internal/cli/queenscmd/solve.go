package queenscmd

import (
	"bufio"
	"context"
	"math/big"

	"github.com/spf13/cobra"

	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/view/queensview"
	"example.com/luoshu.git/queens"
)

type solve struct {
	request
	cmd *cobra.Command
}

func solveCommand(app *shell.App, use, help string) *cobra.Command {
	s := new(solve)
	s.cmd = app.Command(use, help, s.run)
	s.addFlags(app, s.cmd, queensview.Formats)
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
	if board.N > queens.MaxFirstN {
		answer.Method = queens.ClosedForm
		answer.Stream, err = queens.Construct(board.N)
		return answer, err
	}
	err = s.watch(ctx, i18n.M("queens.task.search"), func(ctx context.Context, options queens.Options) error {
		result, err := queens.Solve(ctx, board, options)
		answer = queensview.Answer{Solution: result.Solution, Method: result.Method, Rank: new(big.Int)}
		return err
	})
	return answer, err
}
