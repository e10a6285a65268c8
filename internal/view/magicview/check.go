package magicview

import (
	"bufio"
	"context"
	"io"

	"example.com/luoshu.git/internal/draw"
	"example.com/luoshu.git/internal/format"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/notation"
	"example.com/luoshu.git/magic"
)

// A Checked is a square as it was read, and what magic.Check found.
type Checked struct {
	notation.Grid
	magic.Report
}

// Checks are the squares of one input, in order.
type Checks []Checked

// Check examines each square.
func Check(ctx context.Context, grids []notation.Grid) (Checks, error) {
	checks := make(Checks, len(grids))
	for i, g := range grids {
		report, err := magic.Check(ctx, g.Cells)
		if err != nil {
			return nil, err
		}
		checks[i] = Checked{g, report}
	}
	return checks, nil
}

// Faulty returns the places in the list, from 1, of the squares that are not magic.
func (checks Checks) Faulty() []int {
	var places []int
	for i, c := range checks {
		if c.Verdict != magic.Magic {
			places = append(places, i+1)
		}
	}
	return places
}

// Write writes the results in one of [Formats]. Text keeps to width, unless
// that is 0. Plain and CSV hold the numbers alone, as they were read.
func (checks Checks) Write(w io.Writer, f format.Format, lang i18n.Language, width int) error {
	switch f {
	case format.Text:
		return checks.writeText(w, lang, width, func(Checked) bool { return true })
	case format.JSON:
		return checks.writeJSON(w)
	case format.Plain:
		return checks.writeNumbers(w, plainSyntax)
	case format.CSV:
		return checks.writeNumbers(w, csvSyntax)
	}
	for _, c := range checks {
		if err := CheckSize(f, len(c.Cells)); err != nil {
			return err
		}
	}
	return checks.document(draw.Language(f, lang)).Write(w, f, lang)
}

// WriteBrief writes the text without the cells of squares above an order.
func (checks Checks) WriteBrief(w io.Writer, lang i18n.Language, width, maxOrder int) error {
	return checks.writeText(w, lang, width, func(c Checked) bool { return len(c.Cells) <= maxOrder })
}

func (checks Checks) writeText(w io.Writer, lang i18n.Language, width int, shown func(Checked) bool) error {
	out := bufio.NewWriterSize(w, flushAt)
	for i, c := range checks {
		if len(checks) > 1 {
			writeSentences(out, lang, width, checks.heading(i))
		}
		if shown(c) {
			if err := writeTable(out, lang, magic.Square(c.Cells).Rows(), reportedSums{c.Report}, width); err != nil {
				return err
			}
		} else {
			writeSentences(out, lang, width, i18n.M("magiccheck.notShown", "N", len(c.Cells)))
		}
		writeSentences(out, lang, width, diagonalsSentence(reportedSums{c.Report}))
		writeSentences(out, lang, width, c.Findings()...)
		if len(checks) > 1 {
			out.WriteByte('\n')
		}
	}
	if len(checks) > 1 {
		writeSentences(out, lang, width, checks.summary())
	}
	return out.Flush()
}

func (checks Checks) writeNumbers(w io.Writer, syntax rowSyntax) error {
	out := bufio.NewWriter(w)
	for i, c := range checks {
		if i > 0 {
			out.WriteByte('\n')
		}
		if err := syntax.write(out, magic.Square(c.Cells).Rows()); err != nil {
			return err
		}
	}
	return out.Flush()
}

// document has a figure for each square. Above them stands all that was found
// about a single square, or the faults of several.
func (checks Checks) document(lang i18n.Language) draw.Document {
	var section draw.Section
	if len(checks) > 1 {
		section.Notes = []string{lang.Say(checks.summary())}
	}
	for i, c := range checks {
		figure := draw.Square{Cells: c.Cells, Sums: true, Target: c.Sum, Highlighted: draw.Cells(c.suspects())}
		findings := c.Findings()
		if len(checks) > 1 {
			figure.Caption = lang.T("magiccheck.caption", "Number", i+1, "Verdict", verdictName(c.Verdict))
			findings = append([]i18n.Message{checks.heading(i)}, findings...)
		}
		if len(checks) == 1 || c.Verdict != magic.Magic {
			for _, finding := range findings {
				section.Notes = append(section.Notes, lang.Say(finding))
			}
		}
		section.Figures = append(section.Figures, figure)
	}
	return draw.Document{Sections: []draw.Section{section}}
}

// suspects returns the cells to point out: those of the repair, or else of repeated numbers.
func (c Checked) suspects() []magic.Cell {
	var cells []magic.Cell
	for _, edit := range c.Repair {
		cells = append(cells, edit.Cell)
	}
	if cells == nil {
		for _, places := range c.placesOf(c.Repeated, maxListed) {
			cells = append(cells, places...)
		}
	}
	return cells
}
