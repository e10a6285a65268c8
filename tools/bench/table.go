package main

import (
	"fmt"
	"io"
	"slices"
)

func writeTable(w io.Writer, rows []comparison, samples map[string][]sample) {
	fmt.Fprintln(w, "| Job | Seconds | MB | Baseline | Seconds | MB | Job / baseline |")
	fmt.Fprintln(w, "|---|--:|--:|---|--:|--:|--:|")
	for _, row := range rows {
		ours, theirs := samples[row.job.work.key()], samples[row.baseline.key()]
		own, other := seconds(ours, row.job.byClock), seconds(theirs, row.job.byClock)
		ratios := make([]float64, len(own))
		for round := range ratios {
			ratios[round] = own[round] / other[round]
		}
		name := row.job.name
		if row.job.byClock {
			name += " (wall time)"
		}
		fmt.Fprintf(w, "| %s | %s | %s | %s | %s | %s | %s |\n",
			name, summary(own), megabytes(ours), row.baseline.label(), summary(other), megabytes(theirs), summary(ratios))
	}
}

func seconds(samples []sample, byClock bool) []float64 {
	values := make([]float64, len(samples))
	for i, s := range samples {
		if values[i] = s.cpu.Seconds(); byClock {
			values[i] = s.clock.Seconds()
		}
	}
	return values
}

// summary gives the median, and in brackets the least and the greatest.
func summary(values []float64) string {
	sorted, n := slices.Sorted(slices.Values(values)), len(values)
	if n == 1 {
		return fmt.Sprintf("%.3g", sorted[0])
	}
	return fmt.Sprintf("%.3g (%.3g–%.3g)", (sorted[(n-1)/2]+sorted[n/2])/2, sorted[0], sorted[n-1])
}

func megabytes(samples []sample) string {
	var peak int64
	for _, s := range samples {
		peak = max(peak, s.peakBytes)
	}
	if peak == 0 {
		return ""
	}
	return fmt.Sprint((peak + 500_000) / 1_000_000)
}
