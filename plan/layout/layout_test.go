package layout_test

import (
	"context"
	"errors"
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/luoshu.git/plan"
	"example.com/luoshu.git/plan/layout"
)

func randomBoard(random *rand.Rand, rows, cols, parts int) layout.Board {
	b := layout.Board{Rows: rows, Cols: cols, Parts: parts}
	for range 2 * (parts - 1) {
		ends := random.Perm(parts)
		b.Wires = append(b.Wires, layout.Wire{From: ends[0], To: ends[1], Weight: random.Int64N(9)})
	}
	sites := random.Perm(rows * cols)
	for part := range min(random.IntN(3), parts) {
		b.Fixed = append(b.Fixed, layout.Pin{Part: part, Site: sites[part]})
	}
	b.Clear = sites[len(sites)-random.IntN(2):]
	for range random.IntN(3) {
		b.Rules = append(b.Rules, layout.Rule{
			Parts: random.Perm(parts)[:min(parts, 2+random.IntN(2))],
			Lines: random.IntN(2) == 0, Diagonals: random.IntN(2) == 0, Distance: random.IntN(4),
		})
	}
	return b
}

func randomMatrix(random *rand.Rand, n int, symmetric bool) (matrix [][]int64) {
	for i := range n {
		matrix = append(matrix, make([]int64, n))
		for j := range n {
			if matrix[i][j] = random.Int64N(20); symmetric && j < i {
				matrix[i][j] = matrix[j][i]
			}
		}
	}
	return matrix
}

// bruteForce returns the least cost of the layouts that start as given, or -1.
func bruteForce(p layout.Problem, parts, sites int, start []int) int64 {
	least := int64(-1)
	if len(start) == parts {
		if report, _ := layout.Check(p, start); len(report.Violations) == 0 {
			least = report.Cost
		}
		return least
	}
	for site := range sites {
		if !slices.Contains(start, site) {
			if cost := bruteForce(p, parts, sites, append(start, site)); cost >= 0 && (least < 0 || cost < least) {
				least = cost
			}
		}
	}
	return least
}

func requireOptimum(t *testing.T, p layout.Problem, want int64) {
	t.Helper()
	for _, method := range layout.Methods() {
		got, err := layout.Solve(t.Context(), p, plan.Options{Method: method, MaxSteps: 300_000})
		exact := method == plan.Auto || method == plan.Backtrack
		if want < 0 {
			if !errors.Is(err, plan.ErrNoSolution) && (exact || !errors.Is(err, plan.ErrGaveUp)) {
				t.Errorf("%s on the impossible %+v: %v", method, p, err)
			}
		} else if err != nil || got.Cost != want || exact && got.Status != plan.Proven {
			t.Errorf("%s on %+v: %+v, %v; want cost %d", method, p, got, err, want)
		}
	}
}

func TestSmallBoardsAgreeWithBruteForce(t *testing.T) {
	random, impossible := rand.New(rand.NewPCG(1, 1)), 0
	for i := range 100 {
		b := randomBoard(random, 2+i%2, 3, 1+i%5)
		want := bruteForce(b, b.Parts, b.Rows*b.Cols, nil)
		if requireOptimum(t, b, want); want < 0 {
			impossible++
		}
	}
	if impossible == 0 || impossible > 50 {
		t.Errorf("%d boards were impossible", impossible)
	}
}

func TestSmallMatricesAgreeWithBruteForce(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 28 {
		n := 1 + i/4
		m := layout.Matrices{A: randomMatrix(random, n, i&1 == 0), B: randomMatrix(random, n, i&2 == 0)}
		requireOptimum(t, m, bruteForce(m, n, n, nil))
	}
}

func queens(n int) layout.Board {
	all := rand.New(rand.NewPCG(3, 3)).Perm(n)
	return layout.Board{Rows: n, Cols: n, Parts: n, Rules: []layout.Rule{{Parts: all, Lines: true, Diagonals: true}}}
}

func TestQueensAreALayout(t *testing.T) {
	for _, n := range []int{4, 6, 8, 30} {
		got, err := layout.Solve(t.Context(), queens(n), plan.Options{})
		if err != nil || got.Status != plan.Proven {
			t.Fatalf("%d queens: %+v, %v", n, got, err)
		}
		lines := map[[2]int]bool{}
		for _, site := range got.Sites {
			for family, line := range []int{site / n, site % n, site/n + site%n, site/n - site%n} {
				lines[[2]int{family, line}] = true
			}
		}
		if len(lines) != 4*n {
			t.Errorf("queens on %v attack each other", got.Sites)
		}
	}
}

func TestCausesAreNamed(t *testing.T) {
	three := []int{0, 1, 2}
	for want, p := range map[string]layout.Problem{
		"layout: 4 parts, but sites for only 3":   layout.Board{Rows: 2, Cols: 2, Parts: 4, Clear: []int{1}},
		"layout: 3 parts, but columns for only 2": layout.Board{Rows: 5, Cols: 2, Parts: 3, Rules: []layout.Rule{{Parts: three, Lines: true}}},
		"layout: 3 parts, but room for only 2":    layout.Board{Rows: 2, Cols: 4, Parts: 3, Rules: []layout.Rule{{Parts: three, Distance: 3}}},
		"layout: the fixed parts 0 and 1 break a rule: same-site": layout.Board{
			Rows: 2, Cols: 2, Parts: 2, Fixed: []layout.Pin{{Part: 0}, {Part: 1}},
		},
		"plan: invalid Wires":       layout.Board{Rows: 1, Cols: 1, Parts: 1, Wires: []layout.Wire{{To: 1}}},
		"plan: invalid B":           layout.Matrices{A: [][]int64{{1}}},
		layout.ErrTooCostly.Error(): layout.Matrices{A: [][]int64{{1 << 40}}, B: [][]int64{{1 << 40}}},
		plan.ErrNoSolution.Error():  queens(3),
	} {
		if _, err := layout.Solve(t.Context(), p, plan.Options{}); fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func TestLargeBoardIsRepeatableAndCanBeStopped(t *testing.T) {
	b, options := randomBoard(rand.New(rand.NewPCG(4, 4)), 12, 12, 90), plan.Options{Seed: 7, MaxSteps: 3_000_000}
	first, err := layout.Solve(t.Context(), b, options)
	if again, _ := layout.Solve(t.Context(), b, options); err != nil || first.Status != plan.BestFound || !slices.Equal(first.Sites, again.Sites) {
		t.Errorf("one seed gave %+v, %v and then %+v", first, err, again)
	}
	ctx, cancel := context.WithCancel(t.Context())
	defer cancel()
	if early, err := layout.Solve(ctx, b, plan.Options{Progress: func(float64) { cancel() }}); err != nil || early.Status != plan.BestFound {
		t.Errorf("after its context ended: %+v, %v", early, err)
	}
}

func BenchmarkBoard(b *testing.B) {
	for _, size := range []struct{ side, parts int }{{4, 10}, {4, 14}, {6, 24}, {10, 80}, {32, 900}} {
		board := randomBoard(rand.New(rand.NewPCG(5, 5)), size.side, size.side, size.parts)
		b.Run(fmt.Sprintf("side=%d/parts=%d", size.side, size.parts), func(b *testing.B) {
			for b.Loop() {
				if _, err := layout.Solve(b.Context(), board, plan.Options{}); err != nil {
					b.Fatal(err)
				}
			}
		})
	}
}
