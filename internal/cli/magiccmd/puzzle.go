package magiccmd

import (
	"github.com/spf13/cobra"

	"example.com/luoshu.git/internal/cli/puzzlecmd"
	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/view/puzzleview"
	"example.com/luoshu.git/puzzle"
)

func newPuzzle(app *shell.App) *cobra.Command {
	request := &puzzleview.Request{Kind: puzzleview.Magic}
	cmd := puzzlecmd.New(app, request)
	shell.IntFlag(cmd.Flags(), &request.Min, "min", app.T("puzzle.flag.min"), 1, puzzle.MaxNumber)
	shell.IntFlag(cmd.Flags(), &request.Max, "max", app.T("puzzle.flag.max"), 1, puzzle.MaxNumber)
	return cmd
}
