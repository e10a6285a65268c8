package cluster

import (
	"context"
	"sync"
	"time"

	"go.temporal.io/sdk/activity"
	"go.temporal.io/sdk/worker"
	"go.temporal.io/sdk/workflow"

	"example.com/luoshu.git/queens"
	"example.com/luoshu.git/queens/job"
)

const (
	// A worker that dies loses the units since its last heartbeat, and those in flight.
	heartbeatThrottle = 3 * time.Second
	// handOverTime is how long a worker that is leaving gets to return its batches.
	handOverTime     = 2 * time.Second
	checkServerEvery = 5 * time.Second
)

// Work counts batches, one on each of Options.Threads, until the context ends.
// It outlasts the server's absence, and tells of that.
func (c *Client) Work(ctx context.Context, options queens.Options, tell func(Event)) error {
	running, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	w := worker.New(c.temporal, c.taskQueue, worker.Options{
		MaxConcurrentActivityExecutionSize: options.Workers(), // the default is 1,000
		MaxHeartbeatThrottleInterval:       heartbeatThrottle,
		BackgroundActivityContext:          running,
		WorkerStopTimeout:                  handOverTime,
		OnFatalError:                       fail,
		// Every core is busy, so the workflow may well wait for its turn.
		DeadlockDetectionTimeout: time.Minute,
	})
	w.RegisterWorkflowWithOptions(count, workflow.RegisterOptions{Name: workflowName})
	var jobs jobCache
	w.RegisterActivityWithOptions(func(ctx context.Context, b batch) (Tally, error) {
		counter, err := jobs.newCounter(b.Job, options.Kernel)
		if err != nil {
			tell(Event{Kind: BatchRefused, Err: err})
			return Tally{}, err // to be retried, on a worker that can read it
		}
		return b.run(ctx, counter)
	}, activity.RegisterOptions{Name: activityName})
	if err := w.Start(); err != nil {
		return c.failure(ctx, err)
	}
	defer w.Stop()
	tell(Event{Kind: Ready})
	c.watchServer(running, tell)
	return c.failure(ctx, context.Cause(running))
}

func (c *Client) watchServer(ctx context.Context, tell func(Event)) {
	server := alarm{tell: tell, raised: ServerLost, cleared: ServerBack}
	for pause(ctx, checkServerEvery) {
		if err := c.ping(ctx); ctx.Err() == nil {
			server.set(err != nil)
		}
	}
}

// A jobCache keeps the job last asked for, since a large one takes a while to prepare.
type jobCache struct {
	mu   sync.Mutex
	last *job.Job
}

func (c *jobCache) newCounter(description string, kernel queens.Kernel) (_ *job.Counter, err error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.last == nil || c.last.String() != description {
		if c.last, err = job.Parse(description); err != nil {
			return nil, err
		}
	}
	return c.last.NewCounter(kernel)
}
