package frontier

import (
	"context"
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomBoard returns a sub-board whose table closes random cells, tightly
// enough that the plain search below stays quick.
func randomBoard(random *rand.Rand, side int) *SubBoard {
	someOf := func(chance float64) (set uint16) {
		for col := range side {
			if random.Float64() < chance {
				set |= 1 << col
			}
		}
		return set
	}
	board := &SubBoard{Side: side}
	for row := range side {
		board.Open[row] = someOf(min(0.9, 7/float64(side)))
		for later := row + 1; later < side; later++ {
			for col := range side {
				board.Safe[row][later][col] = someOf(0.87) &^ (1 << col)
			}
		}
	}
	return board
}

// plainCompletions lists the completions by the definition.
func plainCompletions(board *SubBoard, chosen []uint8) (all [][]uint8) {
	row := len(chosen)
	if row == board.Side {
		return [][]uint8{slices.Clone(chosen)}
	}
	open := board.Open[row]
	for earlier, col := range chosen {
		open &= board.Safe[earlier][row][col]
	}
	for col := range uint8(board.Side) {
		if open>>col&1 == 1 {
			all = append(all, plainCompletions(board, append(chosen, col))...)
		}
	}
	return all
}

func availableKernels() []Kernel {
	return slices.DeleteFunc(Kernels(), func(k Kernel) bool { return !k.Available })
}

// Tiny batches make small boards fill the stacks as only large ones would.
func TestKernelsAgreeWithPlainSearch(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	counters := map[string]*Counter{}
	for _, kernel := range availableKernels() {
		counters[kernel.Name] = NewCounter(kernel)
		t.Log("testing", kernel.Name)
	}
	var solved [MaxSide + 1]bool
	for i := range 8 * (MaxSide + 1) {
		board := randomBoard(random, i%(MaxSide+1))
		want := uint64(len(plainCompletions(board, nil)))
		solved[board.Side] = solved[board.Side] || want > 0
		for name, counter := range counters {
			for _, counter.batch = range []int{1, 3, 16, 33, maxBatch} {
				if got, err := counter.Count(t.Context(), board); got != want || err != nil {
					t.Fatalf("%s, batch %d, board %d: got %d, %v; want %d", name, counter.batch, i, got, err, want)
				}
			}
		}
	}
	if side := slices.Index(solved[:], false); side >= 0 {
		t.Errorf("no board of side %d had a completion, so that level went untested", side)
	}
}

// permutations returns the sub-board on which every try lives, the worst case
// for the stacks.
func permutations(side int) *SubBoard {
	board := &SubBoard{Side: side}
	for row := range side {
		board.Open[row] = 1<<side - 1
		for later := range side {
			for col := range side {
				board.Safe[row][later][col] = ^(1 << col)
			}
		}
	}
	return board
}

func TestFullStacksLoseNothing(t *testing.T) {
	for _, kernel := range availableKernels() {
		if got, err := NewCounter(kernel).Count(t.Context(), permutations(10)); got != 3628800 || err != nil {
			t.Errorf("%s: got %d, %v; want 10!", kernel.Name, got, err)
		}
	}
}

func TestCountStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	for _, kernel := range availableKernels() {
		if _, err := NewCounter(kernel).Count(ctx, permutations(MaxSide)); !errors.Is(err, context.Canceled) {
			t.Errorf("%s: got %v", kernel.Name, err)
		}
	}
}

func TestListAgreesWithPlainSearch(t *testing.T) {
	shifts := [MaxSide]uint8{60, 56, 52, 48, 44, 40, 36, 32, 28, 24, 20, 16, 12, 8, 4, 0}
	for _, kernel := range availableKernels() {
		random, counter := rand.New(rand.NewPCG(3, 4)), NewCounter(kernel)
		for i := range 3 * (MaxSide + 1) {
			board := randomBoard(random, i%(MaxSide+1))
			var got, want []uint64
			for _, columns := range plainCompletions(board, nil) {
				var path uint64
				for row, col := range columns {
					path |= uint64(col) << shifts[row]
				}
				want = append(want, path)
			}
			err := counter.List(t.Context(), board, &shifts, func(path uint64) { got = append(got, path) })
			if slices.Sort(got); err != nil || !slices.Equal(got, want) {
				t.Fatalf("%s, board %d: got %d completions, %v; want %d", kernel.Name, i, len(got), err, len(want))
			}
		}
	}
}
