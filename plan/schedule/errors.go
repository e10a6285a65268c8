package schedule

import (
	"fmt"

	"example.com/luoshu.git/plan"
)

// A Cause is a reason why there is no timetable.
type Cause string

// The causes, with the fields of [ImpossibleError] that each one sets.
const (
	NoSuitablePlace  Cause = "no-suitable-place" // Item
	BlockNeverFits   Cause = "block-never-fits"  // Item; Need is the block's length
	ItemOverload     Cause = "item-overload"     // Item, Need, Have
	ResourceOverload Cause = "resource-overload" // Resource, Need, Have
	PlaceOverload    Cause = "place-overload"    // Places, Need, Have
	FixedUnavailable Cause = "fixed-unavailable" // Item, Slot
	FixedClash       Cause = "fixed-clash"       // Item, Other, Slot
	CircularOrder    Cause = "circular-order"    // Item, which comes after itself
	ChainTooLong     Cause = "chain-too-long"    // Item, which ends the chain; Need, Have
)

// An ImpossibleError is a cause that counting shows. It matches [plan.ErrNoSolution].
type ImpossibleError struct {
	Cause                 Cause
	Item, Other, Resource int
	Places                []int
	Slot                  Slot
	// Need and Have are numbers of periods.
	Need, Have int
}

func (e *ImpossibleError) Error() string {
	if e.Need > 0 {
		return fmt.Sprintf("schedule: impossible: %s (%d periods needed, %d open)", e.Cause, e.Need, e.Have)
	}
	return fmt.Sprintf("schedule: impossible: %s (item %d)", e.Cause, e.Item)
}

// Unwrap returns [plan.ErrNoSolution].
func (e *ImpossibleError) Unwrap() error { return plan.ErrNoSolution }
