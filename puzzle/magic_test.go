package puzzle

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/luoshu.git/magic"
)

func TestMagicPuzzlesAreUniqueAndGraded(t *testing.T) {
	for n := MinMagicOrder; n <= MaxMagicOrder; n++ {
		for _, level := range MagicLevels(n) {
			for _, within := range []Range{{}, {10, 99}} {
				t.Run(fmt.Sprint(n, level, within), func(t *testing.T) {
					for _, m := range must(MakeMagic(t.Context(), n, within, Options{Level: level, Count: 3, Seed: 1})) {
						checkMagic(t, m, within)
						if graded := must(GradeMagic(m.Clues, m.Sum, m.Numbers)); m.Level != level || graded.Level != level {
							t.Errorf("%v is called %s and graded %s", m.Clues, m.Level, graded.Level)
						}
					}
				})
			}
		}
	}
}

func checkMagic(t *testing.T, m Magic, within Range) {
	t.Helper()
	n := len(m.Clues)
	p := magic.Puzzle{Order: n, Givens: map[magic.Cell]int64{}, Numbers: m.Numbers, AnyIntegers: m.Numbers == nil, Sum: &m.Sum}
	for cell, clue := range slices.Concat(m.Clues...) {
		if clue != 0 {
			p.Givens[magic.Cell(cellAt(cell, n))] = clue
		}
	}
	var found []magic.Square
	for square, err := range magic.Solutions(t.Context(), p, magic.SolveOptions{}) {
		found = append(found, must(square, err))
	}
	if len(found) != 1 || fmt.Sprint(found[0]) != fmt.Sprint(m.Answer) {
		t.Errorf("%v has the solutions %v, and not just %v", m.Clues, found, m.Answer)
	}
	if within == (Range{}) {
		within = Range{1, int64(n * n)}
	}
	if all := slices.Concat(m.Answer...); slices.Min(all) < within.Min || slices.Max(all) > within.Max {
		t.Errorf("%v is not within %v", m.Answer, within)
	}
}

// Every set of clues that fixes the Lo Shu is solved without a trial, and no other is solved at all.
func TestOrderThreeIsNeverHard(t *testing.T) {
	var squares []magic.Square
	for square, err := range magic.All(t.Context(), 3, magic.CountOptions{AllOrientations: true}) {
		squares = append(squares, must(square, err))
	}
	shown := func(s magic.Square, mask uint) magic.Square {
		cells := slices.Concat(s...)
		for cell := range cells {
			cells[cell] *= int64(mask >> cell & 1)
		}
		return slices.Collect(slices.Chunk(cells, 3))
	}
	for mask := range uint(1 << 9) {
		clues := shown(squares[0], mask)
		unique := !slices.ContainsFunc(squares[1:], func(s magic.Square) bool { return fmt.Sprint(shown(s, mask)) == fmt.Sprint(clues) })
		m, err := GradeMagic(clues, 15, []int64{1, 2, 3, 4, 5, 6, 7, 8, 9})
		if (err == nil) != unique || m.Level == Hard {
			t.Errorf("clues %v: unique %v, level %q, error %v", clues, unique, m.Level, err)
		}
	}
}

func TestSchoolSheetsHaveDifferentAnswers(t *testing.T) {
	// Within 1..20 there are plenty that are no rotation or reflection of each other.
	seen := map[string]bool{}
	for _, m := range must(MakeMagic(t.Context(), 3, Range{1, 20}, Options{Count: 24})) {
		seen[fmt.Sprint(slices.Sorted(slices.Values(slices.Concat(m.Answer...))))] = true
	}
	if len(seen) != 24 {
		t.Errorf("24 puzzles have %d sets of numbers", len(seen))
	}
	// Within 1..10 are the eight of 1..9 and the eight of 2..10.
	_, err := MakeMagic(t.Context(), 3, Range{1, 10}, Options{Count: 17})
	if scarce, ok := errors.AsType[*ScarceError](err); !ok || scarce.Found != 16 || !errors.Is(err, ErrGaveUp) {
		t.Errorf("got %v, want 16 found", err)
	}
}

// From any numbers, right or wrong, following the hints ends in the answer, and no hint is false.
func TestMagicHintsLeadHomeFromAnySquare(t *testing.T) {
	rng, used := rand.New(rand.NewPCG(1, 1)), map[Rule]bool{}
	sheet := slices.Concat(
		must(MakeMagic(t.Context(), 4, Range{}, Options{Level: Hard, Count: 6})),
		must(MakeMagic(t.Context(), 3, Range{1, 20}, Options{Level: Medium, Count: 2})))
	for _, m := range sheet {
		for range 30 {
			n := len(m.Clues)
			filled := transposed(transposed(m.Clues))
			for range rng.IntN(5) {
				filled[rng.IntN(n)][rng.IntN(n)] = rng.Int64N(20) - 1
			}
			for hint, left := must(m.Hint(filled)), 50; hint.Rule != Solved; hint, left = must(m.Hint(filled)), left-1 {
				used[hint.Rule] = true
				at := hint.Cell
				if left == 0 || (hint.Number == m.Answer[at.Row][at.Col]) == hint.Rule.Mistake() {
					t.Fatalf("%v filled as %v: false or endless hint %+v", m.Clues, filled, hint)
				}
				if filled[at.Row][at.Col] = hint.Number; hint.Rule.Mistake() {
					filled[at.Row][at.Col] = 0
				}
			}
			for cell, want := range slices.Concat(m.Answer...) {
				if m.Clues[cell/n][cell%n] == 0 && filled[cell/n][cell%n] != want {
					t.Fatalf("%v is called solved", filled)
				}
			}
		}
	}
	for _, rule := range []Rule{LastBlank, Centre, Crossing, Trial, Stranger, Clash, WrongSum, DeadEnd, Wrong} {
		if !used[rule] {
			t.Errorf("no hint used %s", rule)
		}
	}
}

func TestBadMagicPuzzles(t *testing.T) {
	loShu := magic.Square{{8, 1, 6}, {0, 5, 0}, {0, 0, 0}}
	for name, test := range map[string]struct {
		puzzle Magic
		filled magic.Square
		want   error
	}{
		"ragged":        {Magic{Clues: magic.Square{{8, 1, 6}, {3}, {}}, Sum: 15}, nil, ErrMalformed},
		"a clue twice":  {Magic{Clues: magic.Square{{8, 8, 0}, {0, 0, 0}, {0, 0, 0}}, Sum: 15}, nil, ErrMalformed},
		"few numbers":   {Magic{Clues: loShu, Sum: 15, Numbers: []int64{1, 5, 6, 8}}, nil, ErrMalformed},
		"no sum":        {Magic{Clues: loShu}, nil, ErrMalformed},
		"another sum":   {Magic{Clues: loShu, Sum: 18}, nil, ErrUnsolved},
		"a short state": {Magic{Clues: loShu, Sum: 15}, magic.Square{{1}}, ErrMalformed},
	} {
		if _, err := test.puzzle.Hint(test.filled); !errors.Is(err, test.want) {
			t.Errorf("%s: got %v, want %v", name, err, test.want)
		}
	}
}
