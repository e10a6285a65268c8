package planview

import (
	"errors"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/outcome"
	"example.com/luoshu.git/internal/planfile"
	"example.com/luoshu.git/plan/layout"
)

// LayoutError words the errors of package layout with a file's names, and
// returns any other as it is.
func LayoutError(file planfile.Layout, err error) error {
	if e, ok := errors.AsType[*layout.FixedError](err); ok {
		return outcome.New(outcome.No, i18n.M("layout.impossible.fixed", "Rule", layoutViolation(file, e.Violation)))
	}
	if e, ok := errors.AsType[*layout.ShortageError](err); ok {
		values := []any{"Need", e.Need, "Have", e.Have}
		if e.Of != layout.OfSites {
			values = append(values, "Line", file.RuleLines[e.Rule])
		}
		return outcome.New(outcome.No, i18n.M("layout.impossible."+string(e.Of), values...))
	}
	if errors.Is(err, layout.ErrTooCostly) {
		return i18n.M("layout.tooCostly")
	}
	return err
}

func layoutViolation(file planfile.Layout, v layout.Violation) i18n.Message {
	return i18n.M("layout.violation."+string(v.Kind), "Part", file.Parts[v.Part], "Partner", file.Parts[v.Other], "Distance", v.Distance)
}
