package planview

import (
	"io"
	"strings"

	"example.com/luoshu.git/internal/draw"
	"example.com/luoshu.git/internal/format"
	"example.com/luoshu.git/internal/i18n"
)

// WriteScheduleTemplate writes a small problem to fill in: a table as CSV or a
// workbook, and YAML as text.
func WriteScheduleTemplate(w io.Writer, f format.Format, lang i18n.Language) error {
	if f == format.Text {
		_, err := io.WriteString(w, lang.T("schedule.template.yaml"))
		return err
	}
	header, rows, _ := strings.Cut(lang.T("schedule.template.table"), "\n")
	table := draw.Table{Header: strings.Split(header, "|")}
	for row := range strings.SplitSeq(rows, "\n") {
		table.Rows = append(table.Rows, draw.Row(strings.Split(row, "|")...))
	}
	return draw.Write(w, f, lang, table)
}
