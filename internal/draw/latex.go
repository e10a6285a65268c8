package draw

import (
	"bufio"
	"fmt"
	"io"
	"strings"
	"unicode"

	"example.com/luoshu.git/internal/i18n"
)

// latexBlock opens a centred block whose rows are tall enough for square cells.
const latexBlock = `\begin{center}\renewcommand{\arraystretch}{1.5}`

const latexFooter = `\vfill\noindent{\small %s}`

// writeLaTeX writes a whole document if there is a title, and otherwise a
// fragment to \input, which needs no package.
func writeLaTeX(w *bufio.Writer, d Document, lang i18n.Language) error {
	var body strings.Builder
	latexParagraphs(&body, `\section*{%s}`, d.Title)
	latexParagraphs(&body, `\noindent %s`, d.Notes...)
	for _, section := range d.Sections {
		if section.NewPage {
			latexParagraphs(&body, latexFooter, d.Footer)
		}
		latexSection(&body, section, lang)
	}
	latexParagraphs(&body, latexFooter, d.Footer)
	text := strings.TrimSpace(body.String())
	if d.Title == "" {
		fmt.Fprintln(w, text)
		return nil
	}
	class := "article"
	if strings.ContainsFunc(text, func(r rune) bool { return unicode.Is(unicode.Han, r) }) {
		class = "ctexart"
		fmt.Fprintln(w, "% !TEX program = xelatex")
	}
	fmt.Fprintf(w, "\\documentclass{%s}\n\\usepackage[margin=2cm]{geometry}\n\\begin{document}\n\n%s\n\n\\end{document}\n", class, text)
	return nil
}

func latexParagraphs(w io.Writer, pattern string, texts ...string) {
	for _, text := range texts {
		if text != "" {
			fmt.Fprintf(w, pattern+"\n\n", EscapeLaTeX(text))
		}
	}
}

// latexSection sets each table in a box with its caption and notes, so that
// the boxes fill the page's lines as words do.
func latexSection(w io.Writer, section Section, lang i18n.Language) {
	if section.NewPage {
		fmt.Fprintln(w, `\newpage`)
	}
	latexParagraphs(w, `\subsection*{%s}`, section.Heading)
	latexParagraphs(w, `\noindent %s`, section.Notes...)
	if section.forPencil() {
		latexPictures(w, section)
		return
	}
	if len(section.Figures) == 1 {
		t := section.Figures[0].(tabular).table(lang)
		fmt.Fprintln(w, latexBlock)
		latexParagraphs(w, `%s\par\smallskip`, t.Caption)
		latexTabular(w, t)
		latexParagraphs(w, `\par\smallskip %s`, t.Notes...)
		fmt.Fprint(w, "\\end{center}\n\n")
		return
	}
	fmt.Fprintln(w, latexBlock+`\setlength{\lineskip}{4ex}`)
	for _, figure := range section.Figures {
		t := figure.(tabular).table(lang)
		fmt.Fprintf(w, "\\shortstack{\\strut %s\\\\\n", EscapeLaTeX(t.Caption))
		latexTabular(w, t)
		for _, note := range t.Notes {
			fmt.Fprintf(w, "\\\\\\strut %s\n", EscapeLaTeX(note))
		}
		fmt.Fprintln(w, `}\quad`)
	}
	fmt.Fprint(w, "\\end{center}\n\n")
}

func latexTabular(w io.Writer, t Table) {
	var letters []string
	for _, align := range t.alignments() {
		letters = append(letters, [...]string{Center: "c", Left: "l", Right: "r"}[align])
	}
	columns := strings.Join(letters, "")
	if t.Grid {
		columns = "|" + strings.Join(letters, "|") + "|"
	}
	fmt.Fprintf(w, "\\begin{tabular}{%s}\n\\hline\n", columns)
	lines := t.lines()
	for i, row := range lines {
		fmt.Fprintf(w, `%s \\`, strings.Join(spell(row, len(letters), latexEntry), " & "))
		if t.Grid || i == len(lines)-1 || i == 0 && t.Header != nil {
			fmt.Fprint(w, ` \hline`)
		}
		fmt.Fprintln(w)
	}
	fmt.Fprintln(w, `\end{tabular}`)
}

func latexEntry(e Entry) string {
	lines := strings.Split(e.Text, "\n")
	for i, line := range lines {
		lines[i] = EscapeLaTeX(line)
	}
	text := lines[0]
	if len(lines) > 1 {
		text = `\shortstack{\strut ` + strings.Join(lines, `\\\strut `) + `}`
	}
	switch {
	case text == "" || e.Style == Plain:
		return text
	case e.Style == Wrong:
		return `\fbox{` + text + `}`
	}
	return `\textbf{` + text + `}`
}
