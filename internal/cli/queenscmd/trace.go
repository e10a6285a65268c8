package queenscmd

import (
	"bufio"
	"context"
	"errors"
	"fmt"
	"slices"

	"github.com/spf13/cobra"

	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/draw"
	"example.com/luoshu.git/internal/format"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/view"
	"example.com/luoshu.git/internal/view/queensview"
	"example.com/luoshu.git/queens"
)

const defaultTraceSteps, maxTraceSteps = 100_000, 100_000_000

type trace struct {
	request
	tuning tuning
	all    func() bool
	limit  int64
}

func newTrace(app *shell.App) *cobra.Command {
	t := &trace{limit: defaultTraceSteps}
	cmd := app.Command("trace [N]", "trace.command", t.run)
	t.addFlags(app, cmd, []format.Format{format.Text, format.JSON, format.SVG, format.PNG, format.HTML})
	addMethodFlags(app, cmd, &t.options, queens.FindOne)
	t.tuning, t.all = addSettingFlags(app, cmd, &t.options), addTaskFlag(app, cmd)
	shell.IntFlag(cmd.Flags(), &t.limit, "limit", app.T("trace.flag.limit"), 1, maxTraceSteps)
	for _, idle := range []string{"kernel", "force", "by-column"} {
		cmd.Flags().Lookup(idle).Hidden = true
	}
	return cmd
}

func (t *trace) run(ctx context.Context, args []string) error {
	board, err := t.prepare(ctx, args, queensview.MaxTraceN)
	if err != nil {
		return err
	}
	if board.N > queensview.MaxTraceN {
		return &queens.SizeError{N: board.N, Max: queensview.MaxTraceN}
	}
	if err := t.tuning.settle(); err != nil {
		return err
	}
	task := queens.FindOne
	if t.all() {
		task = queens.ListAll
	}
	t.options.Trace = func(queens.Step) {} // so that the choice is of a method that has steps
	method, err := t.chooseMethod(task)
	if err != nil {
		return err
	}
	search := queensview.Trace{Board: board, Task: task, Options: t.options, Limit: t.limit}
	if draw.Writes(t.output.Format) {
		return t.drawTree(ctx, search, method)
	}
	return t.writeSteps(ctx, search, method.Method)
}

func (t *trace) writeSteps(ctx context.Context, search queensview.Trace, method queens.Method) error {
	var cut bool
	var ending error
	err := t.output.Page(ctx, func(w *bufio.Writer) error {
		if t.output.Format == format.Text && t.options.Method == queens.Auto {
			t.app.Note(queensview.MethodNote(queens.Auto, method))
		}
		cut, ending = search.Each(ctx, func(number int64, step queens.Step) error {
			if t.output.Format == format.JSON {
				return view.WriteJSON(w, queensview.NewStepJSON(number, step, search.Board.N))
			}
			_, err := fmt.Fprintf(w, "%5d  %s\n", number, t.app.Say(t.style.Step(step)))
			return err
		})
		return unlessAnswered(ending)
	})
	if err != nil {
		return err
	}
	if cut {
		t.app.Note(i18n.M("trace.cut", "Count", t.limit))
	}
	return ending
}

// unlessAnswered drops the errors after which the steps so far are a whole
// trace, and worth a file.
func unlessAnswered(err error) error {
	if errors.Is(err, queens.ErrGaveUp) || errors.Is(err, queens.ErrNoSolution) {
		return nil
	}
	return err
}

func (t *trace) drawTree(ctx context.Context, search queensview.Trace, method queens.MethodInfo) error {
	if method.Unit != queens.Nodes {
		trees := slices.DeleteFunc(queensview.MethodChoices(), func(m queens.Method) bool {
			info, _ := m.Info()
			return info.Unit != queens.Nodes
		})
		return i18n.M("trace.error.noTree", "Method", method.Method, "Names", view.Names(trees))
	}
	if search.Board.N > queensview.MaxTreeN {
		return i18n.M("trace.error.treeSize", "Max", queensview.MaxTreeN, "N", search.Board.N)
	}
	var tree queensview.SearchTree
	cut, ending := search.Each(ctx, func(_ int64, step queens.Step) error { return tree.Add(step) })
	if tree.Cut = tree.Cut || cut; tree.Cut {
		t.app.Note(i18n.M("trace.tree.cut"))
		ending = nil
	}
	if err := unlessAnswered(ending); err != nil {
		return err
	}
	scene := t.style.TreeScene(&tree, method.Method)
	if err := t.output.Write(ctx, func(w *bufio.Writer) error { return draw.Write(w, t.output.Format, t.app.Language, scene) }); err != nil {
		return err
	}
	return ending
}
