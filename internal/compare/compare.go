// Package compare runs the queens methods side by side, and measures them.
package compare

import (
	"context"
	"errors"
	"math/big"
	"slices"
	"time"

	"example.com/luoshu.git/queens"
)

// MaxN is the largest board to compare on. Each method holds a whole solution.
const MaxN = 10_000_000

// A Plan says what to measure: each method that fits, on each size, in each variant.
type Plan struct {
	Task    queens.Task
	Sizes   []int // rising
	Methods []queens.Method
	// Setting names what differs between the Variants. Without a sweep it is
	// empty, and there is one variant.
	Setting  string
	Variants []Variant
	// Runs is how many seeds a seeded method gets, counting up from the variant's.
	Runs int
	// Limit is the time allowed for each run.
	Limit time.Duration
}

// A Variant is the options for one value of the swept setting.
type Variant struct {
	Value   string
	Options queens.Options
}

// An Outcome is how a method's runs ended, at best.
type Outcome string

// The outcomes.
const (
	Solved     Outcome = "solved"
	Counted    Outcome = "counted"
	NoSolution Outcome = "none"
	GaveUp     Outcome = "gave-up"
)

// A Row is the measure of one method on one size, in one variant.
type Row struct {
	N int
	queens.MethodInfo
	Variant Variant
	Outcome Outcome
	Count   *big.Int // if Counted
	// Of the Runs, some Finished. Steps and Time are the medians of those, or
	// of all if none did.
	Runs, Finished int
	Steps          int64
	Time           time.Duration
}

// Rows returns what is to be measured, still empty. If no method fits, the
// error says why the first one does not.
func (p Plan) Rows() ([]Row, error) {
	var rows []Row
	var refusal error
	for _, n := range p.Sizes {
		for _, method := range p.Methods {
			for _, variant := range p.Variants {
				variant.Options.Method = method
				if _, err := queens.Choose(queens.Board{N: n}, p.Task, variant.Options); err == nil {
					info, _ := method.Info()
					rows = append(rows, Row{N: n, MethodInfo: info, Variant: variant})
				} else if refusal == nil {
					refusal = err
				}
			}
		}
	}
	if rows == nil {
		return nil, refusal
	}
	return rows, nil
}

// Measure runs the plan, one search at a time so that none slows another. A
// method that cannot count one size in time is not tried on larger ones.
func (p Plan) Measure(ctx context.Context, report func(done float64)) ([]Row, error) {
	planned, err := p.Rows()
	if err != nil {
		return nil, err
	}
	var rows []Row
	for i, row := range planned {
		outgrown := p.Task != queens.FindOne && slices.ContainsFunc(rows, func(earlier Row) bool {
			return earlier.Method == row.Method && earlier.N < row.N && earlier.Outcome == GaveUp
		})
		if !outgrown {
			if err := p.measure(ctx, &row); err != nil {
				return nil, err
			}
			rows = append(rows, row)
		}
		report(float64(i+1) / float64(len(planned)))
	}
	return rows, nil
}

func (p Plan) measure(ctx context.Context, row *Row) error {
	row.Runs, row.Outcome = 1, GaveUp
	if row.Seeded && p.Task == queens.FindOne {
		row.Runs = p.Runs
	}
	var finished, all []run
	options := row.Variant.Options
	for range row.Runs {
		one, err := p.steadyRun(ctx, row.N, options)
		if err != nil {
			return err
		}
		if all = append(all, one); one.outcome != GaveUp {
			finished = append(finished, one)
			row.Outcome, row.Count = one.outcome, one.Count
		}
		options.Seed++
	}
	if row.Finished = len(finished); row.Finished > 0 {
		all = finished
	}
	row.Steps = median(all, func(r run) int64 { return r.Work.Steps })
	row.Time = median(all, func(r run) time.Duration { return r.time })
	return nil
}

type run struct {
	queens.Result
	outcome Outcome
	time    time.Duration
}

// steadyRun repeats a very short run and keeps its best time, since a first
// call mostly measures cold caches.
func (p Plan) steadyRun(ctx context.Context, n int, options queens.Options) (run, error) {
	const short, repeats = 5 * time.Millisecond, 4
	best, err := p.run(ctx, n, options)
	for i := 0; i < repeats && err == nil && best.outcome != GaveUp && best.time < short; i++ {
		var again run
		if again, err = p.run(ctx, n, options); again.outcome != GaveUp {
			best.time = min(best.time, again.time)
		}
	}
	return best, err
}

func (p Plan) run(ctx context.Context, n int, options queens.Options) (run, error) {
	limited, cancel := context.WithTimeout(ctx, p.Limit)
	defer cancel()
	began := time.Now()
	result, err := queens.Run(limited, queens.Board{N: n}, p.Task, options)
	one := run{Result: result, time: time.Since(began)}
	switch {
	case err == nil && result.Count != nil:
		one.outcome = Counted
	case err == nil:
		one.outcome = Solved
	case errors.Is(err, queens.ErrNoSolution):
		one.outcome = NoSolution
	case errors.Is(err, queens.ErrGaveUp), errors.Is(err, context.DeadlineExceeded):
		one.outcome = GaveUp
	default:
		return one, err
	}
	return one, ctx.Err()
}

func median[T ~int64](runs []run, measure func(run) T) T {
	values := make([]T, len(runs))
	for i, one := range runs {
		values[i] = measure(one)
	}
	slices.Sort(values)
	return (values[(len(values)-1)/2] + values[len(values)/2]) / 2
}

// Quickest returns the quickest of the wanted rows that finished every run.
func Quickest(rows []Row, wanted func(Row) bool) (best Row, found bool) {
	for _, row := range rows {
		if row.Finished == row.Runs && wanted(row) && (!found || row.Time < best.Time) {
			best, found = row, true
		}
	}
	return best, found
}
