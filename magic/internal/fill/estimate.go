package fill

import "math/rand/v2"

// Knuth's estimate of a search tree: walk down one random path, and suppose
// that every node has as many children as the one on the path at its depth.
// The mean over many paths tends to the true size.

// reporter returns a function that, called at every tick, improves the
// estimate a little and now and then reports progress.
func (s *Search) reporter(progress func(done float64)) func() {
	const (
		ticksPerReport = 256
		walkingShare   = 16 // one step of walking for so many of searching
	)
	walker, rng := newState(s.problem), rand.New(rand.NewPCG(0, 0))
	var paths, sizes float64
	var walked int64
	return func() {
		for walked*walkingShare < s.Steps {
			size, steps := walker.walk(rng)
			paths, sizes, walked = paths+1, sizes+size, walked+steps+1
		}
		if s.Steps%(stepsPerTick*ticksPerReport) == 0 {
			progress(min(float64(s.ticks.Load()*stepsPerTick)/(sizes/paths), 0.99))
		}
	}
}

// walk returns the size of the tree below the state as one path suggests it,
// and how long that path was.
func (s *state) walk(rng *rand.Rand) (size float64, steps int64) {
	if s.blanks == 0 {
		return 0, 0
	}
	b := s.nextBranch()
	children, chosen := 0, 0
	for i := s.stock.from(b.from); i < b.to; i = s.stock.from(i + 1) {
		if children++; rng.IntN(children) == 0 {
			chosen = i
		}
	}
	if children == 0 {
		return 0, 0
	}
	if s.put(b.cell, chosen) {
		size, steps = s.walk(rng)
	}
	s.take(b.cell, chosen)
	const endless = 1e100 // keeps the product finite
	return min(float64(children)*(1+size), endless), steps + 1 + int64(children/16)
}
