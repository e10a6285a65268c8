package schedule

import (
	"cmp"
	"context"
	"slices"

	"example.com/luoshu.git/plan"
	"example.com/luoshu.git/plan/internal/search"
)

// A Result is a valid timetable.
type Result struct {
	// Bookings are in the order of their items, and then of time.
	Bookings []Booking
	Score
	Status plan.Status
}

// Methods returns the methods that [Solve] takes:
//
//   - MinConflicts stops at the first valid timetable, whatever it costs;
//   - Anneal goes on to improve that one;
//   - Backtrack can prove a small timetable best, or a problem impossible;
//   - Auto anneals, and backtracks too where that may prove something.
func Methods() []plan.Method {
	return []plan.Method{plan.Auto, plan.Backtrack, plan.MinConflicts, plan.Anneal}
}

// Solve returns the cheapest valid timetable that it finds, verified by [Check].
// It fails with a [FieldError], a [plan.MethodError], an [ImpossibleError] or
// plain [plan.ErrImpossible], [plan.ErrGaveUp], or the context's error.
func Solve(ctx context.Context, p Problem, options plan.Options) (Result, error) {
	options.Method = cmp.Or(options.Method, plan.Auto)
	if !slices.Contains(Methods(), options.Method) {
		return Result{}, &plan.MethodError{Method: options.Method}
	}
	if err := p.validate(); err != nil {
		return Result{}, err
	}
	s := solver{options: options, best: noTimetable}
	s.toFind, s.toImprove = search.NewBudget(options, mostSteps), search.NewBudget(options, p.annealingSteps())
	s.model = newModel(p)
	if cause := s.findCause(); cause != nil {
		return Result{}, cause
	}
	s.run(ctx)
	switch {
	case s.best.found():
		return s.verified()
	case s.proven:
		return Result{}, plan.ErrImpossible
	}
	return Result{}, cmp.Or(ctx.Err(), plan.ErrGaveUp)
}

const (
	mostSteps = 50_000_000 // about ten seconds
	// quickSteps, a few hundredths of a second, go to each try that may settle a small problem.
	quickSteps = 1_000_000
	// provable is the most meetings for which a proof is worth a try.
	provable = 60
)

// annealingSteps grows with the square of the problem's size.
func (p Problem) annealingSteps() int64 {
	var bookings int64
	for _, item := range p.Items {
		bookings += int64(item.Count)
	}
	return min(max(1000*bookings*bookings, quickSteps), mostSteps)
}

type solver struct {
	*model
	options plan.Options
	// toFind is for a first timetable or a proof, which end as soon as they are there.
	toFind, toImprove search.Budget
	best              timetable
	// proven says that nothing beats best, even if that is noTimetable.
	proven bool
}

func (s *solver) run(ctx context.Context) {
	random := search.NewRand(s.options.Seed, 0)
	switch s.options.Method {
	case plan.Backtrack:
		s.best, s.proven = backtrack(ctx, s.model, noTimetable, s.toFind)
		return
	case plan.Auto:
		s.tryQuickly(ctx, random)
	}
	if !s.best.found() && !s.proven {
		s.best = minConflicts(ctx, s.model, random, s.toFind)
	}
	if s.best.found() && !s.settled() && s.options.Method != plan.MinConflicts {
		s.improve(ctx)
	}
}

func (s *solver) settled() bool { return s.proven || s.best.cost == s.floor }

// tryQuickly settles a small or easy problem at once, however much time there is.
func (s *solver) tryQuickly(ctx context.Context, random *search.Rand) {
	if s.options.TimeLimit > 0 {
		var cancel context.CancelFunc
		ctx, cancel = context.WithTimeout(ctx, s.options.TimeLimit/2)
		defer cancel()
	}
	if s.best = minConflicts(ctx, s.model, random, search.Steps(quickSteps)); s.best.found() {
		s.best = anneal(ctx, s.model, s.best, random, search.Steps(quickSteps/2))
	}
	if !s.best.found() || len(s.meetings) <= provable && !s.settled() {
		s.best, s.proven = backtrack(ctx, s.model, s.best, search.Steps(10*quickSteps))
	}
}

func (s *solver) improve(ctx context.Context) {
	results := search.Race(ctx, s.options, s.toImprove, func(ctx context.Context, random *search.Rand, budget search.Budget) (timetable, bool) {
		best := anneal(ctx, s.model, s.best, random, budget)
		return best, best.cost == s.floor
	})
	s.best = slices.MinFunc(results, func(a, b timetable) int { return a.cost - b.cost })
}

func (s *solver) verified() (Result, error) {
	result := Result{Bookings: s.bookingsOf(s.best), Status: plan.BestFound}
	score, err := Check(s.Problem, result.Bookings)
	if err != nil || len(score.Violations) > 0 || score.Cost != s.best.cost || score.Cost < s.floor {
		return Result{}, plan.ErrUnverified
	}
	if result.Score = score; s.settled() {
		result.Status = plan.Proven
	}
	return result, nil
}
