package queenscmd

import (
	"bufio"
	"context"
	"math"
	"math/big"
	"runtime/debug"
	"time"

	"github.com/spf13/cobra"

	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/view/queensview"
	"example.com/luoshu.git/queens"
)

// maxListN is the largest board with no conditions that can be listed.
const maxListN = 64

// maxPatientN is the largest board whose first solution any tree search finds within the hour.
const maxPatientN = 37

type list struct {
	request
	listing queensview.Listing
}

func newList(app *shell.App) *cobra.Command {
	l := &list{listing: queensview.Listing{FirstRank: new(big.Int)}}
	cmd := app.Command("list [N]", "queens.list", l.run)
	l.addFlags(app, cmd, queensview.Formats)
	addMethodFlags(app, cmd, &l.options, queens.ListAll)
	flags := cmd.Flags()
	flags.BoolVar(&l.listing.Boards, "boards", false, app.T("queens.flag.boards"))
	flags.BoolVar(&l.listing.Unique, "unique", false, app.T("queens.flag.listUnique"))
	shell.IntFlag(flags, &l.listing.Limit, "limit", app.T("queens.flag.limit"), 1, math.MaxInt64)
	flags.Func("from", app.T("queens.flag.from"), func(text string) (err error) {
		l.listing.FirstRank, err = parseRank(text, "--from")
		return err
	})
	return cmd
}

func (l *list) run(ctx context.Context, args []string) error {
	board, err := l.prepare(ctx, args, maxListN)
	if err != nil {
		return err
	}
	if l.listing.Unique && !board.Symmetric() {
		return queens.ErrNotSymmetric
	}
	method, err := l.chooseMethod(queens.ListAll)
	if err != nil {
		return err
	}
	l.noteMethod(method.Method)
	// The heap is tiny and the garbage endless, so by default the collector would never rest.
	defer debug.SetGCPercent(debug.SetGCPercent(400))
	return l.output.Page(ctx, func(w *bufio.Writer) error {
		return l.watch(ctx, i18n.M("queens.task.list"), func(ctx context.Context, options queens.Options) error {
			progress := &listProgress{out: w, limit: l.listing.Limit, report: options.Progress}
			progress.patient = method.Method != queens.Enumerate && board.N <= maxPatientN
			options.Progress = progress.searched
			l.listing.Solutions = queens.From(ctx, board, l.listing.FirstRank, options)
			count, err := l.style.WriteListing(w, l.listing, func(count int64) { progress.listed = count })
			if err == nil && count == 0 && l.listing.FirstRank.Sign() == 0 {
				return queens.ErrNoSolution
			}
			return err
		})
	})
}

// A listProgress follows a listing, which ends with the search or at its limit.
type listProgress struct {
	out           *bufio.Writer
	listed, limit int64
	report        func(done float64)
	flushed       time.Time
	// patient says that the first solution is within reach, however large the whole search.
	patient bool
}

func (p *listProgress) searched(done float64) {
	if p.limit > 0 {
		done = max(done, float64(p.listed)/float64(p.limit))
	}
	if p.limit == 0 || p.listed > 0 || !p.patient {
		p.report(done)
	}
	// Where solutions are rare, they should not wait for the buffer to fill.
	if p.out.Buffered() > 0 && time.Since(p.flushed) > time.Second/4 {
		p.flushed = time.Now()
		_ = p.out.Flush() // the next write returns the same error
	}
}
