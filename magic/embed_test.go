package magic

import (
	"errors"
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"example.com/luoshu.git/internal/testenv"
)

// contestBlock is that of the SolveIT 2011 contest, which put it at contestPlace.
var (
	contestBlock = [][]int64{{1, 2, 3}, {4, 5, 6}, {7, 8, 9}}
	contestPlace = Cell{0, 3}
)

// mustEmbed checks the square as it streams by.
func mustEmbed(t *testing.T, n int, block [][]int64, at Cell, seed uint64) {
	t.Helper()
	rows, err := Embed(t.Context(), n, block, at, EmbedOptions{Seed: seed})
	if err != nil {
		t.Fatalf("order %d at %v, seed %d: %v", n, at, seed, err)
	}
	row, sums, seen := make([]int64, n), make([]int64, 2*n+2), make([]uint64, n*n/64+1)
	for r := range n {
		rows.Fill(r, row)
		for c, number := range row {
			if number < 1 || number > int64(n*n) || seen[number/64]>>(number%64)&1 != 0 {
				t.Fatalf("order %d at %v, seed %d: %d is out of range or repeated", n, at, seed, number)
			}
			seen[number/64] |= 1 << (number % 64)
			sums[r] += number
			sums[n+c] += number
		}
		sums[2*n] += row[r]
		sums[2*n+1] += row[n-1-r]
		if i := r - at.Row; 0 <= i && i < len(block) && !slices.Equal(row[at.Col:][:len(block[i])], block[i]) {
			t.Fatalf("order %d at %v, seed %d: row %d lacks the block", n, at, seed, r)
		}
	}
	if slices.Min(sums) != rows.Sum || slices.Max(sums) != rows.Sum {
		t.Fatalf("order %d at %v, seed %d: not magic", n, at, seed)
	}
}

func TestEmbedTheContestBlock(t *testing.T) {
	for n := 10; n <= 110; n++ {
		mustEmbed(t, n, contestBlock, contestPlace, uint64(n))
	}
	for n := 1000; n < 1004; n++ {
		mustEmbed(t, n, contestBlock, contestPlace, uint64(n))
	}
}

func TestEmbedAnywhere(t *testing.T) {
	for _, n := range []int{30, 31, 66, 67, 68} {
		places := []int{0, 1, n/2 - 2, n/2 - 1, n - 3}
		for i, r := range places {
			for _, c := range places {
				mustEmbed(t, n, contestBlock, Cell{r, c}, uint64(i))
			}
		}
	}
}

func TestEmbedEverywhereAndHuge(t *testing.T) {
	testenv.Long(t)
	for i := range 28 * 28 {
		mustEmbed(t, 30, contestBlock, Cell{i / 28, i % 28}, uint64(i))
	}
	mustEmbed(t, 2600, contestBlock, contestPlace, 1)
	mustEmbed(t, 10_000, contestBlock, contestPlace, 1)
}

func TestEmbedAnyBlock(t *testing.T) {
	rng := rand.New(rand.NewPCG(5, 5))
	for range 40 {
		n := 20 + rng.IntN(120)
		numbers, block, width := rng.Perm(n*n), make([][]int64, 1+rng.IntN(n/2)), 1+rng.IntN(n/2)
		for r := range block {
			for _, number := range numbers[r*width:][:width] {
				block[r] = append(block[r], int64(number+1))
			}
		}
		mustEmbed(t, n, block, Cell{rng.IntN(n - len(block) + 1), rng.IntN(n - width + 1)}, rng.Uint64())
	}
}

func TestEmbedIsDecidedByTheSeed(t *testing.T) {
	embed := func(seed uint64) Square {
		rows, _ := Embed(t.Context(), 100, contestBlock, contestPlace, EmbedOptions{Seed: seed})
		return rows.Square()
	}
	if first := embed(1); !reflect.DeepEqual(first, embed(1)) || reflect.DeepEqual(first, embed(2)) {
		t.Error("the square does not follow the seed")
	}
}

func TestEmbedProvesImpossibility(t *testing.T) {
	for _, test := range []struct {
		n     int
		block [][]int64
		want  Cause
	}{
		{7, contestBlock, CauseCrowded},
		{1000, [][]int64{{1, 2}, {2, 3}}, CauseRepeated},
		{1000, [][]int64{{1_000_001}}, CauseNotAllowed},
	} {
		_, err := Embed(t.Context(), test.n, test.block, contestPlace, EmbedOptions{})
		if e, _ := errors.AsType[*ImpossibleError](err); e == nil || e.Cause != test.want || !errors.Is(err, ErrNoSolution) {
			t.Errorf("order %d: got %v, want %s", test.n, err, test.want)
		}
	}
	for _, n := range []int{5, 500} {
		if _, err := Embed(t.Context(), n, contestBlock, Cell{0, n - 2}, EmbedOptions{}); !errors.Is(err, ErrOutside) {
			t.Errorf("order %d: got %v", n, err)
		}
	}
}

// BenchmarkEmbed includes reading every row.
func BenchmarkEmbed(b *testing.B) {
	for _, n := range []int{10, 40, 2600, 10_000} {
		b.Run(fmt.Sprint(n), func(b *testing.B) {
			row := make([]int64, n)
			for seed := uint64(0); b.Loop(); seed++ {
				rows, err := Embed(b.Context(), n, contestBlock, contestPlace, EmbedOptions{Seed: seed})
				if err != nil {
					b.Fatal(err)
				}
				for r := range n {
					rows.Fill(r, row)
				}
			}
		})
	}
}
