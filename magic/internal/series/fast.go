package series

import (
	"cmp"
	"math/bits"
	"slices"
)

// A split into rows has about 76 transversals, so a set of them fits two words.
// They fall into five groups, by the number that they take from the first row,
// and a split into columns has one of each group. The search takes a column
// through 13 and one from each of three groups in the low word; the fifth is
// whatever is left. The few splits that do not fit this are left to plainPairs.

// A set has a bit for each of up to 128 things.
type set struct{ low, high uint64 }

const setSize = 128

func only(i int) set { return set{uint64(1) << uint(i), uint64(1) << uint(i-64)} }

func (s set) or(t set) set  { return set{s.low | t.low, s.high | t.high} }
func (s set) and(t set) set { return set{s.low & t.low, s.high & t.high} }
func (s set) size() int     { return bits.OnesCount64(s.low) + bits.OnesCount64(s.high) }

// firstAbsent returns the first thing that is not in the set.
func (s set) firstAbsent() int {
	i := bits.TrailingZeros64(^s.low)
	return i + i>>6*bits.TrailingZeros64(^s.high)
}

type transversal struct {
	meets   set // the transversals that share a number with this one
	pattern pattern
	numbers numbers
}

// A fastCounter does what plainPairs does.
type fastCounter struct {
	diagonals    *diagonalTable
	transversals [setSize]transversal
	groups       [order]set // that of 13 is last
	layouts      []layout   // working space
}

// inGroups returns the series that meet the first row once, group by group.
func inGroups(all []series, first numbers) []series {
	group := func(s series) int { return (s.numbers & first &^ middle).lowest() }
	crossing := keepMeeting(new([]series), all, first, 1)
	slices.SortStableFunc(crossing, func(a, b series) int { return cmp.Compare(group(a), group(b)) })
	return crossing
}

// index takes in a split into rows and its transversals, which come in groups.
// It reports whether they fit.
func (f *fastCounter) index(rows *split, transversals []series) bool {
	if len(transversals) > setSize {
		return false
	}
	var low, high holders
	low.add(transversals[:min(len(transversals), 64)])
	high.add(transversals[min(len(transversals), 64):])
	fields := fieldsOf(rows)
	for i, s := range transversals {
		t := &f.transversals[i]
		v, w, x, y, z := s.members()
		t.numbers = s.numbers
		t.meets.low = low[v] | low[w] | low[x] | low[y] | low[z]
		t.meets.high = high[v] | high[w] | high[x] | high[y] | high[z]
		t.pattern = fields[v] | fields[w] | fields[x] | fields[y] | fields[z]
	}
	for g, rest := 0, rows[0]&^middle; rest != 0; g, rest = g+1, rest&(rest-1) {
		f.groups[g] = set{low[rest.lowest()], high[rest.lowest()]}
	}
	f.groups[order-1] = set{low[middle.lowest()], high[middle.lowest()]}
	return f.groups[0].or(f.groups[1]).or(f.groups[2]).high == 0
}

// holders has, for each number, one word of the set of transversals that hold it.
type holders [numberSlots]uint64

func (h *holders) add(transversals []series) {
	self := uint64(1)
	for _, s := range transversals {
		v, w, x, y, z := s.members()
		h[v] |= self
		h[w] |= self
		h[x] |= self
		h[y] |= self
		h[z] |= self
		self <<= 1
	}
}

// first returns the first member of one word of a set: 0 for low, 1 for high.
func (f *fastCounter) first(word int, members uint64) *transversal {
	return &f.transversals[64*word+bits.TrailingZeros64(members)&63]
}

// pairs returns the weighted number of pairs of diagonals.
func (f *fastCounter) pairs(row numbers) (pairs int64) {
	start := f.groups[0].or(f.groups[1]).or(f.groups[2]).or(f.groups[3]).size()
	for i := range f.groups[order-1].size() {
		column := &f.transversals[start+i]
		if w := weight(row, column.numbers); w > 0 {
			f.layouts = f.appendLayouts(f.layouts[:0], column)
			pairs += w * int64(f.pairsIn(f.layouts))
		}
	}
	return pairs
}

// A layout is what matters of a split into columns.
type layout struct {
	diagonals set     // the possible ones
	columnOf  pattern // each number's field holds its column
}

// appendLayouts appends the splits into columns that have a through 13.
func (f *fastCounter) appendLayouts(layouts []layout, a *transversal) []layout {
	for bs := f.groups[0].low &^ a.meets.low; bs != 0; bs &= bs - 1 {
		b := f.first(0, bs)
		taken := a.meets.low | b.meets.low
		for cs := f.groups[1].low &^ taken; cs != 0; cs &= cs - 1 {
			c := f.first(0, cs)
			for ds := f.groups[2].low &^ (taken | c.meets.low); ds != 0; ds &= ds - 1 {
				d := f.first(0, ds)
				e := &f.transversals[a.meets.or(b.meets).or(c.meets).or(d.meets).firstAbsent()%setSize]
				layouts = append(layouts, layout{
					// Five numbers that meet five columns meet each of them once.
					diagonals: a.meets.and(b.meets).and(c.meets).and(d.meets).and(e.meets),
					columnOf:  b.pattern + 2*c.pattern + 3*d.pattern + 4*e.pattern,
				})
			}
		}
	}
	return layouts
}

// pairsIn counts, for each possible diagonal, its partners among the earlier ones.
func (f *fastCounter) pairsIn(layouts []layout) (pairs int) {
	table := f.diagonals
	for _, l := range layouts {
		var seen set
		for rest := l.diagonals.low; rest != 0; rest &= rest - 1 {
			p := table.lookUp(f.first(0, rest).pattern, l.columnOf)
			pairs, seen = pairs+seen.and(p.partners).size(), seen.or(p.self)
		}
		for rest := l.diagonals.high; rest != 0; rest &= rest - 1 {
			p := table.lookUp(f.first(1, rest).pattern, l.columnOf)
			pairs, seen = pairs+seen.and(p.partners).size(), seen.or(p.self)
		}
	}
	return pairs
}
