package magic_test

import (
	"reflect"
	"slices"
	"testing"

	"example.com/luoshu.git/magic"
)

// explanations calls check on the explanation of every method at the orders up to 31.
func explanations(t *testing.T, check func(n int, e magic.Explanation)) {
	t.Helper()
	for n := 1; n <= 31; n++ {
		for _, method := range magic.MethodsFor(n) {
			e, err := magic.Explain(n, method)
			if err != nil {
				t.Fatal(err)
			}
			check(n, e)
		}
	}
}

// The steps are played here as a web page would play them, and must end in
// the square that the method's formula gives.
func TestStepsBuildTheSquare(t *testing.T) {
	explanations(t, func(n int, e magic.Explanation) {
		grid := map[magic.Cell]int64{}
		for i, step := range e.Steps {
			for _, move := range step.Moves {
				want := move.Value
				if move.From == move.To {
					want = move.Was
				}
				if grid[move.From] != want {
					t.Fatalf("%s %d, step %d: %+v finds %d", e.Method, n, i, move, grid[move.From])
				}
				delete(grid, move.From)
			}
			for _, move := range step.Moves {
				to := move.To
				if grid[to] != 0 || min(to.Row, to.Col) < -e.Margin || max(to.Row, to.Col) >= n+e.Margin {
					t.Fatalf("%s %d, step %d: %+v lands on a number or off the paper", e.Method, n, i, move)
				}
				grid[to] = move.Value
			}
		}
		want, last := made(t, n, magic.Options{Method: e.Method}), e.After(len(e.Steps))
		same := everyCell(want, func(r, c int) bool {
			return grid[magic.Cell{Row: r, Col: c}] == want[r][c] && last[r+e.Margin][c+e.Margin] == want[r][c]
		})
		if !same || len(grid) != n*n || !reflect.DeepEqual(e.Square, want) || !e.Steps[len(e.Steps)-1].EndsStage {
			t.Errorf("%s %d: the steps end in\n%s", e.Method, n, plainText(last))
		}
	})
}

func TestProofsHold(t *testing.T) {
	explanations(t, func(n int, e magic.Explanation) {
		p := e.Proof
		if !linesAddUpTo(p.High, p.HighSum) || !linesAddUpTo(p.Low, p.LowSum) ||
			p.Base*p.HighSum+p.LowSum+int64(n) != magic.Sum(n) {
			t.Errorf("%s %d: the layers are not both magic", e.Method, n)
		}
		if len(p.Middle) != n || (magic.Square{p.Middle}).Rows().Sum != magic.Sum(n) {
			t.Errorf("%s %d: the middle numbers are %v", e.Method, n, p.Middle)
		}
		if n%2 == 1 && (!isLatin(p.High) || !isLatin(p.Low)) {
			t.Errorf("%s %d: the layers are not Latin squares", e.Method, n)
		}
		for i, line := range p.Verticals {
			for j, value := range line {
				column := (i - e.Margin + n) % n
				inColumn := slices.ContainsFunc(e.Square, func(row []int64) bool { return row[column] == value })
				if !inColumn || value != line[0]+int64(j*(n+1)) {
					t.Errorf("%s %d: vertical %d is %v", e.Method, n, i, line)
				}
			}
		}
		for i, line := range p.Horizontals {
			for j, value := range line {
				if !slices.Contains(e.Square[(i-e.Margin+n)%n], value) || value != line[0]+int64(j*(n-1)) {
					t.Errorf("%s %d: horizontal %d is %v", e.Method, n, i, line)
				}
			}
		}
	})
}

func isLatin(s magic.Square) bool {
	return everyCell(s, func(r, c int) bool {
		for i := range s {
			if i != c && s[r][i] == s[r][c] || i != r && s[i][c] == s[r][c] {
				return false
			}
		}
		return true
	})
}

func TestWalkFollowsTheRhyme(t *testing.T) {
	want := []magic.Rule{
		magic.RuleStart, magic.RuleOffTop, magic.RuleOffSide, magic.RuleBlocked, magic.RuleSlant,
		magic.RuleSlant, magic.RuleOffCorner, magic.RuleOffSide, magic.RuleOffTop,
	}
	for _, method := range []magic.Method{magic.Loubere, magic.LoubereLeft} {
		e, err := magic.Explain(3, method)
		if err != nil {
			t.Fatal(err)
		}
		if !slices.EqualFunc(e.Steps, want, func(s magic.Step, r magic.Rule) bool { return s.Rule == r }) {
			t.Errorf("%s: steps %+v, want the rules %v", method, e.Steps, want)
		}
	}
}
