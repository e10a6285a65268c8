package magicview

import (
	"bufio"
	"cmp"
	"context"
	"io"
	"math"
	"slices"

	"example.com/luoshu.git/internal/draw"
	"example.com/luoshu.git/internal/format"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/notation"
	"example.com/luoshu.git/internal/view"
	"example.com/luoshu.git/magic"
)

// A Checked is a square as it was read, and what magic.Check found.
type Checked struct {
	notation.Grid
	magic.Report
}

// Checks are the squares of one input, in order.
type Checks []Checked

// Check examines each square. It first refuses what format f cannot hold.
func Check(ctx context.Context, grids []notation.Grid, f format.Format) (Checks, error) {
	if len(grids) > 0 && !isStreamed(f) {
		largest := slices.MaxFunc(grids, func(a, b notation.Grid) int { return len(a.Cells) - len(b.Cells) })
		if err := draw.CheckSize(f, len(largest.Cells), len(grids)); err != nil {
			return nil, err
		}
	}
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

// Write writes the results in one of [Formats]. Plain and CSV hold the numbers
// alone, as they were read.
func (checks Checks) Write(w io.Writer, f format.Format, screen view.Screen) error {
	switch f {
	case format.Text:
		return checks.WriteText(w, screen, math.MaxInt)
	case format.JSON:
		return checks.writeJSON(w)
	case format.Plain:
		return checks.writeNumbers(w, plainSyntax)
	case format.CSV:
		return checks.writeNumbers(w, csvSyntax)
	}
	return checks.document(draw.Language(f, screen.Lang)).Write(w, f, screen.Lang)
}

// WriteText writes each square with its sums and findings. Above maxOrder, a
// corner stands in for the square.
func (checks Checks) WriteText(w io.Writer, screen view.Screen, maxOrder int) error {
	out := bufio.NewWriterSize(w, flushAt)
	if len(checks) == 1 {
		return cmp.Or(checks[0].writeText(out, screen, maxOrder), out.Flush())
	}
	for i, c := range checks {
		screen.Say(out, checks.heading(i))
		if err := c.writeText(out, screen, maxOrder); err != nil {
			return err
		}
		out.WriteByte('\n')
	}
	screen.Say(out, checks.summary())
	return out.Flush()
}

func (c Checked) writeText(out *bufio.Writer, screen view.Screen, maxOrder int) error {
	sums := reportedSums{c.Report}
	if n := len(c.Cells); n > maxOrder {
		screen.Say(out, i18n.M("magiccheck.corner", "N", n))
		var corner grid
		for _, row := range leading(c.Cells, 6) {
			corner.cells = append(corner.cells, leading(row, 6))
		}
		corner.write(out, screen.Lang, screen.Width)
	} else if err := writeTable(out, screen.Lang, magic.Square(c.Cells).Rows(), sums, screen.Width); err != nil {
		return err
	}
	screen.Say(out, diagonalsSentence(sums))
	for _, finding := range c.Findings() {
		screen.Say(out, finding)
	}
	return nil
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
