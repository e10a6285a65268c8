package tui

import (
	"context"
	"errors"
	"math/big"

	"example.com/luoshu.git/internal/view/queensview"
	"example.com/luoshu.git/queens"
)

// reach is how many solutions a shelf holds on each side of the one asked for.
// It is several full galleries, so that paging seldom has to wait.
const reach = 4 * maxGallery

// An entry is a solution and its rank, which is nil while it is being found.
type entry struct {
	solution queens.Solution
	rank     *big.Int
}

// A shelf is a run of neighbouring solutions, with one of them in hand. A
// board has too many to hold, so the browser fetches a new shelf near the ends.
type shelf struct {
	entries  []entry
	at       int
	distinct bool // only the first of each symmetry class
	// hasFirst and hasLast say that nothing lies beyond that end.
	hasFirst, hasLast bool
}

func (s shelf) current() entry { return s.entries[s.at] }

// runningOut reports whether a gallery's step either way could leave the shelf.
func (s shelf) runningOut() bool {
	return s.at < maxGallery && !s.hasFirst || len(s.entries)-s.at < 2*maxGallery && !s.hasLast
}

// A library fetches shelves of one board's solutions.
type library struct {
	board   queens.Board
	options queens.Options
}

// around returns the shelf about a rank. If that solution is not one of the
// distinct ones asked for, the next is in hand, or else the last.
func (l library) around(ctx context.Context, rank *big.Int, distinct bool) (shelf, error) {
	// Distinct solutions thin out along the order, so it may take several tries
	// to start early enough.
	for lead := big.NewInt(reach); ; lead.Lsh(lead, 3) {
		from := new(big.Int).Sub(rank, lead)
		if from.Sign() < 0 {
			from.SetInt64(0)
		}
		s, err := l.read(ctx, from, rank, distinct)
		if e, ok := errors.AsType[*queens.RankError](err); ok {
			e.Rank = rank
		}
		if err != nil || from.Sign() == 0 || s.at == reach {
			s.at = min(s.at, len(s.entries)-1)
			return s, err
		}
	}
}

var errShelfFull = errors.New("the shelf is full")

// read lists from one rank on, and keeps the solutions within reach of another.
func (l library) read(ctx context.Context, from, rank *big.Int, distinct bool) (shelf, error) {
	s := shelf{distinct: distinct, hasFirst: from.Sign() == 0}
	listing := queensview.Listing{Solutions: queens.From(ctx, l.board, from, l.options), FirstRank: from, Unique: distinct}
	err := listing.Each(func(e queensview.Entry) error {
		number, _ := new(big.Int).SetString(string(e.Number), 10)
		s.entries = append(s.entries, entry{e.Solution, queensview.Rank(number)})
		switch {
		case number.Cmp(rank) > 0 && len(s.entries)-s.at == reach:
			return errShelfFull
		case number.Cmp(rank) > 0:
		case s.at < reach:
			s.at++
		default:
			s.entries, s.hasFirst = s.entries[1:], false
		}
		return nil
	})
	if errors.Is(err, errShelfFull) {
		return s, nil
	}
	s.hasLast = true
	switch {
	case err != nil:
		return s, err
	case len(s.entries) == 0 && s.hasFirst:
		return s, queens.ErrNoSolution
	case s.at == len(s.entries) && !distinct:
		return s, &queens.RankError{Rank: rank, Count: new(big.Int).Add(s.entries[s.at-1].rank, big.NewInt(1))}
	}
	return s, nil
}

// holding returns the shelf about a solution, or about the first of its class.
func (l library) holding(ctx context.Context, solution queens.Solution, distinct bool) (shelf, error) {
	if distinct {
		solution = solution.Class()[0]
	}
	rank, err := queens.Rank(ctx, l.board, solution, l.options)
	if err != nil {
		return shelf{}, err
	}
	return l.around(ctx, rank, distinct)
}

// drawn returns the shelf about a random solution.
func (l library) drawn(ctx context.Context, seed uint64, distinct bool) (shelf, error) {
	l.options.Seed = seed
	solution, rank, err := queens.Random(ctx, l.board, l.options)
	switch {
	case err != nil:
		return shelf{}, err
	case distinct:
		return l.holding(ctx, solution, true)
	}
	return l.around(ctx, rank, false)
}
