package main

import (
	"regexp"
	"strings"
	"testing"
	"time"
)

func TestTableTakesRatiosWithinEachRound(t *testing.T) {
	ours, theirs := on("luoshu count {n}", "8"), on("/somewhere/peer {n}", "8")
	rows := comparisons([]job{{name: "count", work: ours, baseline: ours}}, []peer{{regexp.MustCompile("cou"), theirs.command}})
	samples := map[string][]sample{
		ours.key():   {{cpu: time.Second, peakBytes: 9e6}, {cpu: 4 * time.Second}, {cpu: 2 * time.Second}},
		theirs.key(): {{cpu: 10 * time.Second}, {cpu: 8 * time.Second}, {cpu: 5 * time.Second}},
	}
	var table strings.Builder
	writeTable(&table, rows, samples)
	if want := "| count | 2 (1–4) | 9 | `peer 8` | 8 (5–10) |  | 0.4 (0.1–0.5) |\n"; !strings.HasSuffix(table.String(), want) {
		t.Errorf("got\n%swant the last row\n%s", &table, want)
	}
}
