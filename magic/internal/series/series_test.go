package series

import (
	"context"
	"errors"
	"math/bits"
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

// plainPairs does for one split into rows what columnSearch.count does, from
// the definitions alone.
func plainPairs(rows [order]numbers, crossing []numbers) (pairs int64) {
	var split func(columns []numbers, used numbers)
	split = func(columns []numbers, used numbers) {
		if used != allNumbers {
			for _, s := range crossing {
				if s&used == 0 && s.lowest() == (^used).lowest() {
					split(append(columns, s), used|s)
				}
			}
			return
		}
		var weight int64
		for _, column := range columns {
			if column&middle != 0 && column.class() >= rows[0] {
				weight = 1 + int64(min(1, column.class()-rows[0]))
			}
		}
		diagonals := crossing
		for _, column := range columns {
			diagonals = keepMeeting(new([]numbers), diagonals, column, 1)
		}
		for i, p := range diagonals {
			for _, q := range diagonals[:i] {
				if standOnRectangles(rows[:], columns, p, q) {
					pairs += weight
				}
			}
		}
	}
	split(nil, 0)
	return pairs
}

func standOnRectangles(rows, columns []numbers, p, q numbers) bool {
	spread := func(lines []numbers, from numbers) (reached numbers) {
		for _, line := range lines {
			if line&from != 0 {
				reached |= line & (p | q)
			}
		}
		return reached
	}
	corner := numbers(1) << (p &^ q).lowest()
	rectangle := spread(rows, spread(columns, spread(rows, corner)))
	return bits.OnesCount32(uint32(p&q)) == 1 && bits.OnesCount32(uint32(rectangle)) == 4
}

func TestColumnsAndDiagonalsAgreeWithTheDefinitions(t *testing.T) {
	all := allSeries()
	search := columnSearch{diagonals: newDiagonalTable()}
	var total int64
	for i, first := range firstRowsOf(all) {
		rows, used, crossing := [order]numbers{first}, first, keepMeeting(new([]numbers), all, first, 1)
		for depth, k := 1, 0; depth < order && k < len(all); k++ {
			if row := all[(k+37*i)%len(all)]; row&used == 0 {
				rows[depth], used, crossing = row, used|row, keepMeeting(new([]numbers), crossing, row, 1)
				depth++
			}
		}
		if used != allNumbers {
			continue
		}
		got, want := search.count(&rows, crossing), plainPairs(rows, crossing)
		if got != want {
			t.Errorf("rows %b: got %d pairs, want %d", rows, got, want)
		}
		total += want
	}
	if total < 1000 {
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

func TestEachYieldsAsManyAsAreCounted(t *testing.T) {
	all := allSeries()
	var counted, listed int64
	l := newLister(func([]int32) bool { listed++; return true })
	first := slices.Min(firstRowsOf(all)) // every column through 13 comes after it
	eachSplit(all, first, func(rows *[order]numbers, crossing []numbers) bool {
		counted += plainPairs(*rows, crossing)
		return l.visitRows(rows, crossing) && counted < 20_000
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
