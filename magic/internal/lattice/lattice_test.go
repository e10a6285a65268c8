package lattice

import (
	"errors"
	"math/rand/v2"
	"slices"
	"testing"
)

const unknowns = 3

func free() *Lattice { return New(make([]int64, unknowns), []int{0, 1, 2}) }

func (e Equation) holdsAt(point []int64) bool {
	total := e.Total
	for _, term := range e.Terms {
		total -= term.Times * point[term.Unknown]
	}
	return total == 0
}

// contains reports whether the point is one of the lattice's.
func (l *Lattice) contains(point []int64) bool {
	rest := l.Clone()
	for unknown, value := range point {
		if rest.Impose(Sum([]int{unknown}, value)) != nil {
			return false
		}
	}
	return true
}

func TestLatticeHoldsExactlyTheSolutions(t *testing.T) {
	rng, solutions := rand.New(rand.NewPCG(1, 1)), 0
	for range 100 {
		equations := make([]Equation, 1+rng.IntN(2))
		l, solvable := free(), true
		for i := range equations {
			equations[i].Total = rng.Int64N(9) - 4
			for unknown := range unknowns {
				equations[i].Terms = append(equations[i].Terms, Term{unknown, rng.Int64N(13) - 6})
			}
			solvable = solvable && l.Impose(equations[i]) == nil
		}
		for i := range int64(7 * 7 * 7) {
			point := []int64{i%7 - 3, i/7%7 - 3, i/49 - 3}
			want := !slices.ContainsFunc(equations, func(e Equation) bool { return !e.holdsAt(point) })
			if got := solvable && l.contains(point); got != want {
				t.Fatalf("%v at %v: got %v", equations, point, got)
			}
			if want {
				solutions++
			}
		}
	}
	if solutions < 100 {
		t.Errorf("only %d solutions were compared", solutions)
	}
}

func TestImposeTellsWhyItFails(t *testing.T) {
	for want, second := range map[error]Equation{
		ErrContradiction: Sum([]int{0, 1}, 2),
		ErrFraction:      {[]Term{{0, 1}, {1, -1}}, 0},
		ErrOverflow:      {[]Term{{0, 1 << 62}, {1, -1 << 62}}, 0},
	} {
		l := free()
		if err := errors.Join(l.Impose(Sum([]int{0, 1}, 1)), l.Impose(second)); !errors.Is(err, want) {
			t.Errorf("got %v, want %v", err, want)
		}
	}
}
