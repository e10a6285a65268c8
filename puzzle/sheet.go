package puzzle

import (
	"cmp"
	"context"
	"math/rand/v2"
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"
)

// MaxCount is the most puzzles that one call makes.
const MaxCount = 500

// Options say which puzzles to make. The zero value asks for one easy puzzle.
type Options struct {
	Level Level // the zero Level is Easy
	Count int   // up to MaxCount; zero means 1
	// Seed fixes the puzzles, on any machine and number of threads. A larger
	// Count gives the same ones first.
	Seed uint64
	// Threads is how many goroutines may work at once. Zero, or more than the
	// machine has cores, means one per core.
	Threads int
	// Progress, if not nil, is told what share of the puzzles is made, from 0
	// to 1. Calls never overlap.
	Progress func(done float64)
}

// complete fills in the defaults, and checks the options against the levels
// that size n reaches.
func (o Options) complete(n int, reached []Level) (Options, error) {
	o.Level, o.Count = cmp.Or(o.Level, Easy), cmp.Or(o.Count, 1)
	if cores := runtime.GOMAXPROCS(0); o.Threads <= 0 || o.Threads > cores {
		o.Threads = cores
	}
	switch {
	case o.Count < 1 || o.Count > MaxCount:
		return o, &CountError{o.Count}
	case !slices.Contains(reached, o.Level):
		return o, &LevelError{o.Level, n, reached}
	}
	return o, nil
}

// A generator makes one puzzle from a stream of random numbers.
type generator[P any] func(context.Context, *rand.Rand) (P, error)

// makeSheet returns the first o.Count candidates that are new. Each identity
// is a sense of "the same puzzle", the broadest first; a sheet moves to the next
// when it finds no more that differ in this one.
func makeSheet[P any](ctx context.Context, o Options, generate generator[P], identities ...func(P) string) ([]P, error) {
	var sheet, waiting []P
	next := uint64(0)
	for i, identity := range identities {
		// If one more is as likely as each of those seen, it is missed once in
		// e^patience times. That matters most before a refusal.
		patience := 5
		if i == len(identities)-1 {
			patience = 20
		}
		seen := map[string]bool{}
		for _, p := range sheet {
			seen[identity(p)] = true
		}
		for repeats := 0; repeats < patience*(len(seen)+1); {
			if len(waiting) == 0 {
				batch := min(o.Count-len(sheet), 8*o.Threads)
				var err error
				if waiting, err = makeCandidates(ctx, o, generate, next, batch); err != nil {
					return nil, err
				}
				next += uint64(batch)
			}
			p, key := waiting[0], identity(waiting[0])
			waiting = waiting[1:]
			if seen[key] {
				repeats++
				continue
			}
			sheet, seen[key], repeats = append(sheet, p), true, 0
			if o.Progress != nil {
				o.Progress(float64(len(sheet)) / float64(o.Count))
			}
			if len(sheet) == o.Count {
				return sheet, nil
			}
		}
	}
	return nil, &ScarceError{len(sheet), o.Count}
}

// makeCandidates makes the candidates numbered from first on. Each has a random
// stream of its own, so it does not matter which thread makes it.
func makeCandidates[P any](ctx context.Context, o Options, generate generator[P], first uint64, count int) ([]P, error) {
	candidates := make([]P, count)
	var group errgroup.Group
	group.SetLimit(o.Threads)
	for i := range candidates {
		group.Go(func() (err error) {
			candidates[i], err = generate(ctx, rand.New(rand.NewPCG(o.Seed, first+uint64(i))))
			return err
		})
	}
	return candidates, group.Wait()
}
