package forward

import "slices"

// Crowded reports whether some required lines have, between them, open cells on
// fewer lines of another family: say, twenty rows with only nineteen columns to
// go round. That rules out every solution, but a search would have to try each
// way to seat nineteen of them before it knew. By Hall's theorem it is so exactly
// when the two families have no matching.
func (w *Wide) Crowded() bool {
	for guests := range Family(w.required) {
		for seats := guests + 1; int(seats) < w.families; seats++ {
			if !w.matches(guests, seats) {
				return true
			}
		}
	}
	return false
}

// matches gives each free line of one family a crossing line of the other, by
// Kuhn's augmenting paths.
func (w *Wide) matches(guests, seats Family) bool {
	const vacant = Line(-1)
	holder := slices.Repeat([]Line{vacant}, w.lineCount())
	asked := make([]bool, w.lineCount())
	var seat func(guest Line) bool
	seat = func(guest Line) bool {
		for move := range w.Moves(guest) {
			if line := w.through(move.Cell)[seats]; holder[line] == vacant {
				holder[line] = guest
				return true
			}
		}
		for move := range w.Moves(guest) {
			if line := w.through(move.Cell)[seats]; !asked[line] {
				if asked[line] = true; seat(holder[line]) {
					holder[line] = guest
					return true
				}
			}
		}
		return false
	}
	for _, guest := range w.free(guests) {
		if clear(asked); !seat(Line(int(guests)*w.n + guest)) {
			return false
		}
	}
	return true
}
