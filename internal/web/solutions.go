package web

import (
	"bufio"
	"cmp"
	"context"
	"fmt"
	"io"
	"iter"
	"math"
	"math/big"
	"slices"
	"strconv"
	"time"

	"example.com/luoshu.git/internal/format"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/view"
	"example.com/luoshu.git/internal/view/queensview"
	"example.com/luoshu.git/queens"
)

// oneThread is how every search runs here: the pool shares out the cores.
var oneThread = queens.Options{Threads: 1}

// board returns the board of the parameters n, queen and block.
func (r *request) board() queens.Board {
	most := maxListN
	if r.query.Has("queen") || r.query.Has("block") {
		most = maxPlayN
	}
	n := r.required("n", 1, most)
	return queens.Board{N: n, Queens: r.cells("queen", n), Blocked: r.cells("block", n)}
}

// pictureFormat returns the format asked for: JSON, or a picture to download.
func (r *request) pictureFormat() format.Format {
	return choice(r, "format", format.JSON, []format.Format{format.JSON, format.SVG, format.PNG})
}

func (r *request) style(board queens.Board) queensview.Style {
	return queensview.Style{Screen: view.Screen{Lang: r.lang}, Board: board, Format: r.pictureFormat()}
}

// queensFile adapts the writers of queensview, which take a buffer.
func queensFile(style queensview.Style, suffix string, write func(*bufio.Writer) error) file {
	return file{fmt.Sprintf("queens-%d-%s", style.Board.N, suffix), style.Format, func(w io.Writer) error {
		buffered := bufio.NewWriter(w)
		return cmp.Or(style.Error(write(buffered)), buffered.Flush())
	}}
}

type countKey struct {
	n      int
	unique bool
}

func (s *Server) countQueens(ctx context.Context, r *request) (any, error) {
	board, unique := r.board(), r.flag("unique")
	if r.err != nil {
		return nil, r.err
	}
	key := countKey{board.N, unique}
	if known, ok := s.counts.Load(key); ok && board.Symmetric() {
		return known, nil
	}
	count, began := queens.Count, time.Now()
	if unique {
		count = queens.CountUnique
	}
	total, err := count(ctx, board, oneThread)
	if err != nil {
		return nil, r.style(board).Error(err)
	}
	shape := queensview.Count{N: board.N, Count: total.String(), Unique: unique, Threads: 1, Seconds: time.Since(began).Seconds()}
	if board.Symmetric() {
		s.counts.Store(key, shape)
	}
	return shape, nil
}

func showQueens(ctx context.Context, r *request) (any, error) {
	style, number := r.style(r.board()), r.required("number", 1, math.MaxInt32)
	if r.err != nil {
		return nil, r.err
	}
	rank := rankOf(number)
	solution, err := queens.Nth(ctx, style.Board, rank, oneThread)
	if err != nil {
		return nil, style.Error(err)
	}
	return queensFile(style, "no"+strconv.Itoa(number), func(w *bufio.Writer) error {
		return style.WriteAnswer(w, queensview.Answer{Solution: solution, Rank: rank})
	}), nil
}

func rankOf(number int) *big.Int { return queensview.Rank(big.NewInt(int64(number))) }

// A gallery is a request for one page of solutions.
type gallery struct {
	board  queens.Board
	limit  int
	unique bool
}

type galleryJSON struct {
	Solutions []queensview.SolutionJSON `json:"solutions"`
	// Next is the "from" of the following page, if there is one.
	Next string `json:"next,omitempty"`
}

func listQueens(ctx context.Context, r *request) (any, error) {
	style, most := r.style(r.board()), maxListed
	if style.Format != format.JSON {
		most = maxDrawn
	}
	g := gallery{board: style.Board, limit: r.number("limit", 12, 1, most), unique: r.flag("unique")}
	from, before := r.number("from", 1, 1, math.MaxInt32), r.number("before", 0, 2, math.MaxInt32)
	if r.err != nil {
		return nil, r.err
	}
	if before > 0 {
		var err error
		if from, err = g.startBefore(ctx, before); err != nil {
			return nil, style.Error(err)
		}
	}
	if style.Format == format.JSON {
		page, err := g.page(ctx, from)
		return page, style.Error(err)
	}
	return queensFile(style, "from"+strconv.Itoa(from), func(w *bufio.Writer) error {
		_, err := style.WriteListing(w, g.listing(ctx, from, g.limit), func(int64) {})
		return err
	}), nil
}

func (g gallery) listing(ctx context.Context, from, limit int) queensview.Listing {
	rank := rankOf(from)
	return queensview.Listing{Solutions: queens.From(ctx, g.board, rank, oneThread), FirstRank: rank, Limit: int64(limit), Unique: g.unique}
}

func (g gallery) page(ctx context.Context, from int) (galleryJSON, error) {
	page := galleryJSON{Solutions: []queensview.SolutionJSON{}}
	err := g.listing(ctx, from, g.limit+1).Each(func(e queensview.Entry) error {
		if len(page.Solutions) == g.limit {
			page.Next = string(e.Number)
		} else {
			page.Solutions = append(page.Solutions, e.JSON())
		}
		return nil
	})
	return page, err
}

// startBefore returns where the page starts that ends just before a number.
// Distinct solutions lie unevenly among all, so it looks further and further back.
func (g gallery) startBefore(ctx context.Context, before int) (int, error) {
	if !g.unique {
		return max(1, before-g.limit), nil
	}
	for span := 100 * g.limit; ; span *= 8 {
		from := max(1, before-span)
		listing := g.listing(ctx, from, 0)
		listing.Solutions = firstOf(listing.Solutions, before-from)
		var numbers []int
		err := listing.Each(func(e queensview.Entry) error {
			number, err := strconv.Atoi(string(e.Number))
			numbers = append(numbers[max(0, len(numbers)+1-g.limit):], number)
			return err
		})
		if len(numbers) == g.limit {
			return numbers[0], err
		}
		if err != nil || from == 1 {
			return 1, err
		}
	}
}

func firstOf(solutions iter.Seq2[queens.Solution, error], count int) iter.Seq2[queens.Solution, error] {
	return func(yield func(queens.Solution, error) bool) {
		left := count
		for solution, err := range solutions {
			if left--; left < 0 || !yield(solution, err) {
				return
			}
		}
	}
}

// An imageJSON is a solution mirrored left to right or not, and then turned clockwise.
type imageJSON struct {
	Mirrored bool  `json:"mirrored"`
	Turns    int   `json:"turns"`
	Columns  []int `json:"columns"`
}

func imagesOfQueens(_ context.Context, r *request) (any, error) {
	text := r.query.Get("columns")
	columns, ok := positions(text, maxListN)
	if !ok || slices.Max(columns) != len(columns)-1 || len(slices.Compact(slices.Sorted(slices.Values(columns)))) != len(columns) {
		return nil, i18n.M("serve.error.columns", "Max", maxListN, "Text", quote(text))
	}
	var images []imageJSON
	for i, image := range []queens.Solution{columns, queens.Solution(columns).Mirror()} {
		for turns := range 4 {
			images = append(images, imageJSON{i == 1, turns, queensview.Numbering{}.Positions(image)})
			image = image.Rotate()
		}
	}
	return images, nil
}
