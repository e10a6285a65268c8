package queens_test

import (
	"fmt"
	"testing"

	"example.com/luoshu.git/queens"
)

func BenchmarkMethods(b *testing.B) {
	for _, job := range []struct {
		method queens.Method
		task   queens.Task
		n      int
	}{
		{queens.Enumerate, queens.CountAll, 10},
		{queens.Backtrack, queens.CountAll, 13},
		{queens.Stack, queens.CountAll, 13},
		{queens.Bitmask, queens.CountAll, 15},
		{queens.Symmetry, queens.CountAll, 15},
		{queens.Heuristic, queens.FindOne, 1000},
		{queens.MinConflicts, queens.FindOne, 10_000},
		{queens.Swap, queens.FindOne, 10_000_000},
		{queens.Genetic, queens.FindOne, 100},
		{queens.ClosedForm, queens.FindOne, 10_000_000},
	} {
		b.Run(fmt.Sprintf("%s/%s/%d", job.method, job.task, job.n), func(b *testing.B) {
			options := queens.Options{Method: job.method, Threads: 1}
			var steps int64
			for b.Loop() {
				options.Seed++
				result, err := queens.Run(b.Context(), queens.Board{N: job.n}, job.task, options)
				if err != nil {
					b.Fatal(err)
				}
				steps += result.Work.Steps
			}
			b.ReportMetric(float64(steps)/float64(b.N), "steps/op")
		})
	}
}
