package puzzle

import (
	"context"
	"errors"
	"fmt"
	"math"
	"reflect"
	"testing"
)

func TestSeedAloneFixesThePuzzles(t *testing.T) {
	for name, sheet := range map[string]func(Options) any{
		"queens": func(o Options) any { return must(MakeQueens(t.Context(), 5, o))[:12] },
		"magic":  func(o Options) any { return must(MakeMagic(t.Context(), 3, Range{}, o))[:12] },
	} {
		want := sheet(Options{Level: Medium, Count: 12, Seed: 5, Threads: 1})
		if !reflect.DeepEqual(sheet(Options{Level: Medium, Count: 20, Seed: 5, Threads: 4}), want) {
			t.Errorf("%s: the threads or the count changed the first puzzles", name)
		}
		if reflect.DeepEqual(sheet(Options{Level: Medium, Count: 12, Seed: 6}), want) {
			t.Errorf("%s: the seed changed nothing", name)
		}
	}
}

func TestRefusals(t *testing.T) {
	errorOf := func(_ any, err error) error { return err }
	ctx := t.Context()
	stopped, stop := context.WithCancel(ctx)
	stop()
	for _, test := range [][2]error{
		{errorOf(MakeQueens(ctx, 4, Options{})), &SizeError{4, 5, 12}},
		{errorOf(MakeMagic(ctx, 7, Range{}, Options{})), &SizeError{7, 3, 6}},
		{errorOf(MakeQueens(ctx, 8, Options{Count: -1})), &CountError{-1}},
		{errorOf(MakeQueens(ctx, 8, Options{Level: "wild"})), &LevelError{"wild", 8, Levels()}},
		{errorOf(MakeMagic(ctx, 3, Range{}, Options{Level: Hard})), &LevelError{Hard, 3, []Level{Easy, Medium}}},
		{errorOf(MakeMagic(ctx, 4, Range{1, 15}, Options{})), &RangeError{Range{1, 15}, 16}},
		{errorOf(MakeMagic(ctx, 4, Range{0, 50}, Options{})), &RangeError{Range{0, 50}, 16}},
		{errorOf(MakeMagic(ctx, 4, Range{9, math.MinInt64}, Options{})), &RangeError{Range{9, math.MinInt64}, 16}},
		{errorOf(MakeQueens(stopped, 12, Options{})), context.Canceled},
		{errorOf(MakeMagic(stopped, 6, Range{}, Options{})), context.Canceled},
	} {
		if got, want := test[0], test[1]; !errors.Is(got, want) && !reflect.DeepEqual(got, want) {
			t.Errorf("got %v, want %v", got, want)
		}
	}
}

func BenchmarkMakeQueens(b *testing.B) {
	for _, sheet := range [][2]int{{8, 12}, {MaxQueensSize, 1}} {
		benchmarkSheet(b, sheet[0], sheet[1], func(n int, o Options) { must(MakeQueens(b.Context(), n, o)) })
	}
}

func BenchmarkMakeMagic(b *testing.B) {
	for _, sheet := range [][2]int{{4, 12}, {MaxMagicOrder, 1}} {
		benchmarkSheet(b, sheet[0], sheet[1], func(n int, o Options) { must(MakeMagic(b.Context(), n, Range{}, o)) })
	}
}

// benchmarkSheet times one thread, with a new seed for each sheet.
func benchmarkSheet(b *testing.B, n, count int, makeSheet func(int, Options)) {
	for _, level := range Levels() {
		b.Run(fmt.Sprintf("n=%d/count=%d/%s", n, count, level), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				makeSheet(n, Options{Level: level, Count: count, Seed: seed, Threads: 1})
			}
		})
	}
}
