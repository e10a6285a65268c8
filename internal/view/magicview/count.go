package magicview

import (
	"context"
	"errors"
	"fmt"
	"io"
	"iter"
	"time"

	"example.com/luoshu.git/internal/format"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/view"
	"example.com/luoshu.git/magic"
)

// CountFormats are the ones that a count can be written in.
var CountFormats = []format.Format{format.Text, format.Plain, format.JSON}

// A Counted is a number of squares, or of a puzzle's solutions.
type Counted struct {
	Order           int        `json:"order"`
	Count           int64      `json:"count,string"`
	Kind            magic.Kind `json:"kind,omitempty"`
	AllOrientations bool       `json:"all_orientations"`
	Numbers         string     `json:"numbers,omitempty"`
	Seconds         float64    `json:"seconds"`

	// Notes say what was assumed, or why the count is 0.
	Notes []i18n.Message `json:"-"`
}

// Count counts the squares of an order. Its error is worded.
func Count(ctx context.Context, n int, options magic.CountOptions) (Counted, error) {
	began := time.Now()
	count, err := magic.Count(ctx, n, options)
	if err != nil {
		return Counted{}, countError(err, options.Kind)
	}
	c := Counted{Order: n, Count: count, Kind: options.Kind, AllOrientations: options.AllOrientations, Seconds: secondsSince(began)}
	if count == 0 {
		for _, err := range magic.All(ctx, n, options) { // which, unlike Count, tells why
			if none, ok := errors.AsType[*magic.NoSquareError](err); ok {
				c.Notes = append(c.Notes, whyNone(none))
			}
		}
	}
	return c, nil
}

func secondsSince(began time.Time) float64 {
	return float64(time.Since(began).Microseconds()) / 1e6
}

// Write writes the count in one of [CountFormats]: as JSON, or the bare number.
func (c Counted) Write(w io.Writer, f format.Format) error {
	if f == format.JSON {
		return view.WriteJSON(w, c)
	}
	_, err := fmt.Fprintln(w, c.Count)
	return err
}

// List returns the squares of an order, to be searched for as they are written.
func List(ctx context.Context, n int, options magic.CountOptions) Listing {
	note := i18n.M("magicsearch.standardForm")
	if options.AllOrientations {
		note = i18n.M("magicsearch.allOrientations")
	}
	return Listing{
		order:   n,
		squares: wordingErrors(magic.All(ctx, n, options), func(err error) error { return countError(err, options.Kind) }),
		title:   i18n.M("magicsearch.titleList", "Name", SquareName(options.Kind), "N", n),
		notes:   []i18n.Message{note},
	}
}

func wordingErrors(squares iter.Seq2[magic.Square, error], word func(error) error) iter.Seq2[magic.Square, error] {
	return func(yield func(magic.Square, error) bool) {
		squares(func(square magic.Square, err error) bool {
			if err != nil {
				err = word(err)
			}
			return yield(square, err)
		})
	}
}

func countError(err error, kind magic.Kind) error {
	e, ok := errors.AsType[*magic.OrderError](err)
	switch {
	case !ok || e.Order < 1:
		return Error(err)
	case kind != "":
		return i18n.M("magicsearch.kindBeyondReach", "N", e.Order, "Max", e.Max)
	case e.Order == 6:
		return i18n.M("magicsearch.order6", "Max", e.Max)
	}
	return i18n.M("magicsearch.beyondReach", "N", e.Order, "Max", e.Max)
}
