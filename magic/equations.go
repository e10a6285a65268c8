package magic

import (
	"example.com/luoshu.git/magic/internal/grid"
	"example.com/luoshu.git/magic/internal/lattice"
)

// Being magic, and being of any of the kinds, is a matter of linear equations.
// Each says that some cells, numbered row by row, average (n²+1)/2.

// equationsOf returns the equations of a square of 1..n² of the kind.
func equationsOf(n int, kind Kind) []lattice.Equation {
	groups := grid.Lines(n)
	switch kind {
	case Pandiagonal:
		groups = append(groups, wrappedDiagonalGroups(n)...)
	case Associative:
		groups = append(groups, oppositeGroups(n)...)
	case MostPerfect:
		groups = append(groups, mostPerfectGroups(n)...)
	case Bordered:
		groups = append(groups, innerLineGroups(n)...)
	}
	equations := make([]lattice.Equation, len(groups))
	for i, cells := range groups {
		equations[i] = lattice.Sum(cells, int64(len(cells)*(n*n+1)/2))
	}
	return equations
}

func wrappedDiagonalGroups(n int) (groups [][]int) {
	for start := range n {
		falling, rising := make([]int, n), make([]int, n)
		for r := range n {
			falling[r], rising[r] = r*n+mod(start+r, n), r*n+mod(start-r, n)
		}
		groups = append(groups, falling, rising)
	}
	return groups
}

func oppositeGroups(n int) (groups [][]int) {
	for cell := range n * n / 2 {
		groups = append(groups, []int{cell, n*n - 1 - cell})
	}
	return groups
}

func mostPerfectGroups(n int) (groups [][]int) {
	at := func(r, c int) int { return r%n*n + c%n }
	for r := range n {
		for c := range n {
			block := []int{at(r, c), at(r, c+1), at(r+1, c), at(r+1, c+1)}
			groups = append(groups, block, []int{at(r, c), at(r+n/2, c+n/2)})
		}
	}
	return groups
}

// innerLineGroups returns the lines of each square that peeling leaves. Nothing
// is lost by fixing their average: the pairs across a frame share one sum, and
// the total of all numbers then forces it.
func innerLineGroups(n int) (groups [][]int) {
	for inner := n - 2; inner >= 3; inner -= 2 {
		margin := (n - inner) / 2
		for _, line := range grid.Lines(inner) {
			for i, cell := range line {
				line[i] = (cell/inner+margin)*n + cell%inner + margin
			}
			groups = append(groups, line)
		}
	}
	return groups
}
