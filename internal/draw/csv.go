package draw

import (
	"bufio"
	"encoding/csv"
	"fmt"

	"example.com/luoshu.git/internal/i18n"
)

// writeCSV writes the tables with an empty line between them. Captions are
// written only where there are several tables to tell apart.
func writeCSV(w *bufio.Writer, d Document, lang i18n.Language) error {
	figures := d.figures()
	for i, figure := range figures {
		t := figure.(tabular).table(lang)
		if i > 0 {
			fmt.Fprintln(w)
		}
		var records [][]string
		if len(figures) > 1 && t.Caption != "" {
			records = append(records, []string{escapeCSV(t.Caption)})
		}
		for _, row := range t.lines() {
			records = append(records, spell(row, 0, func(e Entry) string { return escapeCSV(e.Text) }))
		}
		if err := csv.NewWriter(w).WriteAll(records); err != nil {
			return err
		}
	}
	return nil
}
