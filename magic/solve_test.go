package magic

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/luoshu.git/internal/testenv"
)

// puzzleOf reads rows such as "8 . . / . 5 . / . . .".
func puzzleOf(text string) Puzzle {
	rows := strings.Split(text, "/")
	p := Puzzle{Order: len(rows), Givens: map[Cell]int64{}}
	for r, row := range rows {
		for c, field := range strings.Fields(row) {
			if number, err := strconv.ParseInt(field, 10, 64); err == nil {
				p.Givens[Cell{r, c}] = number
			}
		}
	}
	return p
}

func (p Puzzle) withAny() Puzzle          { p.AnyIntegers = true; return p }
func (p Puzzle) withSum(sum int64) Puzzle { p.Sum = &sum; return p }

func (p Puzzle) withNumbers(first, last, step int64) Puzzle {
	for number := first; number <= last; number += step {
		p.Numbers = append(p.Numbers, number)
	}
	return p
}

func (p Puzzle) agreesWith(s Square) bool {
	for cell, number := range p.Givens {
		if s[cell.Row][cell.Col] != number {
			return false
		}
	}
	return true
}

func (p Puzzle) isSolvedBy(s Square) bool {
	switch {
	case len(s) != p.Order || !p.agreesWith(s) || !holdsEveryLine(s) || p.Sum != nil && s.Rows().Sum != *p.Sum:
		return false
	case p.AnyIntegers:
		return true
	case p.Numbers == nil:
		return holdsOneToNSquared(s)
	}
	return !slices.ContainsFunc(slices.Concat(s...), func(x int64) bool { return !slices.Contains(p.Numbers, x) })
}

func mustSolve(t testing.TB, p Puzzle, options SolveOptions) Square {
	t.Helper()
	square, err := Solve(t.Context(), p, options)
	if err != nil || !p.isSolvedBy(square) {
		t.Fatalf("order %d with %v: got %v, %v", p.Order, p.Givens, square, err)
	}
	return square
}

// someOf keeps so many cells of a square as givens.
func someOf(s Square, count int, rng *rand.Rand) Puzzle {
	n := len(s)
	p := Puzzle{Order: n, Givens: map[Cell]int64{}}
	for _, i := range rng.Perm(n * n)[:count] {
		p.Givens[Cell{i / n, i % n}] = s[i/n][i%n]
	}
	return p
}

// compareWithList checks all three entry points against the list of every candidate.
func compareWithList(t *testing.T, p Puzzle, candidates []Square) {
	t.Helper()
	var want int64
	for _, s := range candidates {
		if p.agreesWith(s) && p.isSolvedBy(s) {
			want++
		}
	}
	seen := map[string]bool{}
	for s, err := range Solutions(t.Context(), p, SolveOptions{}) {
		if err == nil && p.isSolvedBy(s) {
			seen[fmt.Sprint(s)] = true
		}
	}
	count, err := CountSolutions(t.Context(), p, SolveOptions{Threads: 3})
	if count != want || int64(len(seen)) != want || err != nil {
		t.Fatalf("%+v: counted %d (%v) and listed %d, want %d", p, count, err, len(seen), want)
	}
	if want > 0 {
		mustSolve(t, p, SolveOptions{})
	} else if _, err := Solve(t.Context(), p, SolveOptions{}); !errors.As(err, new(*ImpossibleError)) {
		t.Fatalf("%+v: got %v, want a proof", p, err)
	}
}

func TestOrder4AgreesWithTheListOfAllSquares(t *testing.T) {
	all, rng := listed(t, 4, CountOptions{AllOrientations: true}, -1), rand.New(rand.NewPCG(1, 1))
	for i := range 100 {
		p := someOf(all[rng.IntN(len(all))], 1+rng.IntN(8), rng)
		if i%2 == 0 {
			p.Givens[Cell{rng.IntN(4), rng.IntN(4)}] = 1 + rng.Int64N(16)
		}
		compareWithList(t, p, all)
	}
}

// lucasSquares returns every magic square of order 3 whose numbers lie within ±limit.
func lucasSquares(limit int64) (all []Square) {
	for c := -limit; c <= limit; c++ {
		for a := -limit; a <= limit; a++ {
			for b := -limit; b <= limit; b++ {
				s := Square{{c - b, c + a + b, c - a}, {c - a + b, c, c + a - b}, {c + a, c - a - b, c + b}}
				if cells := slices.Concat(s...); slices.Min(cells) >= -limit && slices.Max(cells) <= limit && holdsEveryLine(s) {
					all = append(all, s)
				}
			}
		}
	}
	return all
}

func TestChosenNumbersAgreeWithLucasFormula(t *testing.T) {
	all, rng := lucasSquares(9), rand.New(rand.NewPCG(2, 2))
	for i := range 120 {
		source := all[rng.IntN(len(all))]
		p := someOf(source, rng.IntN(4), rng).withNumbers(-9, 9, 1)
		rng.Shuffle(len(p.Numbers), func(i, j int) { p.Numbers[i], p.Numbers[j] = p.Numbers[j], p.Numbers[i] })
		p.Numbers = p.Numbers[rng.IntN(5):]
		switch i % 4 {
		case 0:
			p = p.withSum(source.Rows().Sum + rng.Int64N(2))
		case 1:
			p.Numbers = slices.Concat(source...)
		}
		compareWithList(t, p, all)
	}
}

func TestWidelySpreadNumbers(t *testing.T) {
	p := puzzleOf(". . . / . . . / . . .").withNumbers(1e9, 9e9, 1e9)
	if count, err := CountSolutions(t.Context(), p, SolveOptions{}); count != 8 || err != nil {
		t.Errorf("got %d, %v", count, err)
	}
	mustSolve(t, puzzleOf(". . 700 / . . . / . . .").withNumbers(1, 100_000, 1), SolveOptions{})
	mustSolve(t, Puzzle{Order: 5}.withNumbers(1, 1000, 1).withSum(2024), SolveOptions{})
}

func TestAnyIntegers(t *testing.T) {
	p := puzzleOf(". . 12 / . 10 . / . 3 .").withAny()
	if got, want := mustSolve(t, p, SolveOptions{}), (Square{{1, 17, 12}, {21, 10, -1}, {8, 3, 19}}); !reflect.DeepEqual(got, want) {
		t.Errorf("got %v", got)
	}
	if count, err := CountSolutions(t.Context(), p, SolveOptions{}); count != 1 || err != nil {
		t.Errorf("got %d, %v", count, err)
	}
	rng := rand.New(rand.NewPCG(3, 3))
	for n := 3; n <= 20; n++ {
		p := Puzzle{Order: n, Givens: map[Cell]int64{{0, 0}: -rng.Int64N(1000), {n - 1, 1}: 1 + rng.Int64N(1000)}}.withAny()
		mustSolve(t, p, SolveOptions{})
		if n > 3 {
			mustSolve(t, p.withSum(2025), SolveOptions{})
		}
		if _, err := CountSolutions(t.Context(), p, SolveOptions{}); !errors.Is(err, ErrEndless) {
			t.Errorf("order %d: got %v", n, err)
		}
	}
}

func TestAnyIntegersPreferConsecutiveOnes(t *testing.T) {
	cells := slices.Concat(mustSolve(t, Puzzle{Order: 4}.withAny().withSum(74), SolveOptions{})...)
	if slices.Min(cells) != 11 || slices.Max(cells) != 26 {
		t.Errorf("got %v", cells)
	}
}

func TestCausesOfImpossibility(t *testing.T) {
	for _, test := range []struct {
		puzzle Puzzle
		want   ImpossibleError
	}{
		{puzzleOf("8 . . / . . . / . 8 ."), ImpossibleError{Cause: CauseRepeated, Number: 8, Cells: []Cell{{0, 0}, {2, 1}}}},
		{puzzleOf(". . . / . . 10 / . . ."), ImpossibleError{Cause: CauseNotAllowed, Number: 10, Cells: []Cell{{1, 2}}}},
		{Puzzle{Order: 3, Numbers: []int64{1, 2, 3, 4, 5, 6, 7, 8, 10}}, ImpossibleError{Cause: CauseUneven, Number: 46}},
		{Puzzle{Order: 3}.withSum(18), ImpossibleError{Cause: CauseOtherSum, Number: 15, Sum: 18}},
		{puzzleOf(". 4 . / . 6 . / . 8 ."), ImpossibleError{Cause: CauseWrongSum, Lines: []Line{{Column, 1}}, Number: 18, Sum: 15}},
		{puzzleOf(". . 1 / . . . / 2 . ."), ImpossibleError{Cause: CauseOutOfReach, Lines: []Line{{Diagonal, 1}}, Number: 12, Sum: 15}},
		{puzzleOf("5 . . / . . . / . . ."), ImpossibleError{Cause: CauseForced, Cells: []Cell{{1, 1}, {0, 0}}, Number: 5}},
		{Puzzle{Order: 2}, ImpossibleError{Cause: CauseTwins, Cells: []Cell{{0, 1}, {1, 0}}}},
		{puzzleOf(". . 1 4 / . . . . / 2 . . . / 3 . . .").withAny(), ImpossibleError{Cause: CauseTwins, Cells: []Cell{{0, 1}, {1, 0}}}},
		{puzzleOf(". . . / . 4 . / . . ."), ImpossibleError{Cause: CauseCentre, Cells: []Cell{{1, 1}}, Number: 4, Sum: 15}},
		{Puzzle{Order: 3}.withAny().withSum(20), ImpossibleError{Cause: CauseCentre, Sum: 20}},
		{puzzleOf("1 . . 2 / . . . . / . . . . / 3 . . 4"), ImpossibleError{Cause: CauseConflict, Lines: []Line{{Diagonal, 1}}}},
		{puzzleOf(". 1 . / . . . / . 2 .").withAny(), ImpossibleError{Cause: CauseFraction, Lines: []Line{{Diagonal, 1}}}},
		{puzzleOf("1 . . / . . . / . . ."), ImpossibleError{Cause: CauseCrowded, Lines: []Line{{Row, 2}, {Column, 2}}}},
		{puzzleOf("3 . . / . . . / . . ."), ImpossibleError{Cause: CauseExhausted}},
	} {
		_, err := Solve(t.Context(), test.puzzle, SolveOptions{})
		if got, _ := errors.AsType[*ImpossibleError](err); got == nil || !reflect.DeepEqual(*got, test.want) {
			t.Errorf("%+v: got %#v, want %#v", test.puzzle, err, test.want)
		}
	}
}

func TestMalformedPuzzles(t *testing.T) {
	for _, test := range []struct {
		puzzle Puzzle
		want   error
	}{
		{Puzzle{}, &OrderError{0, MaxSolveOrder}},
		{Puzzle{Order: 3, Givens: map[Cell]int64{{3, 0}: 1}}, ErrOutside},
		{Puzzle{Order: 3}.withNumbers(1, 8, 1), &NumbersError{Count: 8, Cells: 9}},
		{Puzzle{Order: 3}.withNumbers(1, 8, 1).withNumbers(4, 4, 1), &NumbersError{9, 9, 4}},
		{puzzleOf("9223372036854775807 . . / . . . / . . .").withAny(), ErrOverflow},
		{Puzzle{Order: 3}.withAny().withSum(-1 << 63), ErrOverflow},
	} {
		if _, err := Solve(t.Context(), test.puzzle, SolveOptions{}); !reflect.DeepEqual(err, test.want) {
			t.Errorf("%+v: got %v, want %v", test.puzzle, err, test.want)
		}
	}
}

func TestLimitsEndASearch(t *testing.T) {
	p := puzzleOf("1 . . . . / . . . . . / . . . . . / . . . . . / . . . . .")
	if count, err := CountSolutions(t.Context(), p, SolveOptions{Limit: 2}); count != 2 || err != nil {
		t.Errorf("got %d, %v", count, err)
	}
	if _, err := CountSolutions(t.Context(), p, SolveOptions{MaxSteps: 1000}); !errors.Is(err, ErrGaveUp) {
		t.Errorf("got %v", err)
	}
	if _, err := Solve(t.Context(), Puzzle{Order: 4}, SolveOptions{MaxSteps: 5}); !errors.Is(err, ErrGaveUp) {
		t.Errorf("got %v", err)
	}
	ctx, cancel := context.WithCancel(t.Context())
	if _, err := CountSolutions(ctx, p, SolveOptions{Progress: func(float64) { cancel() }}); !errors.Is(err, context.Canceled) {
		t.Errorf("got %v", err)
	}
}

func TestTheSeedDecidesTheSolution(t *testing.T) {
	for _, n := range []int{4, 7, 30} {
		solve := func(seed uint64) Square { return mustSolve(t, Puzzle{Order: n}, SolveOptions{Seed: seed}) }
		if first := solve(1); !reflect.DeepEqual(first, solve(1)) || reflect.DeepEqual(first, solve(2)) {
			t.Errorf("order %d", n)
		}
	}
}

func csplibPuzzles(t testing.TB) map[string]Puzzle {
	t.Helper()
	paths, _ := filepath.Glob(filepath.Join(testenv.Data(t, "magic/completion"), "*.dat"))
	if len(paths) == 0 {
		t.Fatal("no instances")
	}
	puzzles := map[string]Puzzle{}
	for _, path := range paths {
		content, err := os.ReadFile(path)
		if err != nil {
			t.Fatal(err)
		}
		var numbers []int
		for field := range strings.FieldsSeq(string(content)) {
			number, _ := strconv.Atoi(field)
			numbers = append(numbers, number)
		}
		p := Puzzle{Order: numbers[0], Givens: map[Cell]int64{}}
		for entry := range slices.Chunk(numbers[2:], 3) {
			p.Givens[Cell{entry[0] - 1, entry[1] - 1}] = int64(entry[2])
		}
		puzzles[filepath.Base(path)] = p
	}
	return puzzles
}

func TestCSPLibInstances(t *testing.T) {
	for _, p := range csplibPuzzles(t) {
		mustSolve(t, p, SolveOptions{MaxSteps: 10_000_000})
	}
}

func BenchmarkCSPLib(b *testing.B) {
	for name, p := range csplibPuzzles(b) {
		b.Run(name, func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				mustSolve(b, p, SolveOptions{Seed: seed})
			}
		})
	}
}

// BenchmarkUniqueness asks, as a puzzle maker does, whether a second solution exists.
func BenchmarkUniqueness(b *testing.B) {
	for n, givens := range map[int]int{3: 2, 4: 5, 5: 9, 6: 16} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			rng, square := rand.New(rand.NewPCG(4, 4)), mustSolve(b, Puzzle{Order: n}, SolveOptions{})
			for b.Loop() {
				if count, _ := CountSolutions(b.Context(), someOf(square, givens, rng), SolveOptions{Limit: 2}); count == 0 {
					b.Fatal("no solution")
				}
			}
		})
	}
}
