package main

import (
	"bytes"
	"errors"
	"fmt"
	"os"
	"os/exec"
	"slices"
	"strings"
	"time"
)

// A sample is what one round of a work cost.
type sample struct {
	cpu, clock time.Duration
	peakBytes  int64
}

type timer struct {
	luoshu  string // the program that "luoshu" stands for
	samples map[string][]sample
}

// measure runs a work, unless this round has done so for another row.
func (t *timer) measure(w work, round int) error {
	if len(t.samples[w.key()]) > round {
		return nil
	}
	var total sample
	for _, value := range w.values {
		words := strings.Fields(w.command)
		for i := range words {
			words[i] = strings.ReplaceAll(words[i], "{n}", value)
		}
		if words[0] == "luoshu" {
			words[0] = t.luoshu
		}
		cmd, stderr := exec.Command(words[0], words[1:]...), new(bytes.Buffer)
		cmd.Stderr = stderr
		began := time.Now()
		if err := cmd.Run(); err != nil && !isVerdict(err, value) {
			return fmt.Errorf("%s: %w\n%s", cmd, err, stderr)
		}
		total.clock += time.Since(began)
		total.cpu += cmd.ProcessState.UserTime() + cmd.ProcessState.SystemTime()
		total.peakBytes = max(total.peakBytes, peakBytes(cmd.ProcessState))
	}
	t.samples[w.key()] = append(t.samples[w.key()], total)
	return nil
}

// isVerdict reports whether an exit status is an answer about a board file: our
// "no", or the 10 and 20 of SAT solvers.
func isVerdict(err error, board string) bool {
	_, notFile := os.Stat(board)
	exit, ok := errors.AsType[*exec.ExitError](err)
	return ok && notFile == nil && slices.Contains([]int{1, 10, 20}, exit.ExitCode())
}
