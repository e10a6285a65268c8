package magiccmd

import (
	"bufio"
	"context"
	"math"

	"github.com/spf13/cobra"

	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/view/magicview"
)

type list struct {
	census
	limit int64
	force *bool
}

func newList(app *shell.App) *cobra.Command {
	l := new(list)
	cmd := app.Command("list N", "magicsearch.list", l.run)
	l.addFlags(app, cmd, magicview.Formats)
	shell.IntFlag(cmd.Flags(), &l.limit, "limit", app.T("magicsearch.flag.limit"), 1, math.MaxInt64)
	l.force = app.ForceFlag(cmd)
	return cmd
}

func (l *list) run(ctx context.Context, args []string) error {
	n, err := censusOrder(args[0])
	if err != nil {
		return err
	}
	return writeListing(ctx, l.app, l.output, *l.force, func(ctx context.Context, report func(float64)) magicview.Listing {
		if l.limit == 0 { // or else the share of all squares says nothing about the time left
			l.options.Progress = report
		}
		listing := magicview.List(ctx, n, l.options)
		listing.Limit = l.limit
		return listing
	})
}

// A lister returns a listing whose search reports the share that it has done.
type lister func(ctx context.Context, report func(done float64)) magicview.Listing

// writeListing pages through a listing as it is found.
func writeListing(ctx context.Context, app *shell.App, output *shell.Output, force bool, list lister) error {
	task := shell.Task{Label: i18n.M("magicsearch.listing"), Force: force}
	return output.Page(ctx, func(w *bufio.Writer) error {
		return app.Watch(ctx, task, func(ctx context.Context, report func(float64)) error {
			return list(ctx, report).Write(w, output.Format, output.Screen)
		})
	})
}
