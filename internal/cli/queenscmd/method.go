package queenscmd

import (
	"math"

	"github.com/spf13/cobra"

	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/view"
	"example.com/luoshu.git/internal/view/queensview"
	"example.com/luoshu.git/queens"
)

// addMethodFlags adds --method and --max-steps. The help offers the methods that
// do the task. Any other is accepted here, to be told later why it will not do.
func addMethodFlags(app *shell.App, cmd *cobra.Command, options *queens.Options, task queens.Task) {
	options.Method = queens.Auto
	shell.ChoiceFlag(app, cmd, &options.Method, "method", "", queensview.MethodChoices(), queensview.MethodAliases)
	cmd.Flags().Lookup("method").Usage = app.T("shell.choices",
		"Usage", app.T("methods.flag.method"), "Names", view.Names(queensview.MethodChoices(task)))
	addMaxStepsFlag(app, cmd, options)
}

func addMaxStepsFlag(app *shell.App, cmd *cobra.Command, options *queens.Options) {
	shell.IntFlag(cmd.Flags(), &options.MaxSteps, "max-steps", app.T("methods.flag.maxSteps"), 1, math.MaxInt64)
}

// KernelFlag adds --kernel, which is auto unless given.
func KernelFlag(app *shell.App, cmd *cobra.Command, kernel *queens.Kernel) {
	*kernel = queens.AutoKernel
	kernels := append([]queens.Kernel{queens.AutoKernel}, queens.Kernels()...)
	shell.ChoiceFlag(app, cmd, kernel, "kernel", app.T("queens.flag.kernel"), kernels, nil)
}

// addTaskFlag adds --task, which is "one" or "all".
func addTaskFlag(app *shell.App, cmd *cobra.Command) (all func() bool) {
	task := "one"
	shell.ChoiceFlag(app, cmd, &task, "task", app.T("methods.flag.task"), []string{"one", "all"}, nil)
	return func() bool { return task == "all" }
}

// chooseMethod returns the method for the request's board, and draws a seed if it needs one.
func (r *request) chooseMethod(task queens.Task) (queens.MethodInfo, error) {
	r.options.Varied = r.app.SeedGiven()
	method, err := queens.Choose(r.style.Board, task, r.options)
	info, _ := method.Info()
	// A method that auto picks with no seed given is to give the same answer each time.
	if r.options.Varied || info.Seeded && task == queens.FindOne && method == r.options.Method {
		r.options.Seed = r.app.Seed()
	}
	return info, err
}

// noteMethod tells a person at a terminal what auto picked, where the result is
// bare numbers with no place to say so.
func (r *request) noteMethod(method queens.Method) {
	if r.options.Method == queens.Auto && r.output.Screen.Terminal() {
		r.app.Note(queensview.MethodNote(queens.Auto, method))
	}
}
