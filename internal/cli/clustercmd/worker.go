package clustercmd

import (
	"context"

	"github.com/spf13/cobra"

	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/view/queensview"
	"example.com/luoshu.git/queens"
)

func newWorker(app *shell.App, server *serverFlags) *cobra.Command {
	named := queens.AutoKernel
	cmd := app.Command("worker", "cluster.worker", func(ctx context.Context, _ []string) error {
		kernel, err := named.Resolve()
		if err != nil {
			return queensview.Style{}.Error(err)
		}
		client, err := server.dial(ctx)
		if err != nil {
			return err
		}
		defer client.Close()
		options := queens.Options{Kernel: kernel, Threads: app.Threads}
		app.Note(i18n.M("cluster.note.ready", "Address", client.Address(), "Queue", client.TaskQueue(), "Count", options.Workers(), "Kernel", kernel))
		return client.Work(ctx, options, noteEvents(app, client.Address(), client.TaskQueue()))
	})
	kernels := append([]queens.Kernel{queens.AutoKernel}, queens.Kernels()...)
	shell.ChoiceFlag(app, cmd, &named, "kernel", app.T("queens.flag.kernel"), kernels, nil)
	return cmd
}
