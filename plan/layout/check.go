package layout

import (
	"slices"

	"example.com/luoshu.git/plan"
)

// This file rates a layout straight from the problem's statement. It shares no
// code with the searches, whose results it verifies.

// A Report says what a layout costs and which rules it breaks.
type Report struct {
	Cost       int64
	Violations []Violation // the first thousand
}

// Valid reports whether the layout keeps every rule.
func (r Report) Valid() bool { return len(r.Violations) == 0 }

const maxViolations = 1000

// A Violation is one broken rule.
type Violation struct {
	Kind        Kind
	Part, Other int // the same, where one part is at fault
	Distance    int // the least allowed, for TooClose
}

// A Kind is a way to break a rule.
type Kind string

// The kinds of violation.
const (
	SameSite     Kind = "same-site"
	OnClearSite  Kind = "on-clear-site"
	Moved        Kind = "moved" // a fixed part is off its site
	SameRow      Kind = "same-row"
	SameColumn   Kind = "same-column"
	SameDiagonal Kind = "same-diagonal"
	TooClose     Kind = "too-close"
)

// Check rates a layout, which gives the site of each part. It fails only with
// a [plan.FieldError] or [ErrTooCostly].
func Check(p Problem, sites []int) (Report, error) {
	if err := p.validate(); err != nil {
		return Report{}, err
	}
	if parts, all := p.size(); len(sites) != parts || slices.Min(sites) < 0 || slices.Max(sites) >= all {
		return Report{}, &plan.FieldError{Field: "sites"}
	}
	return p.check(sites), nil
}

func (m Matrices) check(sites []int) (r Report) {
	for i, row := range m.A {
		for j, a := range row {
			r.Cost += a * m.B[sites[i]][sites[j]]
		}
	}
	r.checkSites(sites, nil)
	return r
}

// unplaced stands for the site of a part that has none yet, and breaks no rule.
const unplaced = -1

func (b Board) check(sites []int) (r Report) {
	for _, wire := range b.Wires {
		down, across := b.offset(sites[wire.From], sites[wire.To])
		r.Cost += wire.Weight * int64(down+across)
	}
	r.checkSites(sites, b.Clear)
	for _, pin := range b.Fixed {
		r.note(sites[pin.Part] != pin.Site, Violation{Kind: Moved, Part: pin.Part, Other: pin.Part})
	}
	for _, rule := range b.Rules {
		placed := slices.DeleteFunc(slices.Clone(rule.Parts), func(part int) bool { return sites[part] == unplaced })
		for i, part := range placed {
			for _, other := range placed[i+1:] {
				down, across := b.offset(sites[part], sites[other])
				r.note(rule.Lines && down == 0, Violation{SameRow, part, other, 0})
				r.note(rule.Lines && across == 0, Violation{SameColumn, part, other, 0})
				r.note(rule.Diagonals && down == across, Violation{SameDiagonal, part, other, 0})
				r.note(down+across < rule.Distance, Violation{TooClose, part, other, rule.Distance})
			}
		}
	}
	return r
}

func (b Board) offset(s, t int) (down, across int) {
	down, across = s/b.Cols-t/b.Cols, s%b.Cols-t%b.Cols
	return max(down, -down), max(across, -across)
}

func (r *Report) checkSites(sites, keptClear []int) {
	for part, site := range sites {
		first := slices.Index(sites, site)
		r.note(site != unplaced && first < part, Violation{Kind: SameSite, Part: first, Other: part})
		r.note(slices.Contains(keptClear, site), Violation{Kind: OnClearSite, Part: part, Other: part})
	}
}

func (r *Report) note(broken bool, v Violation) {
	if broken && len(r.Violations) < maxViolations {
		r.Violations = append(r.Violations, v)
	}
}
