package layout

import "slices"

// Some boards are impossible by counting alone, as nine queens on eight rows are.

func (Matrices) obstacle() error { return nil }

func (b Board) obstacle() error {
	usable := b.sitesBut(b.Clear)
	if b.Parts > len(usable) {
		return &ShortageError{Of: OfSites, Need: b.Parts, Have: len(usable)}
	}
	if broken := b.check(b.pinnedSites()).Violations; len(broken) > 0 {
		return &FixedError{broken[0]}
	}
	for i, rule := range b.Rules {
		for _, family := range families(rule) {
			var groups []int
			for _, site := range usable {
				groups = append(groups, family.group(site/b.Cols, site%b.Cols))
			}
			if have := distinct(groups); have < len(rule.Parts) {
				return &ShortageError{family.of, i, len(rule.Parts), have}
			}
		}
	}
	return nil
}

// A family divides the board into groups of sites, each with room for only one part of a rule.
type family struct {
	of    Shortage
	group func(row, col int) int
}

func families(rule Rule) (all []family) {
	if rule.Lines {
		all = append(all,
			family{OfRows, func(row, _ int) int { return row }},
			family{OfColumns, func(_, col int) int { return col }})
	}
	if rule.Diagonals {
		all = append(all,
			family{OfDiagonals, func(row, col int) int { return row + col }},
			family{OfDiagonals, func(row, col int) int { return row - col }})
	}
	// A tile whose opposite corners are too close holds one part.
	distance := min(rule.Distance, MaxSites)
	for _, height := range []int{1, (distance + 1) / 2, distance} {
		if width := distance + 1 - height; distance > 1 {
			all = append(all, family{OfRoom, func(row, col int) int { return row/height*MaxSites + col/width }})
		}
	}
	return all
}

// pinnedSites returns the site of each part, which is unplaced unless it is fixed.
func (b Board) pinnedSites() []int {
	sites := slices.Repeat([]int{unplaced}, b.Parts)
	for _, pin := range b.Fixed {
		sites[pin.Part] = pin.Site
	}
	return sites
}

// sitesBut returns all sites but some.
func (b Board) sitesBut(taken []int) (sites []int) {
	for site := range b.Rows * b.Cols {
		if !slices.Contains(taken, site) {
			sites = append(sites, site)
		}
	}
	return sites
}
