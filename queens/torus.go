// On a torus the n queens use up all n diagonals of each kind, and that leaves a
// search no slack: it stalls at sizes that are trivial on a flat board. Two facts
// of arithmetic help.
//
// Adding up the numbers of the queens' diagonals shows that n is odd, and adding
// up their squares shows that 3 does not divide n (Pólya). For every other n the
// queens can march in step, column = slope*row + offset (mod n), for any slope
// such that slope-1, slope and slope+1 have no factor in common with n.

package queens

import "slices"

// maxSearchedTorus is the largest torus on which a search needs no help.
const maxSearchedTorus = 25

func (b Board) unsolvableTorus() bool { return b.Rule == Torus && !coprime(b.N, 6) }

// regularTorus returns queens in step that meet the conditions of a large torus,
// or nil. There may be other solutions even then.
func (b Board) regularTorus() Solution {
	if b.Rule != Torus || b.N <= maxSearchedTorus {
		return nil
	}
	for slope := 2; slope < b.N-1; slope++ {
		if !coprime(slope-1, b.N) || !coprime(slope, b.N) || !coprime(slope+1, b.N) {
			continue
		}
		if offset, ok := b.offsetFor(slope); ok {
			solution := make(Solution, b.N)
			for row := range solution {
				solution[row] = (slope*row + offset) % b.N
			}
			return solution
		}
	}
	return nil
}

// offsetFor finds one that takes in every given queen and no blocked cell.
func (b Board) offsetFor(slope int) (int, bool) {
	offsetOf := func(c Cell) int { return (c.Col + (b.N-slope)*c.Row) % b.N }
	if len(b.Queens) > 0 {
		offset := offsetOf(b.Queens[0])
		return offset, !slices.ContainsFunc(b.Queens, func(c Cell) bool { return offsetOf(c) != offset }) &&
			!slices.ContainsFunc(b.Blocked, func(c Cell) bool { return offsetOf(c) == offset })
	}
	spoiled, left := make([]bool, b.N), b.N
	for _, cell := range b.Blocked {
		if offset := offsetOf(cell); !spoiled[offset] {
			spoiled[offset] = true
			if left--; left == 0 {
				return 0, false
			}
		}
	}
	return slices.Index(spoiled, false), true
}

func coprime(a, b int) bool {
	for b != 0 {
		a, b = b, a%b
	}
	return a == 1
}
