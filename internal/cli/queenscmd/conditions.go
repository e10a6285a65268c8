package queenscmd

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/view/queensview"
	"example.com/luoshu.git/queens"
)

// boardFlags are the flags that state a board, and say how its positions are numbered.
type boardFlags struct {
	queensview.Numbering
	app *shell.App
	cmd *cobra.Command
}

func addBoardFlags(app *shell.App, cmd *cobra.Command) *boardFlags {
	f := &boardFlags{app: app, cmd: cmd}
	addNumberingFlags(app, cmd, &f.Numbering)
	return f
}

func addNumberingFlags(app *shell.App, cmd *cobra.Command, numbering *queensview.Numbering) {
	cmd.Flags().BoolVar(&numbering.ZeroBased, "zero-based", false, app.T("queens.flag.zeroBased"))
	cmd.Flags().BoolVar(&numbering.ByColumn, "by-column", false, app.T("queens.flag.byColumn"))
}

// board returns the board of the flags and of the argument N, if there is one.
// maxN is the command's limit for a board with no conditions.
func (f *boardFlags) board(_ context.Context, args []string, maxN int) (queens.Board, error) {
	if len(args) == 0 {
		return queens.Board{}, shell.MissingArgument(f.cmd, "N")
	}
	n, err := parseSize(args[0], maxN)
	return queens.Board{N: n}, err
}

func parseSize(text string, maxN int) (int, error) {
	return shell.Number(text, i18n.M("queens.what.size"), 1, maxN)
}
