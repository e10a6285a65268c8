package magicview

import (
	"fmt"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/magic"
)

// StepSentence says what a step does, and by which rule.
func StepSentence(e magic.Explanation, step magic.Step) i18n.Message {
	first := step.Moves[0]
	if isWalk(e.Method) {
		return i18n.M("explain.walked", "Value", first.Value, "At", position(first.To), "Rule", rhymeLine(e.Method, step.Rule))
	}
	least, greatest, topLeft := first.Value, first.Value, first.To
	for _, move := range step.Moves {
		least, greatest = min(least, move.Value), max(greatest, move.Value)
		topLeft = magic.Cell{Row: min(topLeft.Row, move.To.Row), Col: min(topLeft.Col, move.To.Col)}
	}
	n := len(e.Square)
	return i18n.M("explain.step."+string(step.Rule), "N", n, "Pair", n*n+1, "Half", n/2,
		"First", least, "Last", greatest, "Raise", least-1, "At", position(topLeft), "Moves", firstFew(movesOf(step)))
}

func isWalk(method magic.Method) bool { return method == magic.Loubere || method == magic.LoubereLeft }

// rhymeLine returns a rule's line of the school rhyme, mirrored for the walk to the left.
func rhymeLine(method magic.Method, rule magic.Rule) i18n.Message {
	id := "explain.rhyme." + string(rule)
	if method == magic.LoubereLeft && (rule == magic.RuleOffSide || rule == magic.RuleOffCorner) {
		id += "-left"
	}
	return i18n.Message{ID: id}
}

// movesOf lists the numbers that a step moves, a swap as one item.
func movesOf(step magic.Step) []i18n.Message {
	var items []i18n.Message
	for i := 0; i < len(step.Moves); i++ {
		switch move := step.Moves[i]; {
		case move.Was != 0:
			items = append(items, i18n.M("explain.replaced", "Old", move.Was, "New", move.Value))
		case i+1 < len(step.Moves) && step.Moves[i+1].From == move.To && step.Moves[i+1].To == move.From:
			i++
			items = append(items, i18n.M("explain.swapped", "A", move.Value, "B", step.Moves[i].Value))
		default:
			items = append(items, i18n.M("explain.moved", "Value", move.Value, "To", position(move.To)))
		}
	}
	return items
}

func position(cell magic.Cell) string { return fmt.Sprintf("(%d,%d)", cell.Row+1, cell.Col+1) }
