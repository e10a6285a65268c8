package queenscmd

import (
	"bufio"
	"context"
	"math/big"
	"time"

	"github.com/spf13/cobra"

	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/view/queensview"
	"example.com/luoshu.git/queens"
)

type count struct {
	request
	unique bool
}

func newCount(app *shell.App) *cobra.Command {
	c := new(count)
	cmd := app.Command("count [N]", "queens.count", c.run)
	c.addFlags(app, cmd, queensview.CountFormats)
	cmd.Flags().BoolVar(&c.unique, "unique", false, app.T("queens.flag.countUnique"))
	// A count is expected to be long, and always goes on.
	*c.force, cmd.Flags().Lookup("force").Hidden = true, true
	return cmd
}

func (c *count) run(ctx context.Context, args []string) error {
	board, err := c.prepare(ctx, args, queens.MaxCountN)
	if err != nil {
		return err
	}
	counter := queens.Count
	if c.unique {
		counter = queens.CountUnique
	}
	began := time.Now()
	var total *big.Int
	err = c.watch(ctx, i18n.M("queens.task.count"), func(ctx context.Context, options queens.Options) (err error) {
		total, err = counter(ctx, board, options)
		return err
	})
	if err != nil {
		return err
	}
	result := queensview.Count{
		N: board.N, Count: total.String(), Unique: c.unique,
		Kernel: c.options.Kernel, Threads: c.options.Workers(), Seconds: time.Since(began).Seconds(),
	}
	return c.output.Write(ctx, func(w *bufio.Writer) error { return result.Write(w, c.output.Format) })
}
