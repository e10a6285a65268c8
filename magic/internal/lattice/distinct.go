package lattice

import (
	"context"
	"encoding/binary"
	"math"
	"slices"
)

// Twins returns two of the first count unknowns that are equal at every point.
// If there are none, and the lattice has a move, then endlessly many points
// have all those unknowns different: finitely many planes cannot cover a space.
func (l *Lattice) Twins(count int) (a, b int, found bool) {
	formulas := make([][]byte, len(l.Point))
	for i, move := range l.Moves {
		for _, term := range move {
			formula := binary.AppendVarint(formulas[term.Unknown], int64(i))
			formulas[term.Unknown] = binary.AppendVarint(formula, term.Times)
		}
	}
	owners := make(map[string]int, count)
	for unknown := range count {
		formula := string(binary.AppendVarint(formulas[unknown], l.Point[unknown]))
		if owner, taken := owners[formula]; taken {
			return owner, unknown, true
		}
		owners[formula] = unknown
	}
	return 0, 0, false
}

// Gather moves the point so that the first count unknowns lie near centre.
func (l *Lattice) Gather(count int, centre int64) error {
	const maxRounds = 200 // nearness is a courtesy, not a promise
	for round, moved := 0, true; moved && round < maxRounds; round++ {
		moved = false
		for _, move := range l.Moves {
			var pull, length float64
			for _, term := range move.within(count) {
				pull += float64(term.Times * (centre - l.Point[term.Unknown]))
				length += float64(term.Times * term.Times)
			}
			if 2*math.Abs(pull) <= length {
				continue
			}
			moved = true
			if err := l.shift(move, int64(math.Round(pull/length))); err != nil {
				return err
			}
		}
	}
	return nil
}

// Separate moves the point until the first count unknowns all differ. They
// must have no [Lattice.Twins].
//
// It takes each move once, by a small multiple that parts what it can part:
// afterwards two unknowns are equal only if they were before and the move
// changes both alike. Only twins can be equal after every move.
func (l *Lattice) Separate(ctx context.Context, count int) error {
	holders := make(map[int64]int, count)
	for _, value := range l.Point[:count] {
		holders[value]++
	}
	var times int64
	for _, whole := range l.Moves {
		if err := ctx.Err(); err != nil {
			return err
		}
		move := whole.within(count)
		if !slices.ContainsFunc(move, func(t Term) bool { return holders[l.Point[t.Unknown]] > 1 }) {
			continue
		}
		for _, term := range move {
			holders[l.Point[term.Unknown]]--
		}
		// What was too little for the last move is likely too little for this one.
		times = l.parting(move, holders, max(times, -times)*7/8)
		if err := l.shift(whole, times); err != nil {
			return err
		}
		for _, term := range move {
			holders[l.Point[term.Unknown]]++
		}
	}
	return nil
}

// parting returns a multiple of the move, a little above least, that lands its
// unknowns on values which nothing else holds.
func (l *Lattice) parting(move Move, holders map[int64]int, least int64) int64 {
	arrivals := make(map[int64]int64, len(move)) // by which stride each value was reached
	parts := func(times int64) bool {
		clear(arrivals)
		for _, term := range move {
			value := l.Point[term.Unknown] + times*term.Times
			if stride, taken := arrivals[value]; holders[value] > 0 || taken && stride != term.Times {
				return false
			}
			arrivals[value] = term.Times
		}
		return true
	}
	for times := least + 1; ; times += 1 + times/64 {
		if parts(times) {
			return times
		}
		if parts(-times) {
			return -times
		}
	}
}

// within returns the part of the move that changes the first count unknowns.
func (m Move) within(count int) Move {
	for len(m) > 0 && m[len(m)-1].Unknown >= count {
		m = m[:len(m)-1]
	}
	return m
}
