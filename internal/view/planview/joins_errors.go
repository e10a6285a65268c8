package planview

import (
	"errors"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/outcome"
	"example.com/luoshu.git/internal/planfile"
	"example.com/luoshu.git/plan"
	"example.com/luoshu.git/plan/joins"
)

// JoinsError words the errors of package joins with a file's names, and returns
// any other as it is.
func JoinsError(file planfile.Query, err error) error {
	if e, ok := errors.AsType[*joins.DisconnectedError](err); ok {
		return outcome.New(outcome.No, i18n.M("joins.disconnected", "Tables", tableNames(file, e.Tables), "Table", file.Tables[0].Name))
	}
	if e, ok := errors.AsType[*joins.CycleError](err); ok {
		return outcome.New(outcome.No, i18n.M("joins.cycle", "Tables", tableNames(file, e.Tables)))
	}
	if e, ok := errors.AsType[*joins.UnmeasuredError](err); ok {
		return i18n.M("joins.unmeasured", "Tables", tableNames(file, e.Tables))
	}
	method, refused := errors.AsType[*plan.MethodError](err)
	switch {
	case refused && method.Method == plan.Dynamic:
		return i18n.M("joins.tooManyForDynamic", "Limit", joins.MaxExactTables, "Tables", len(file.Tables))
	case refused && method.Method == plan.Backtrack:
		return i18n.M("joins.backtrackBushy")
	case errors.Is(err, joins.ErrOverflow):
		return i18n.M("joins.overflow")
	case errors.Is(err, plan.ErrNoSolution) && !file.Bushy:
		return outcome.New(outcome.No, i18n.M("joins.noLinearPlan"))
	}
	return err
}
