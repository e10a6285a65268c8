package web

import (
	"context"
	"errors"
	"net/http"
	"time"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/outcome"
)

// A pool shares the cores among requests, in two lanes, so that a click never
// queues behind a classful of long searches.
//
// Nothing tells in advance how long a search takes. So each starts in the quick
// lane, and one that outlasts quickTime starts again in the heavy lane. That is
// safe because an endpoint changes nothing.
type pool struct {
	admitted     chan struct{}
	quick, heavy lane
}

// A lane runs a bounded number of jobs at once, each for a bounded time.
type lane struct {
	slots     chan struct{}
	timeLimit time.Duration
}

func newPool(workers int) *pool {
	return &pool{
		admitted: make(chan struct{}, maxAdmitted),
		quick:    lane{make(chan struct{}, workers), quickTime},
		heavy:    lane{make(chan struct{}, workers), workTime},
	}
}

func busy() error { return refusal{http.StatusTooManyRequests, i18n.M("serve.error.busy")} }

// admit reserves a place for a request, and with it the memory of its body and
// its reply. If it reports true, call leave afterwards.
func (p *pool) admit() bool {
	select {
	case p.admitted <- struct{}{}:
		return true
	default:
		return false
	}
}

func (p *pool) leave() { <-p.admitted }

// run calls job once or twice, and stops it when ctx ends. A job that is known
// to be heavy skips the quick lane.
func (p *pool) run(ctx context.Context, knownHeavy bool, job func(context.Context) error) error {
	lanes := []lane{p.quick, p.heavy}
	if knownHeavy {
		lanes = lanes[1:]
	}
	patience := time.NewTimer(waitTime)
	defer patience.Stop()
	for _, lane := range lanes {
		if err := lane.run(ctx, patience.C, job); !errors.Is(err, context.DeadlineExceeded) {
			return err
		}
	}
	return outcome.New(outcome.GaveUp, i18n.M("serve.error.time", "Limit", p.heavy.timeLimit))
}

func (l lane) run(ctx context.Context, impatient <-chan time.Time, job func(context.Context) error) error {
	select {
	case l.slots <- struct{}{}:
		defer func() { <-l.slots }()
	case <-impatient:
		return busy()
	case <-ctx.Done():
		return ctx.Err()
	}
	ctx, cancel := context.WithTimeout(ctx, l.timeLimit)
	defer cancel()
	return job(ctx)
}
