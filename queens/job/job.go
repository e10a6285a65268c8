// Package job runs a queens count that is too long to lose or to take on trust.
//
// A [Job] is a count cut into numbered units. The cut depends on the problem and
// the format's version alone, so units that were counted on any machines, with
// any kernels, add up. A [Journal] counts a [Shard] of them and keeps each in a
// file, a [Ledger] merges and audits such files, and a [Counter] counts single
// units for a scheduler of your own. docs/long-counts.md describes the format.
package job

import (
	"errors"
	"math/big"

	"example.com/luoshu.git/queens"
	"example.com/luoshu.git/queens/internal/units"
)

// A Problem is what is to be counted.
type Problem struct {
	Board queens.Board
	// Unique counts the rotations and reflections of a solution as one.
	Unique bool
}

// A Job is a problem cut into units. Goroutines may share it.
type Job struct {
	problem     Problem
	description string
	// Both are nil if the given queens rule out every solution.
	grid  *units.Grid
	units *units.Units
}

// New cuts a problem into units. It takes the boards that [queens.Count] takes
// with the method [queens.Frontier], and returns the same errors for others.
func New(problem Problem) (*Job, error) {
	task := queens.CountAll
	if problem.Unique {
		task = queens.CountClasses
	}
	if _, err := queens.Choose(problem.Board, task, queens.Options{Method: queens.Frontier}); err != nil {
		return nil, err
	}
	board := canonical(problem.Board)
	j := &Job{problem: Problem{Board: board, Unique: problem.Unique}}
	if givensStand(board) {
		if free := board.N - len(board.Queens); free > units.MaxSize {
			return nil, &queens.FreeRowsError{Rows: free, Max: units.MaxSize}
		}
		j.grid = units.NewGrid(units.ProblemOf(board.N, board.Rule, board.Regions, board.Queens, board.Blocked))
		j.units = j.grid.Units()
	}
	j.description = describe(j.problem, j.Units())
	return j, nil
}

// givensStand reports whether the given queens are at peace and unblocked. Other
// obstacles are left to the count: which of them are seen may change from one
// release to the next, and the number of units must not.
func givensStand(board queens.Board) bool {
	obstacle := board.Obstacle()
	return !errors.As(obstacle, new(*queens.ClashError)) && !errors.As(obstacle, new(*queens.BlockedQueenError))
}

// Problem returns the job's problem. The caller must not change its slices.
func (j *Job) Problem() Problem { return j.problem }

// Units returns the number of units. It may be 0 for a board with no solution.
func (j *Job) Units() uint64 {
	if j.units == nil {
		return 0
	}
	return j.units.Len()
}

// Total returns the answer, given the sum of the counts of all units. It
// returns [ErrImpossibleSum] for a sum that no correct counts can have.
func (j *Job) Total(sum *big.Int) (*big.Int, error) {
	total, rest := new(big.Int).QuoRem(sum, big.NewInt(j.perAnswer()), new(big.Int))
	if rest.Sign() != 0 {
		return nil, ErrImpossibleSum
	}
	return total, nil
}

// byClasses reports whether units count by Burnside's lemma. That does not suit
// size 1, whose solution is the only one that is its own mirror image.
func (j *Job) byClasses() bool { return j.problem.Unique && j.problem.Board.N > 1 }

// perAnswer returns how much of the units' sum makes 1 of the answer.
func (j *Job) perAnswer() int64 {
	if j.byClasses() {
		return units.SymmetriesOfSquare
	}
	return 1
}

// MaxShards is the most shards that a job can be dealt into.
const MaxShards = 1_000_000

// A Shard is share number Index, from 0, of Of even shares of a job. The zero
// Shard is the whole job.
type Shard struct{ Index, Of int }

func (s Shard) valid() bool { return s.Index >= 0 && s.Index < s.Of && s.Of <= MaxShards }

// A span is the units from first up to, and without, end.
type span struct{ first, end uint64 }

func (s span) len() uint64 { return s.end - s.first }

func (j *Job) span(s Shard) span {
	index, of := uint64(s.Index), uint64(max(s.Of, 1))
	return span{units.Boundary(j.Units(), index, of), units.Boundary(j.Units(), index+1, of)}
}
