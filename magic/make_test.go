package magic_test

import (
	"context"
	"crypto/sha256"
	"errors"
	"fmt"
	"math"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"testing"

	"example.com/luoshu.git/internal/testenv"
	"example.com/luoshu.git/magic"
)

// The helpers here restate the definitions, so that they do not lean on Check.

func made(t testing.TB, n int, options magic.Options) magic.Square {
	t.Helper()
	s, err := magic.Make(t.Context(), n, options)
	if err != nil {
		t.Fatalf("Make(%d, %+v): %v", n, options, err)
	}
	return s
}

// torusSum adds up n cells from (r, c) in steps of (dr, dc), wrapping around.
func torusSum(s magic.Square, r, c, dr, dc int) (sum int64) {
	n := len(s)
	for i := range n {
		sum += s[(r+i*dr)%n][(c+i*dc+n*n)%n]
	}
	return sum
}

func linesAddUpTo(s magic.Square, sum int64) bool {
	for i := range s {
		if torusSum(s, i, 0, 0, 1) != sum || torusSum(s, 0, i, 1, 0) != sum {
			return false
		}
	}
	return torusSum(s, 0, 0, 1, 1) == sum && torusSum(s, 0, len(s)-1, 1, -1) == sum
}

func everyCell(s magic.Square, holds func(r, c int) bool) bool {
	for r := range s {
		for c := range s {
			if !holds(r, c) {
				return false
			}
		}
	}
	return true
}

func magicAndNormal(s magic.Square) bool {
	n := int64(len(s))
	seen := make([]bool, n*n+1)
	return linesAddUpTo(s, n*(n*n+1)/2) && everyCell(s, func(r, c int) bool {
		v := s[r][c]
		if v < 1 || v > n*n || seen[v] {
			return false
		}
		seen[v] = true
		return true
	})
}

func ofKind(s magic.Square, kind magic.Kind) bool {
	n := len(s)
	pair := int64(n*n + 1)
	at := func(r, c int) int64 { return s[r%n][c%n] }
	switch kind {
	case magic.Pandiagonal:
		return everyCell(s, func(r, c int) bool {
			return r > 0 || torusSum(s, 0, c, 1, 1) == magic.Sum(n) && torusSum(s, 0, c, 1, -1) == magic.Sum(n)
		})
	case magic.Associative:
		return everyCell(s, func(r, c int) bool { return s[r][c]+s[n-1-r][n-1-c] == pair })
	case magic.MostPerfect:
		return everyCell(s, func(r, c int) bool {
			return at(r, c)+at(r, c+1)+at(r+1, c)+at(r+1, c+1) == 2*pair && at(r, c)+at(r+n/2, c+n/2) == pair
		})
	case magic.Bordered:
		for depth := 1; n-2*depth >= 3; depth++ {
			var inner magic.Square
			for _, row := range s[depth : n-depth] {
				inner = append(inner, row[depth:n-depth])
			}
			if !linesAddUpTo(inner, int64(len(inner))*pair/2) {
				return false
			}
		}
	}
	return true
}

func plainText(s magic.Square) string {
	var text []byte
	for _, row := range s {
		for _, v := range row {
			text = append(strconv.AppendInt(text, v, 10), ' ')
		}
		text[len(text)-1] = '\n'
	}
	return string(text)
}

func TestEveryMethodIsMagicAndNormal(t *testing.T) {
	for n := 1; n <= 200; n++ {
		fitting := magic.MethodsFor(n)
		if want := []int{2, 5, 3, 5}[n%4]; len(fitting) != want && n != 2 {
			t.Errorf("order %d has the methods %v, want %d", n, fitting, want)
		}
		for _, method := range fitting {
			if !magicAndNormal(made(t, n, magic.Options{Method: method})) {
				t.Errorf("%s fails at order %d", method, n)
			}
		}
	}
}

func TestDefaultEqualsOctave(t *testing.T) {
	for _, row := range testenv.Table(t, "magic/octave-sha256.tsv") {
		n, _ := strconv.Atoi(row["n"])
		got := fmt.Sprintf("%x", sha256.Sum256([]byte(plainText(made(t, n, magic.Options{})))))
		if got != row["sha256"] {
			t.Errorf("order %d differs from Octave's magic(%d)", n, n)
		}
	}
}

func TestPublishedSquares(t *testing.T) {
	for _, test := range []struct {
		method magic.Method
		n      int
		start  string
	}{
		{magic.Loubere, 3, "8 1 6\n3 5 7\n4 9 2\n"},
		{magic.LoubereLeft, 3, "6 1 8\n7 5 3\n2 9 4\n"},
		{magic.LoubereLeft, 5, "15 8 1 24 17\n"},
		{magic.YangHui, 3, "4 9 2\n3 5 7\n8 1 6\n"},
		{magic.Bachet, 5, "11 24 7 20 3\n"},
		{magic.Bachet, 7, "22 47 16 41 10 35 4\n"},
		{magic.Complement, 4, "16 2 3 13\n5 11 10 8\n"},
		{magic.LUX, 10, "68 65 96 93 4 1 32 29 60 57\n66 67 94 95 2 3 30 31 58 59\n"},
		{magic.Exchange, 5, "11 24 7 20 3\n"},
		{magic.Exchange, 6, "36 32 4 3 5 31\n"},
		{magic.Exchange, 8, "64 63 3 4 5 6 58 57\n"},
	} {
		if got := plainText(made(t, test.n, magic.Options{Method: test.method})); !strings.HasPrefix(got, test.start) {
			t.Errorf("%s, order %d:\n%swant it to start\n%s", test.method, test.n, got, test.start)
		}
	}
}

func TestKindsExistExactlyWhereKnown(t *testing.T) {
	for n := 3; n <= 100; n++ {
		for kind, exists := range map[magic.Kind]bool{
			magic.Pandiagonal: n > 3 && n%4 != 2,
			magic.Associative: n%4 != 2,
			magic.MostPerfect: n%4 == 0,
			magic.Bordered:    n >= 5,
		} {
			for _, random := range []bool{false, true} {
				s, err := magic.Make(t.Context(), n, magic.Options{Kind: kind, Random: random, Seed: 1})
				if _, none := errors.AsType[*magic.NoSquareError](err); none == exists {
					t.Errorf("%s, order %d: error %v", kind, n, err)
				} else if exists && (!magicAndNormal(s) || !ofKind(s, kind)) {
					t.Errorf("order %d (random: %t) is not a %s magic square", n, random, kind)
				}
			}
		}
	}
}

func TestRowsOfTheLargestOrdersAddUp(t *testing.T) {
	for n := magic.MaxOrder - 2; n <= magic.MaxOrder; n++ {
		var requests []magic.Options
		for _, method := range magic.MethodsFor(n) {
			requests = append(requests, magic.Options{Method: method})
		}
		requests = append(requests, magic.Options{Kind: magic.Bordered})
		if n%4 != 2 {
			requests = append(requests, magic.Options{Kind: magic.Pandiagonal})
		}
		row := make([]int64, n)
		for _, options := range requests {
			rows, err := magic.Stream(t.Context(), n, options)
			if err != nil {
				t.Fatal(err)
			}
			for _, r := range []int{0, n / 2, n - 1} {
				rows.Fill(r, row)
				if sum := (magic.Square{row}).Rows().Sum; sum != magic.Sum(n) {
					t.Errorf("%+v: row %d of order %d adds up to %d", options, r, n, sum)
				}
			}
		}
	}
}

func TestRefusals(t *testing.T) {
	for _, test := range []struct {
		n       int
		options magic.Options
		want    error
	}{
		{0, magic.Options{}, &magic.OrderError{Order: 0, Max: magic.MaxOrder}},
		{1e6 + 1, magic.Options{}, &magic.OrderError{Order: 1e6 + 1, Max: magic.MaxOrder}},
		{5000, magic.Options{Random: true}, &magic.OrderError{Order: 5000, Max: magic.MaxRandomOrder}},
		{2, magic.Options{Method: magic.LUX}, &magic.NoSquareError{Order: 2}},
		{2, magic.Options{Kind: magic.Bordered}, &magic.NoSquareError{Order: 2}},
		{4, magic.Options{Method: magic.Loubere}, &magic.MethodError{Method: magic.Loubere, Order: 4}},
		{5, magic.Options{Method: "guess"}, magic.ErrUnknownMethod},
		{5, magic.Options{Kind: "round"}, magic.ErrUnknownKind},
		{5, magic.Options{Method: magic.Bachet, Random: true}, magic.ErrMethodFixed},
		{5, magic.Options{Method: magic.Bachet, Kind: magic.Bordered}, magic.ErrMethodFixed},
	} {
		if _, err := magic.Stream(t.Context(), test.n, test.options); !reflect.DeepEqual(err, test.want) {
			t.Errorf("Stream(%d, %+v) = %v, want %v", test.n, test.options, err, test.want)
		}
	}
}

func TestShift(t *testing.T) {
	s := made(t, 9, magic.Options{Kind: magic.Pandiagonal})
	for down := -9; down <= 9; down++ {
		for right := -9; right <= 9; right++ {
			rolled := s.Rows().Shift(down, right).Square()
			moved := everyCell(s, func(r, c int) bool { return rolled[(r+down+9)%9][(c+right+9)%9] == s[r][c] })
			if !moved || !magicAndNormal(rolled) {
				t.Fatalf("Shift(%d, %d) gives\n%s", down, right, plainText(rolled))
			}
		}
	}
}

func TestProgression(t *testing.T) {
	loShu := made(t, 3, magic.Options{}).Rows()
	for _, test := range []struct {
		start, step int64
		want        error
	}{
		{0, 1, nil},
		{7, -3, nil},
		{math.MaxInt64/3 - 8, 1, nil},
		{math.MinInt64 / 3, math.MaxInt64 / 12, nil},
		{math.MaxInt64/3 - 7, 1, magic.ErrOverflow},
		{math.MinInt64, 1, magic.ErrOverflow},
		{1, 1 << 61, magic.ErrOverflow},
		{1, 0, magic.ErrZeroStep},
	} {
		rows, err := loShu.Progression(test.start, test.step)
		if !errors.Is(err, test.want) {
			t.Errorf("Progression(%d, %d): error %v, want %v", test.start, test.step, err, test.want)
		} else if s := rows.Square(); err == nil &&
			(s[0][1] != test.start || s[2][2] != test.start+test.step || !linesAddUpTo(s, rows.Sum)) {
			t.Errorf("Progression(%d, %d) = %v with sum %d", test.start, test.step, s, rows.Sum)
		}
	}
}

func TestRandomSquaresAreMagic(t *testing.T) {
	orders := []int{1, 301, 302}
	for n := 3; n <= 60; n++ {
		orders = append(orders, n)
	}
	for _, n := range orders {
		for seed := range uint64(3) {
			if !magicAndNormal(made(t, n, magic.Options{Random: true, Seed: seed})) {
				t.Errorf("order %d, seed %d is not magic", n, seed)
			}
		}
	}
}

// Reordering the rows and columns of a few squares would leave only a few
// sets of numbers that share a line with 1.
func TestRandomSquaresAreNotShufflesOfAFew(t *testing.T) {
	const draws = 100
	for _, n := range []int{6, 7, 8, 10} {
		companions := map[string]bool{}
		for seed := range uint64(draws) {
			for _, row := range made(t, n, magic.Options{Random: true, Seed: seed}) {
				if slices.Contains(row, 1) {
					companions[fmt.Sprint(slices.Sorted(slices.Values(row)))] = true
				}
			}
		}
		if len(companions) < draws*9/10 {
			t.Errorf("order %d: only %d different rows hold the 1 in %d draws", n, len(companions), draws)
		}
	}
}

// Each draw lists the order anew, so the large family is checked by a property:
// 48 of the 880 squares of order 4 are pandiagonal.
func TestRandomIsUniformAtSmallOrders(t *testing.T) {
	seen := map[string]int{}
	for seed := range uint64(1600) {
		seen[plainText(made(t, 3, magic.Options{Random: true, Seed: seed}))]++
	}
	for square, times := range seen {
		if len(seen) != 8 || times < 150 || times > 250 {
			t.Errorf("of %d squares, this came %d times in 1600, want about 200:\n%s", len(seen), times, square)
		}
	}
	t.Run("order 4", func(t *testing.T) {
		testenv.Long(t)
		pandiagonal := 0
		for seed := range uint64(880) {
			if ofKind(made(t, 4, magic.Options{Random: true, Seed: seed}), magic.Pandiagonal) {
				pandiagonal++
			}
		}
		if pandiagonal < 28 || pandiagonal > 68 {
			t.Errorf("%d of 880 draws are pandiagonal, want about 48", pandiagonal)
		}
	})
}

func TestRandomStopsWhenCancelled(t *testing.T) {
	ctx, cancel := context.WithCancel(t.Context())
	cancel()
	if _, err := magic.Make(ctx, 1000, magic.Options{Random: true}); !errors.Is(err, context.Canceled) {
		t.Errorf("error %v, want context.Canceled", err)
	}
}

func BenchmarkRandom1000(b *testing.B) {
	for seed := uint64(0); b.Loop(); seed++ {
		made(b, 1000, magic.Options{Random: true, Seed: seed})
	}
}

func BenchmarkRow10001(b *testing.B) {
	rows, err := magic.Stream(b.Context(), 10001, magic.Options{})
	if err != nil {
		b.Fatal(err)
	}
	row := make([]int64, rows.Order)
	for r := 0; b.Loop(); r++ {
		rows.Fill(r%rows.Order, row)
	}
}
