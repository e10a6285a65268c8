package plancmd

import (
	"context"
	"io"

	"github.com/spf13/cobra"

	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/planfile"
	"example.com/luoshu.git/internal/view/planview"
	"example.com/luoshu.git/plan"
	"example.com/luoshu.git/plan/layout"
)

type layoutCommand struct {
	planner
	shown planview.Layout
}

func newLayout(app *shell.App) *cobra.Command {
	var c layoutCommand
	cmd := app.Command("layout FILE", "layout.command", c.run)
	c.addFlags(app, cmd, layout.Methods(), planview.LayoutFormats()...)
	return cmd
}

func (c *layoutCommand) run(ctx context.Context, args []string) error {
	err := c.app.Read(ctx, args[0], func(r io.Reader) (err error) {
		if c.shown.File, err = planfile.ReadLayout(r); err != nil {
			return err
		}
		return planview.CheckLayoutFormat(c.shown.File, c.output.Format)
	})
	if err != nil {
		return err
	}
	if c.score != "" {
		err = c.app.Read(ctx, c.score, c.rate)
	} else {
		err = c.solve(ctx)
	}
	if err != nil {
		return planview.LayoutError(c.shown.File, err)
	}
	return c.show(ctx, c.shown)
}

func (c *layoutCommand) solve(ctx context.Context) error {
	return c.search(ctx, c.app.Seed(), func(ctx context.Context, options plan.Options) (err error) {
		c.shown.Result, err = layout.Solve(ctx, c.shown.File.Problem, options)
		return err
	})
}

func (c *layoutCommand) rate(r io.Reader) (err error) {
	if c.shown.Sites, err = c.shown.File.ReadSites(r); err != nil {
		return err
	}
	report, err := layout.Check(c.shown.File.Problem, c.shown.Sites)
	c.shown.Cost, c.shown.Violations = report.Cost, report.Violations
	return err
}
