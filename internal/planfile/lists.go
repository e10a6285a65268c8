package planfile

import (
	"slices"

	"example.com/luoshu.git/internal/i18n"
)

// listOfLists is list for items that are lists or mappings themselves. So
// [a, b] means [[a, b]].
func listOfLists(n node) []node {
	items := n.list()
	if len(items) > 0 && !slices.ContainsFunc(items, func(item node) bool { return item.kind != scalarKind }) {
		return []node{n}
	}
	return items
}

// nonEmptyList is list for a list that must have an item.
func nonEmptyList(n node) []node {
	items := n.list()
	if len(items) == 0 {
		n.fail(i18n.M("plan.read.missing", "Key", n.label))
	}
	return items
}

// findSeveral is find for a list of two or more different names.
func (r *roster) findSeveral(n node) (numbers []int) {
	items, seen := n.list(), map[int]bool{}
	if len(items) < 2 {
		n.fail(i18n.M("layout.read.severalNames"))
	}
	for _, item := range items {
		number, _ := r.find(item)
		if seen[number] {
			item.fail(i18n.M("layout.read.namedTwice", "Text", clip(item.text)))
		}
		numbers, seen[number] = append(numbers, number), true
	}
	return numbers
}
