package shell

import (
	"sync"
	"sync/atomic"
	"time"
)

// waiting keeps track of the result's reader, so that a slow one, such as a
// person paging, does not pass for slow work.
type waiting struct {
	// onScreen is set once a result flows to the terminal, where it is its own
	// sign of progress and a bar would garble it.
	onScreen atomic.Bool

	mu    sync.Mutex
	since time.Time // of the write under way, or zero
	total time.Duration
}

func (w *waiting) begin() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.since = time.Now()
}

func (w *waiting) end() {
	w.mu.Lock()
	defer w.mu.Unlock()
	w.total += time.Since(w.since)
	w.since = time.Time{}
}

// workClock is a clock that stands still during each write to stdout.
func (w *waiting) workClock() time.Time {
	w.mu.Lock()
	defer w.mu.Unlock()
	if w.since.IsZero() {
		return time.Now().Add(-w.total)
	}
	return w.since.Add(-w.total)
}
