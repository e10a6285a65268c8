package magicview

import (
	"errors"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/outcome"
	"example.com/luoshu.git/magic"
)

// wordError words an error of solving, and gives it its class of outcome.
func (t Task) wordError(err error) error {
	n := t.Puzzle.Order
	if e, ok := errors.AsType[*magic.ImpossibleError](err); ok {
		return outcome.New(outcome.No, t.noSolution(e))
	}
	if e, ok := errors.AsType[*magic.NumbersError](err); ok {
		if e.Count < e.Cells {
			return i18n.M("magicsearch.fewNumbers", "Count", e.Count, "Cells", e.Cells)
		}
		return i18n.M("magicsearch.numberTwice", "Number", e.Repeated)
	}
	switch {
	case errors.Is(err, magic.ErrEndless):
		return i18n.M("magicsearch.endless")
	case errors.Is(err, magic.ErrOverflow):
		return i18n.M("magicsearch.overflow", "N", n, "Max", int64(1e18)/int64(n*n))
	case errors.Is(err, magic.ErrGaveUp):
		return outcome.New(outcome.GaveUp, i18n.M("magicsearch.gaveUp"))
	}
	return Error(err)
}

func (t Task) noSolution(e *magic.ImpossibleError) i18n.Message {
	why := whyImpossible(e, t.Puzzle.Order)
	switch {
	case t.Puzzle.AnyIntegers:
		return i18n.M("magicsearch.noneInIntegers", "Why", why)
	case t.assumedNormal && e.Cause != magic.CauseRepeated && t.Puzzle.Order != 2: // other numbers might help
		return i18n.M("magicsearch.noneInNormal", "Numbers", t.numbers, "Why", why)
	}
	return i18n.M("magicsearch.none", "Numbers", shortened(t.numbers), "Why", why)
}

// whyImpossible words the cause for a puzzle of order n, as a clause.
func whyImpossible(e *magic.ImpossibleError, n int) i18n.Message {
	id, values := "magicsearch.why."+string(e.Cause), []any{"Number", e.Number, "Sum", e.Sum, "N", n}
	for i, cell := range e.Cells {
		values = append(values, []string{"Cell", "OtherCell"}[i], position(cell))
	}
	lines := make([]i18n.Message, len(e.Lines))
	for i, line := range e.Lines {
		lines[i] = lineName(line)
	}
	switch {
	case e.Cause == magic.CauseForced && len(e.Cells) > 1:
		id += "-taken"
	case e.Cause == magic.CauseCentre && len(e.Cells) > 0:
		id, values = id+"-given", append(values, "Third", e.Sum/3)
	}
	return i18n.M(id, append(values, "Lines", firstFew(lines))...)
}

// lineName is what people call a line.
func lineName(line magic.Line) i18n.Message {
	switch {
	case line.Direction == magic.Row:
		return i18n.M("magicsearch.line.row", "Number", line.Index+1)
	case line.Direction == magic.Column:
		return i18n.M("magicsearch.line.column", "Number", line.Index+1)
	case line.Index == 0:
		return i18n.M("magicsearch.line.mainDiagonal")
	}
	return i18n.M("magicsearch.line.otherDiagonal")
}
