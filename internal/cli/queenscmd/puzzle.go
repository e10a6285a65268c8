package queenscmd

import (
	"github.com/spf13/cobra"

	"example.com/luoshu.git/internal/cli/puzzlecmd"
	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/view/puzzleview"
)

func newPuzzle(app *shell.App) *cobra.Command {
	return puzzlecmd.New(app, &puzzleview.Request{Kind: puzzleview.Queens})
}
