package joins_test

import (
	"context"
	"errors"
	"fmt"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"example.com/luoshu.git/plan"
	"example.com/luoshu.git/plan/joins"
)

// randomQuery returns a random tree of foreign keys, with some more joins and precedences.
func randomQuery(random *rand.Rand, tables, moreJoins, precedences int) (q joins.Query) {
	for table := range tables {
		q.Rows = append(q.Rows, math.Round(math.Pow(10, 1+5*random.Float64())))
		if table > 0 {
			other := random.IntN(table)
			key := q.Rows[[]int{table, other}[random.IntN(2)]]
			q.Joins = append(q.Joins, joins.Join{Left: other, Right: table, Selectivity: (0.2 + 0.8*random.Float64()) / key})
		}
	}
	for i := 0; tables > 1 && i < moreJoins+precedences; i++ {
		if pair := random.Perm(tables); i < moreJoins {
			q.Joins = append(q.Joins, joins.Join{Left: pair[0], Right: pair[1], Selectivity: random.Float64()})
		} else {
			q.Before = append(q.Before, joins.Precedence{First: pair[0], Then: pair[1]})
		}
	}
	return q
}

// everyTree returns every plan for a set of tables, allowed or not.
func everyTree(tables uint, bushy bool) (trees []*joins.Tree) {
	for right := tables; right > 0; right = (right - 1) & tables {
		single := right&(right-1) == 0
		if right == tables && single {
			return []*joins.Tree{{Table: int(math.Log2(float64(right)))}}
		}
		if right == tables || !single && !bushy {
			continue
		}
		for _, l := range everyTree(tables&^right, bushy) {
			for _, r := range everyTree(right, bushy) {
				trees = append(trees, &joins.Tree{Left: l, Right: r})
			}
		}
	}
	return trees
}

func bruteForce(q joins.Query) float64 {
	best := math.Inf(1)
	for _, tree := range everyTree(1<<len(q.Rows)-1, q.Bushy) {
		if report, _ := joins.Check(q, tree); report.Valid() {
			best = min(best, report.Cost)
		}
	}
	return best
}

func TestEveryMethodAgreesWithBruteForce(t *testing.T) {
	random, impossible := rand.New(rand.NewPCG(1, 1)), 0
	for i := range 120 {
		q := randomQuery(random, 1+i%5, random.IntN(3), random.IntN(4))
		q.Bushy = i%2 == 0
		want := bruteForce(q)
		for _, method := range joins.Methods() {
			got, err := joins.Solve(t.Context(), q, plan.Options{Method: method})
			_, refused := errors.AsType[*plan.MethodError](err)
			switch exact := method != plan.Anneal; {
			case refused && q.Bushy && method == plan.Backtrack:
			case math.IsInf(want, 1):
				impossible++
				if !errors.Is(err, plan.ErrNoSolution) && (exact || !errors.Is(err, plan.ErrGaveUp)) {
					t.Errorf("%s on the impossible %+v: %v", method, q, err)
				}
			case err != nil || math.Abs(got.Cost-want) > want*1e-9 || exact && got.Status != plan.Proven:
				t.Errorf("%s on %+v: %+v, %v; want cost %g", method, q, got, err, want)
			}
		}
	}
	if impossible == 0 {
		t.Error("no query was impossible")
	}
}

func TestAnnealingNearsTheOptimum(t *testing.T) {
	random := rand.New(rand.NewPCG(2, 2))
	for i := range 6 {
		q := randomQuery(random, 16, i, 0)
		q.Bushy = i%2 == 0
		exact, _ := joins.Solve(t.Context(), q, plan.Options{})
		got, err := joins.Solve(t.Context(), q, plan.Options{Method: plan.Anneal})
		if err != nil || got.Cost > exact.Cost*1.01 || got.Status != plan.BestFound {
			t.Errorf("query %d: %+v, %v; the optimum is %g", i, got, err, exact.Cost)
		}
	}
}

func TestLargestQueryIsSearchedAndRepeatable(t *testing.T) {
	q := randomQuery(rand.New(rand.NewPCG(3, 3)), joins.MaxTables, 10, 0)
	q.Before = []joins.Precedence{{First: 70, Then: 99}}
	for _, q.Bushy = range []bool{false, true} {
		options := plan.Options{Seed: 5, MaxSteps: 50_000}
		first, err := joins.Solve(t.Context(), q, options)
		if err != nil || first.Status != plan.BestFound {
			t.Fatalf("%+v, %v", first, err)
		}
		if again, _ := joins.Solve(t.Context(), q, options); !slices.Equal(again.Tree.Tables(), first.Tree.Tables()) {
			t.Error("one seed gave two plans")
		}
		ended, cancel := context.WithCancel(t.Context())
		cancel()
		if early, err := joins.Solve(ended, q, options); err != nil || early.Cost < first.Cost {
			t.Errorf("after its context ended: %+v, %v", early, err)
		}
	}
}

func TestCausesAreNamed(t *testing.T) {
	rows, chain := []float64{1e200, 1e200, 1}, []joins.Join{{Right: 1, Selectivity: 1}, {Left: 1, Right: 2, Selectivity: 1}}
	for want, q := range map[string]joins.Query{
		"joins: tables [2] are not linked to table 0":      {Rows: rows, Joins: chain[:1]},
		"joins: tables [1 2] must come before one another": {Rows: rows, Joins: chain, Before: []joins.Precedence{{Then: 1}, {First: 1, Then: 2}, {First: 2, Then: 1}}},
		"joins: the join of tables [1 2] is not measured":  {Rows: rows, Joins: chain, Measured: map[uint64]float64{3: 1, 7: 1}},
		"joins: the estimated rows overflow":               {Rows: rows, Joins: chain},
		"plan: invalid Joins":                              {Rows: rows, Joins: []joins.Join{{Right: 1, Selectivity: math.NaN()}}},
		"plan: invalid Rows":                               {},
	} {
		if _, err := joins.Solve(t.Context(), q, plan.Options{}); fmt.Sprint(err) != want {
			t.Errorf("got %v, want %s", err, want)
		}
	}
}

func BenchmarkSolve(b *testing.B) {
	for _, size := range []struct{ tables, moreJoins int }{{20, 0}, {20, 20}, {20, 600}, {50, 5}, {100, 10}, {100, 2000}} {
		q := randomQuery(rand.New(rand.NewPCG(4, 4)), size.tables, size.moreJoins, 0)
		for _, q.Bushy = range []bool{false, true} {
			b.Run(fmt.Sprintf("tables=%d/joins=%d/bushy=%t", size.tables, len(q.Joins), q.Bushy), func(b *testing.B) {
				for b.Loop() {
					if _, err := joins.Solve(b.Context(), q, plan.Options{}); err != nil {
						b.Fatal(err)
					}
				}
			})
		}
	}
}
