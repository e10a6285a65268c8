package planview

import (
	"cmp"
	"strings"

	"example.com/luoshu.git/internal/planfile"
	"example.com/luoshu.git/plan/joins"
)

// sql returns the plan as a FROM clause. Every name from the file is quoted, and
// nothing else comes from it.
func (p JoinPlan) sql() string { return "FROM " + p.sqlOf(p.Tree, "") }

func (p JoinPlan) sqlOf(t *joins.Tree, indent string) string {
	if t.Leaf() {
		return sqlTable(p.File.Tables[t.Table])
	}
	left, right := p.sqlOf(t.Left, indent)+"\n"+indent, p.sqlOf(t.Right, indent+"  ")
	if !t.Right.Leaf() {
		right = "(\n" + indent + "  " + right + "\n" + indent + ")"
	}
	between := p.File.Between(t.Left, t.Right)
	if len(between) == 0 {
		return left + "CROSS JOIN " + right
	}
	return left + "JOIN " + right + " ON " + cmp.Or(p.sqlConditions(between), "1 = 1")
}

func (p JoinPlan) sqlConditions(indexes []int) string {
	column := func(table int, name string) string {
		return planfile.QuoteSQL(p.File.Tables[table].Name) + "." + planfile.QuoteSQL(name)
	}
	var conditions []string
	for _, i := range indexes {
		for _, pair := range p.File.Columns[i] {
			conditions = append(conditions, column(p.File.Joins[i].Left, pair.Left)+" = "+column(p.File.Joins[i].Right, pair.Right))
		}
	}
	return strings.Join(conditions, " AND ")
}

func sqlTable(table planfile.QueryTable) string {
	text := planfile.QuoteSQL(cmp.Or(table.Source, table.Name))
	if table.Schema != "" {
		text = planfile.QuoteSQL(table.Schema) + "." + text
	}
	if table.Source != "" {
		text += " " + planfile.QuoteSQL(table.Name) // without AS, which Oracle refuses
	}
	return text
}
