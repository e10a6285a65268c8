package tui

import (
	"context"
	"math/big"
	"time"

	tea "charm.land/bubbletea/v2"

	"example.com/luoshu.git/queens"
)

// totals are the numbers of solutions, nil until counted.
type totals struct {
	all, distinct *big.Int
	tooSlow       bool
}

type counted struct {
	distinct bool
	total    *big.Int
	err      error
}

// A count is given up after countJudgedAt if it would outlast longestCount:
// nobody browses for that long, and it would keep the fans running.
const countJudgedAt, longestCount = 2 * time.Second, 5 * time.Minute

func (m *model) count(distinct bool) tea.Cmd {
	return func() tea.Msg {
		ctx, cancel := context.WithTimeout(m.ctx, longestCount)
		defer cancel()
		options, began := m.library.options, time.Now()
		options.Progress = func(done float64) {
			if elapsed := time.Since(began); elapsed > countJudgedAt && elapsed.Seconds() > done*longestCount.Seconds() {
				cancel()
			}
		}
		counter := queens.Count
		if distinct {
			counter = queens.CountUnique
		}
		total, err := counter(ctx, m.library.board, options)
		return counted{distinct, total, err}
	}
}

func (m *model) note(msg counted) tea.Cmd {
	switch {
	case msg.err != nil:
		m.totals.tooSlow = m.totals.all == nil
	case msg.distinct:
		m.totals.distinct = msg.total
	default:
		m.totals.all = msg.total
		if m.library.board.Symmetric() {
			return m.count(true)
		}
	}
	return nil
}
