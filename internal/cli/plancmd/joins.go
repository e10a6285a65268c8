package plancmd

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/planfile"
	"example.com/luoshu.git/internal/view/planview"
	"example.com/luoshu.git/plan"
	"example.com/luoshu.git/plan/joins"
)

type joinsCommand struct {
	planner
	bushy bool
	file  planfile.Query
	found joins.Result
}

func newJoins(app *shell.App) *cobra.Command {
	var c joinsCommand
	cmd := app.Command("joins FILE", "joins.command", c.run)
	c.addFlags(app, cmd, joins.Methods(), planview.JoinFormats()...)
	cmd.Flags().BoolVar(&c.bushy, "bushy", false, app.T("joins.flag.bushy"))
	return cmd
}

func (c *joinsCommand) run(ctx context.Context, args []string) error {
	err := c.app.Read(ctx, args[0], func(r io.Reader) (err error) {
		c.file, err = planfile.ReadQuery(r)
		return err
	})
	if err != nil {
		return err
	}
	c.file.Bushy = c.bushy
	shown, err := c.plan(ctx)
	if err != nil {
		return planview.JoinsError(c.file, err)
	}
	return c.show(ctx, shown)
}

func (c *joinsCommand) plan(ctx context.Context) (shown planview.JoinPlan, err error) {
	if c.score != "" {
		err = c.app.Read(ctx, c.score, func(r io.Reader) (err error) {
			c.found.Tree, err = c.file.ReadPlan(r)
			return err
		})
	} else {
		err = c.solve(ctx)
	}
	if err != nil {
		return shown, err
	}
	shown, err = planview.RateJoins(c.file, c.found.Tree)
	shown.Status, shown.Method = c.found.Status, c.found.Method
	return shown, err
}

func (c *joinsCommand) solve(ctx context.Context) error {
	var seed uint64
	if c.method == plan.Anneal || c.method == plan.Auto && len(c.file.Tables) > joins.MaxExactTables {
		seed = c.app.Seed()
	}
	return c.search(ctx, seed, func(ctx context.Context, options plan.Options) (err error) {
		c.found, err = joins.Solve(ctx, c.file.Query, options)
		return err
	})
}
