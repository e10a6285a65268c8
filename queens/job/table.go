package job

import (
	"iter"
	"maps"
	"slices"
)

const pageSize = 256

// A table holds a count for some of a job's units, in 12 bytes for each. It is
// paged, since a large job has far more units than any one run can finish.
type table map[uint64]*page

type page struct {
	counts [pageSize]uint64
	// origins index a ledger's origins, from 1. A missing unit has 0.
	origins [pageSize]uint32
}

func (t table) get(unit uint64) (count uint64, origin uint32) {
	if p := t[unit/pageSize]; p != nil {
		return p.counts[unit%pageSize], p.origins[unit%pageSize]
	}
	return 0, 0
}

func (t table) set(unit, count uint64, origin uint32) {
	p := t[unit/pageSize]
	if p == nil {
		p = new(page)
		t[unit/pageSize] = p
	}
	p.counts[unit%pageSize], p.origins[unit%pageSize] = count, origin
}

// within yields the units of a span that are there, in order, with their counts.
func (t table) within(s span) iter.Seq2[uint64, uint64] {
	return func(yield func(unit, count uint64) bool) {
		for _, number := range slices.Sorted(maps.Keys(t)) {
			p := t[number]
			for unit := max(number*pageSize, s.first); unit < min((number+1)*pageSize, s.end); unit++ {
				if p.origins[unit%pageSize] != 0 && !yield(unit, p.counts[unit%pageSize]) {
					return
				}
			}
		}
	}
}

// gaps returns the runs of units that a span lacks, in order.
func (t table) gaps(s span) (gaps []span) {
	next := s.first
	for unit := range t.within(s) {
		if unit > next {
			gaps = append(gaps, span{next, unit})
		}
		next = unit + 1
	}
	if next < s.end {
		gaps = append(gaps, span{next, s.end})
	}
	return gaps
}
