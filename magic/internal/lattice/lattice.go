// Package lattice solves linear equations in the integers, exactly.
//
// The solutions of such a system are one point plus any whole multiples of
// some moves. Without equations, each unknown has a move of its own. To impose
// an equation, Euclid's algorithm combines the moves until only one of them
// changes its left side. That move takes the point to where the equation
// holds, and is then dropped.
package lattice

import (
	"errors"
	"math"
	"slices"
)

// The ways in which an equation can fail to be imposed.
var (
	ErrContradiction = errors.New("the equations contradict each other")
	ErrFraction      = errors.New("the equations have no solution in whole numbers")
	ErrOverflow      = errors.New("the solution of the equations passes 64 bits")
)

// A Term is a multiple of one unknown.
type Term struct {
	Unknown int
	Times   int64
}

// A Move says what to add to some unknowns, which it lists in rising order.
type Move []Term

// An Equation says that its terms add up to Total.
type Equation struct {
	Terms []Term
	Total int64
}

// Sum returns the equation which says that the unknowns add up to total.
func Sum(unknowns []int, total int64) Equation {
	terms := make([]Term, len(unknowns))
	for i, unknown := range unknowns {
		terms[i] = Term{unknown, 1}
	}
	return Equation{terms, total}
}

// A Lattice is Point plus every whole combination of Moves.
type Lattice struct {
	Point []int64
	Moves []Move

	overflowed bool
}

// New returns the lattice through point in which the listed unknowns are free
// and the others are constants.
func New(point []int64, free []int) *Lattice {
	l := &Lattice{Point: point, Moves: make([]Move, len(free))}
	for i, unknown := range free {
		l.Moves[i] = Move{{unknown, 1}}
	}
	return l
}

// Impose keeps only the points that satisfy the equation. After an error the
// lattice is of no further use.
func (l *Lattice) Impose(e Equation) error {
	shortfall := e.Total
	for _, term := range e.Terms {
		shortfall = l.addProduct(shortfall, -term.Times, l.Point[term.Unknown])
	}
	move, stride := l.Extract(e.Terms)
	switch {
	case l.overflowed:
		return ErrOverflow
	case stride == 0 && shortfall != 0:
		return ErrContradiction
	case stride == 0:
		return nil
	case shortfall%stride != 0:
		return ErrFraction
	}
	return l.shift(move, shortfall/stride)
}

// Extract removes and returns a move, such that no remaining move changes the
// sum of the terms. That move changes it by stride, which is 0 if the sum is
// constant already.
func (l *Lattice) Extract(terms []Term) (move Move, stride int64) {
	effects := l.effectsOn(terms)
	for {
		pivot := l.gentlest(effects)
		if pivot < 0 {
			return nil, 0
		}
		alone := true
		for i, effect := range effects {
			if i != pivot && effect != 0 {
				l.Moves[i] = l.combine(l.Moves[i], -(effect / effects[pivot]), l.Moves[pivot])
				effects[i] %= effects[pivot]
				alone = alone && effects[i] == 0
			}
		}
		if alone {
			move = l.Moves[pivot]
			l.Moves = slices.Delete(l.Moves, pivot, pivot+1)
			return move, effects[pivot]
		}
	}
}

// Clone returns a lattice that changes independently of l.
func (l *Lattice) Clone() *Lattice {
	return &Lattice{Point: slices.Clone(l.Point), Moves: slices.Clone(l.Moves)}
}

// Varying reports for each unknown whether some move changes it.
func (l *Lattice) Varying() []bool {
	varying := make([]bool, len(l.Point))
	for _, move := range l.Moves {
		for _, term := range move {
			varying[term.Unknown] = true
		}
	}
	return varying
}

// effectsOn returns by how much each move changes the sum of the terms.
func (l *Lattice) effectsOn(terms []Term) []int64 {
	weights := make([]int64, len(l.Point))
	for _, term := range terms {
		weights[term.Unknown] += term.Times
	}
	effects := make([]int64, len(l.Moves))
	for i, move := range l.Moves {
		for _, term := range move {
			if weight := weights[term.Unknown]; weight != 0 {
				effects[i] = l.addProduct(effects[i], weight, term.Times)
			}
		}
	}
	return effects
}

// gentlest returns the move with the smallest effect other than 0, or -1. Of
// equals it takes the shortest, so that the others stay short.
func (l *Lattice) gentlest(effects []int64) int {
	best, least := -1, int64(math.MaxInt64)
	for i, effect := range effects {
		size := max(effect, -effect)
		if size != 0 && (size < least || size == least && len(l.Moves[i]) < len(l.Moves[best])) {
			best, least = i, size
		}
	}
	return best
}

// combine returns a + times·b.
func (l *Lattice) combine(a Move, times int64, b Move) Move {
	sum := make(Move, 0, len(a)+len(b))
	for _, term := range b {
		for len(a) > 0 && a[0].Unknown < term.Unknown {
			sum, a = append(sum, a[0]), a[1:]
		}
		var own int64
		if len(a) > 0 && a[0].Unknown == term.Unknown {
			own, a = a[0].Times, a[1:]
		}
		if total := l.addProduct(own, times, term.Times); total != 0 {
			sum = append(sum, Term{term.Unknown, total})
		}
	}
	return append(sum, a...)
}

// shift adds a multiple of the move to the point.
func (l *Lattice) shift(move Move, times int64) error {
	for _, term := range move {
		l.Point[term.Unknown] = l.addProduct(l.Point[term.Unknown], times, term.Times)
	}
	if l.overflowed {
		return ErrOverflow
	}
	return nil
}

// addProduct returns a + b·c, and takes note if that comes near 64 bits.
func (l *Lattice) addProduct(a, b, c int64) int64 {
	if math.Abs(float64(a))+math.Abs(float64(b)*float64(c)) > 1<<62 {
		l.overflowed = true
		return 0
	}
	return a + b*c
}
