package search

import (
	"context"
	"math"
	"slices"
	"testing"
	"time"

	"example.com/luoshu.git/plan"
)

func TestToleranceFollowsTheMetropolisRule(t *testing.T) {
	const draws, temperature = 400_000, 2.0
	random := NewRand(1, 0)
	for _, harm := range []float64{0.5, 2, 9} {
		accepted := 0
		for range draws {
			if harm <= random.Tolerance(temperature) {
				accepted++
			}
		}
		if got, want := float64(accepted)/draws, math.Exp(-harm/temperature); math.Abs(got/want-1) > 0.05 {
			t.Errorf("a harm of %v was accepted %.4f of the time, want %.4f", harm, got, want)
		}
	}
}

func TestAnnealCoolsAcrossItsBudget(t *testing.T) {
	cool := func(cooling Cooling) (temperatures []float64) {
		Anneal(t.Context(), Steps(1000*batch), cooling, func(temperature float64, steps int) (int, bool) {
			temperatures = append(temperatures, temperature)
			return int(float64(steps) * temperature / 100), false
		})
		return temperatures
	}
	even, hurried := cool(Cooling{Hot: 100, Cold: 1}), cool(Cooling{Hot: 100, Cold: 1, Hurry: 0.1})
	if len(even) != 1000 || even[0] != 100 || math.Abs(even[500]-10) > 0.1 || even[999] > 1.02 {
		t.Errorf("%d batches, at %v, %v and %v", len(even), even[0], even[500], even[len(even)-1])
	}
	if len(hurried) != 1000 || hurried[500] > 6 || hurried[999] > 1.02 {
		t.Errorf("in a hurry: %d batches, at %v and %v", len(hurried), hurried[500], hurried[len(hurried)-1])
	}
	if twice := cool(Cooling{Hot: 100, Cold: 1, Rounds: 2}); twice[498] > 1.1 || twice[502] < 90 {
		t.Errorf("the second round starts from %v at %v", twice[498], twice[502])
	}
}

func TestAnUnbeatableResultEndsTheRace(t *testing.T) {
	options := plan.Options{TimeLimit: time.Hour}
	first := NewRand(0, 1).Uint64()
	results := Race(t.Context(), options, NewBudget(options, 0), func(ctx context.Context, random *Rand, _ Budget) (bool, bool) {
		won := random.Uint64() == first
		if !won {
			<-ctx.Done()
		}
		return won, won
	})
	if !results[0] || slices.Contains(results[1:], true) {
		t.Errorf("the winners are %v, want only the first", results)
	}
}
