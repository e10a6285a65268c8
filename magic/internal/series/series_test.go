package series

import (
	"context"
	"errors"
	"runtime"
	"slices"
	"testing"

	"example.com/luoshu.git/internal/testenv"
)

func TestThePublishedNumberOfSeries(t *testing.T) {
	if got := len(allSeries()); got != 1394 { // OEIS A052456
		t.Errorf("got %d series, want 1394", got)
	}
}

func TestFastCountAgreesWithThePlainOne(t *testing.T) {
	all, fast := allSeries(), fastCounter{diagonals: newDiagonalTable()}
	var rows, columns splitter
	var total int64
	for _, first := range firstRowsOf(all) {
		left := 10
		rows.each(first, all, inGroups(all, first), func(s *split, transversals []series) bool {
			if fast.index(s, transversals) {
				got, want := fast.pairs(first), plainPairs(&columns, s, transversals)
				if total += want; got != want {
					t.Errorf("rows %b: got %d pairs, want %d", s, got, want)
				}
			}
			left--
			return left > 0
		})
	}
	if total < 10_000 {
		t.Errorf("only %d pairs were compared", total)
	}
}

func TestThePublishedCount(t *testing.T) {
	testenv.Long(t)
	var done float64
	got, err := Count(t.Context(), runtime.GOMAXPROCS(0), func(share float64) { done = share })
	if got != 275_305_224 || err != nil || done != 1 {
		t.Errorf("got %d, %v with the share %v done", got, err, done)
	}
}

func TestListingYieldsAsManyAsAreCounted(t *testing.T) {
	all := allSeries()
	var rows, columns splitter
	var counted, listed int64
	l := lister{yield: func([]int32) bool { listed++; return true }}
	first := slices.Min(firstRowsOf(all)) // every column through 13 comes after it
	rows.each(first, all, all, func(s *split, transversals []series) bool {
		counted += plainPairs(&columns, s, transversals)
		return l.visitRows(s, transversals) && counted < 20_000
	})
	if listed != counted*squaresPerPair || listed == 0 {
		t.Errorf("listed %d squares for %d pairs", listed, counted)
	}
}

func TestCountStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := Count(ctx, 1, func(float64) { cancel() }); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

// BenchmarkSample does a tenth of the count.
func BenchmarkSample(b *testing.B) {
	all, diagonals := allSeries(), newDiagonalTable()
	firstRows := firstRowsOf(all)
	for b.Loop() {
		for i := 5; i < len(firstRows); i += 10 {
			countWithRow(b.Context(), all, diagonals, firstRows[i])
		}
	}
}
