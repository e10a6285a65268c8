package queens

import (
	"cmp"
	"slices"
)

// Limits on a board's size.
const (
	// MaxN is the largest board of all.
	MaxN = 1_000_000_000
	// MaxCountN is the largest board without given queens, blocked cells or
	// regions whose solutions can be counted or ranked.
	MaxCountN = 32
	// MaxConditionsN is the largest board with given queens, blocked cells,
	// regions or a rule other than Standard.
	MaxConditionsN = 10_000
)

// validate checks that the board is well formed and no larger than limit.
func (b Board) validate(limit int) error {
	if !b.plain() {
		limit = min(limit, MaxConditionsN)
	}
	if b.N < 1 || b.N > limit {
		return &SizeError{N: b.N, Max: limit}
	}
	if !slices.Contains(Rules(), b.rule()) {
		return &OptionError{Option: "Rule", Value: b.Rule}
	}
	for _, cell := range slices.Concat(b.Queens, b.Blocked) {
		if !b.contains(cell) {
			return &CellError{Cell: cell, N: b.N}
		}
	}
	return b.validateRegions()
}

func (b Board) validateRegions() error {
	if b.Regions == nil {
		return nil
	}
	if b.rule() != Standard {
		return ErrRegionsRule
	}
	if len(b.Regions) != b.N || slices.ContainsFunc(b.Regions, func(row []int) bool { return len(row) != b.N }) {
		return ErrRegionsShape
	}
	labels := map[int]bool{}
	for _, row := range b.Regions {
		for _, label := range row {
			labels[label] = true
		}
	}
	if len(labels) != b.N {
		return &RegionsError{Regions: len(labels), N: b.N}
	}
	return nil
}

// givens returns the board's queens by row, each once. If they rule out every
// solution, the error says how.
func (b Board) givens() ([]Cell, error) {
	queens := slices.SortedFunc(slices.Values(b.Queens), compareCells)
	queens = slices.Compact(queens)
	// Among more than N, two share a row, so this ends by the N-th at the latest.
	for i, queen := range queens {
		for _, earlier := range queens[:i] {
			if b.Attacks(earlier, queen) {
				return nil, &ClashError{First: earlier, Second: queen}
			}
		}
	}
	for _, cell := range b.Blocked {
		if _, given := slices.BinarySearchFunc(queens, cell, compareCells); given {
			return nil, &BlockedQueenError{Cell: cell}
		}
	}
	return queens, nil
}

func compareCells(a, b Cell) int { return cmp.Or(a.Row-b.Row, a.Col-b.Col) }
