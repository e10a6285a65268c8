package balance

import (
	"cmp"
	"slices"
)

// A subsetSearch picks some of a list of numbers that add up to a target. It
// goes from the largest to the smallest, taking each that brings the target
// nearer. That misses by little, and backtracking among the smallest few then
// has very many ways to close the gap.
type subsetSearch struct {
	items  []item
	chosen []int
	steps  int // left to take
}

type item struct {
	index       int
	value       int64
	least, most int64 // what this item and the later ones can add up to
}

func magnitude(x int64) int64 { return max(x, -x) }

// helps reports whether a value leads towards the target and not far past it.
// Swinging to and fro would take many values, and each upsets another line.
func helps(value, target int64) bool {
	return (value > 0) == (target > 0) && 2*magnitude(value) <= 3*magnitude(target)
}

// find returns the indexes of the values that it picks, and whether they make
// the target exactly. The slice is reused.
func (s *subsetSearch) find(values []int64, target int64) (chosen []int, exact bool) {
	s.prepare(values)
	if s.extend(s.items, target) {
		return s.chosen, true
	}
	for _, it := range s.items {
		if helps(it.value, target) {
			s.chosen, target = append(s.chosen, it.index), target-it.value
		}
	}
	return s.chosen, false
}

func (s *subsetSearch) prepare(values []int64) {
	const stepsPerItem = 200
	s.items, s.chosen, s.steps = s.items[:0], s.chosen[:0], stepsPerItem*len(values)
	for i, value := range values {
		s.items = append(s.items, item{index: i, value: value})
	}
	slices.SortFunc(s.items, func(a, b item) int {
		return cmp.Or(cmp.Compare(magnitude(b.value), magnitude(a.value)), a.index-b.index)
	})
	var least, most int64
	for i, it := range slices.Backward(s.items) {
		least, most = least+min(it.value, 0), most+max(it.value, 0)
		s.items[i].least, s.items[i].most = least, most
	}
}

// extend adds to chosen some of the items that make the target, if it can.
func (s *subsetSearch) extend(items []item, target int64) bool {
	if target == 0 {
		return true
	}
	if s.steps--; s.steps < 0 || len(items) == 0 || target < items[0].least || target > items[0].most {
		return false
	}
	it, rest := items[0], items[1:]
	eager := helps(it.value, target)
	if !eager && s.extend(rest, target) {
		return true
	}
	if s.extend(rest, target-it.value) {
		s.chosen = append(s.chosen, it.index)
		return true
	}
	return eager && s.extend(rest, target)
}
