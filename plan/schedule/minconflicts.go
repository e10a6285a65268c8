package schedule

import (
	"context"
	"math"
	"math/bits"
	"slices"

	"example.com/luoshu.git/plan/internal/search"
)

// Min-conflicts puts each meeting where it clashes least, and the meetings that
// it clashes with then wait for another position. Each time that a meeting has
// to push others out it gains weight, so those that are hard to place end up
// staying, and the search does not go round in circles.

type repairer struct {
	*week
	random *search.Rand
	weight []int // by meeting
	rivals []int // of the position being weighed
}

// minConflicts returns the first valid timetable that it finds within the budget, or noTimetable.
func minConflicts(ctx context.Context, m *model, random *search.Rand, budget search.Budget) timetable {
	r := repairer{week: newWeek(m), random: random, weight: slices.Repeat([]int{1}, len(m.meetings))}
	waiting := random.Perm(len(m.meetings))
	slices.SortStableFunc(waiting, func(a, b int) int { return m.freedom(b) - m.freedom(a) })
	for steps := int64(0); len(waiting) > 0; {
		if budget.Spent(ctx, steps) == 1 {
			return noTimetable
		}
		i := waiting[len(waiting)-1]
		waiting = append(waiting[:len(waiting)-1], r.push(i, r.leastConflict(i))...)
		steps += int64(len(m.meetings[i].starts) * (1 + len(m.courses[m.meetings[i].item].places)/8))
	}
	return r.timetable
}

// freedom is lower for a meeting that is harder to place.
func (m *model) freedom(i int) int { return len(m.meetings[i].starts) / m.meetings[i].length }

// leastConflict returns the position whose rivals weigh least, and now and then any other.
func (r *repairer) leastConflict(i int) position {
	const noise = 50
	m := &r.meetings[i]
	places := r.courses[m.item].places
	best, least, ties := position{}, math.MaxInt, 0
	for _, start := range m.starts {
		r.rivals = r.rivals[:0]
		r.findTimeRivals(i, int(start))
		inTime, offset := len(r.rivals), r.random.IntN(len(places))
		for k := 0; k < len(places) && r.weigh(r.rivals[:inTime]) <= least; k++ {
			at := position{int(start), places[(k+offset)%len(places)]}
			if r.rivals = r.rivals[:inTime]; !r.findPlaceRivals(i, at) {
				continue
			}
			weight := r.weigh(r.rivals)
			if weight > 0 && r.random.IntN(noise*len(m.starts)*len(places)) == 0 {
				weight = 1
			}
			if weight < least {
				least, ties = weight, 0
			}
			if weight == least {
				if ties++; r.random.IntN(ties) == 0 {
					best = at
				}
			}
			if len(r.rivals) == inTime { // no other place can do better
				break
			}
		}
	}
	return best
}

func (r *repairer) weigh(meetings []int) (total int) {
	for _, j := range meetings {
		total += r.weight[j]
	}
	return total
}

// push drops a meeting at a position, and returns those that it pushed out.
func (r *repairer) push(i int, at position) []int {
	r.rivals = r.rivals[:0]
	r.findTimeRivals(i, at.start)
	r.findPlaceRivals(i, at)
	for _, j := range r.rivals {
		r.lift(j)
		r.weight[i]++
	}
	r.drop(i, at)
	return r.rivals
}

func (r *repairer) addRival(j int) {
	if j != vacant && !slices.Contains(r.rivals, j) {
		r.rivals = append(r.rivals, j)
	}
}

func (r *repairer) findTimeRivals(i, start int) {
	m, day := &r.meetings[i], r.slots[start].Day
	for k := range m.length {
		for _, l := range m.lines {
			r.addRival(int(r.holders(start + k)[l]))
		}
	}
	for j := range r.outOfOrder(i, start) {
		r.addRival(j)
	}
	for _, l := range m.lines {
		if room := r.lines[l].limit - m.length; bits.OnesCount64(r.busyOn(day)[l]) > room {
			r.thinOut(day, room, func(slot int) int16 { return r.holders(slot)[l] })
		}
	}
}

// findPlaceRivals reports false if the place cannot be had at all.
func (r *repairer) findPlaceRivals(i int, at position) bool {
	if r.placeFits(i, at) {
		return true
	}
	length, slot, v := r.meetings[i].length, r.slots[at.start], &r.venues[at.place]
	if !v.admits(slot, length) {
		return false
	}
	for k := range length {
		r.addRival(int(r.occupants(at.start + k)[at.place]))
	}
	if room := v.limit - length; bits.OnesCount64(r.bookedOn(slot.Day)[at.place]) > room {
		r.thinOut(slot.Day, room, func(slot int) int16 { return r.occupants(slot)[at.place] })
	}
	return true
}

// thinOut makes rivals of the lightest meetings on a line or in a place, until
// the others take no more periods of the day than there is room for.
func (r *repairer) thinOut(day, room int, holder func(slot int) int16) {
	for {
		load, lightest := 0, vacant
		for period := range r.Periods {
			if j := int(holder(day*r.Periods + period)); j != vacant && !slices.Contains(r.rivals, j) {
				if load++; lightest == vacant || r.weight[j] < r.weight[lightest] {
					lightest = j
				}
			}
		}
		if load <= room {
			return
		}
		r.addRival(lightest)
	}
}
