package search

import (
	"math"
	"math/bits"
)

// Rand is a SplitMix64 generator. A step of annealing takes a few dozen
// nanoseconds, so it matters that these calls are inlined, as math/rand's are not.
type Rand struct{ state uint64 }

// NewRand returns one of a seed's unrelated streams.
func NewRand(seed uint64, stream int) *Rand {
	mixer := Rand{seed}
	mixer.state = mixer.Uint64() + uint64(stream)
	return &Rand{mixer.Uint64()}
}

// Uint64 returns 64 random bits.
func (r *Rand) Uint64() uint64 {
	r.state += 0x9E3779B97F4A7C15
	z := (r.state ^ r.state>>30) * 0xBF58476D1CE4E5B9
	z = (z ^ z>>27) * 0x94D049BB133111EB
	return z ^ z>>31
}

// IntN returns a number from 0 to n-1, for an n below 2^32.
func (r *Rand) IntN(n int) int { return int(r.Uint64() >> 32 * uint64(n) >> 32) }

// Perm returns the numbers from 0 to n-1 in a random order.
func (r *Rand) Perm(n int) []int {
	order := make([]int, n)
	for i := range order {
		j := r.IntN(i + 1)
		order[i], order[j] = order[j], i
	}
	return order
}

// Tolerance returns how much harm one step of annealing may do. To accept a
// change of at most this is to accept it with probability exp(-change/temperature).
func (r *Rand) Tolerance(temperature float64) float64 {
	// This is -ln of a uniform number, taken apart into exponent and mantissa.
	random := r.Uint64()
	halvings := float64(bits.LeadingZeros64(random)) + float64(mantissaHalvings[uint8(random)])
	return float64(temperature * math.Ln2 * halvings)
}

// mantissaHalvings is -log2 across (1/2, 1). Rounding to 32 bits hides the last
// digits of math.Log2, which differ between processors.
var mantissaHalvings = func() (table [256]float32) {
	for i := range table {
		table[i] = float32(-math.Log2((float64(i) + 256.5) / 512))
	}
	return table
}()
