package queenscmd

import (
	"context"
	"math/rand/v2"
	"os"

	"github.com/spf13/cobra"

	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/format"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/tui"
	"example.com/luoshu.git/internal/view/queensview"
	"example.com/luoshu.git/queens"
)

type browse struct {
	app    *shell.App
	flags  *boardFlags
	unique bool
}

func newBrowse(app *shell.App) *cobra.Command {
	b := &browse{app: app}
	cmd := app.Command("browse [N]", "browse.command", b.run)
	b.flags = addBoardFlags(app, cmd)
	cmd.Flags().BoolVar(&b.unique, "unique", false, app.T("queens.flag.listUnique"))
	return cmd
}

func (b *browse) run(ctx context.Context, args []string) error {
	board, err := b.flags.board(ctx, args, queens.MaxCountN)
	style := queensview.Style{Screen: b.app.Stdout(format.Text).Screen, Numbering: b.flags.Numbering, Board: board}
	switch {
	case err != nil:
		return err
	case b.unique && !board.Symmetric():
		return style.Error(queens.ErrNotSymmetric)
	case !style.Terminal() || os.Getenv("TERM") == "dumb":
		return i18n.M("browse.needsTerminal")
	}
	// A drawn seed is not noted: each random solution is shown with its number.
	options := queens.Options{Threads: b.app.Threads, Seed: rand.Uint64()}
	if b.app.SeedGiven() {
		options.Seed = b.app.Seed()
	}
	word := func(err error) i18n.Message { return b.app.Ending(style.Error(err)).Reason }
	return style.Error(tui.Browser{Style: style, Options: options, Distinct: b.unique, Word: word}.Run(ctx))
}
