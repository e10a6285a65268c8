package draw

import (
	"html"
	"strings"
	"unicode"
)

// escapeCSV keeps a spreadsheet from running a field as a formula, by an
// apostrophe before it. Negative numbers are left as they are.
func escapeCSV(text string) string {
	start := strings.TrimLeftFunc(text, unicode.IsSpace)
	if strings.IndexAny(start, "=+-@＝＋－＠") == 0 && !isNumber(text) {
		return "'" + text
	}
	return text
}

// EscapeMarkdown returns one line that shows the text as it is, in a paragraph or a table.
func EscapeMarkdown(text string) string {
	return replaceRunes(text, func(r rune) string {
		switch {
		case r == '\n':
			return "<br>"
		case r == '<':
			return "&lt;" // not every dialect honours a backslash here
		case strings.ContainsRune("\\`*_[]>|&~#$", r):
			return `\` + string(r)
		}
		return ""
	})
}

// EscapeLaTeX returns one line that shows the text as it is, with no package loaded.
func EscapeLaTeX(text string) string {
	return strings.ReplaceAll(escapeLaTeXRunes(text), "--", "-{}-") // or two hyphens would become a dash
}

func escapeLaTeXRunes(text string) string {
	return replaceRunes(text, func(r rune) string {
		switch r {
		case '&', '%', '$', '#', '_', '{', '}':
			return `\` + string(r)
		case '[', ']', '*': // would be taken as options of a \\ before them
			return "{" + string(r) + "}"
		case '\\':
			return `\textbackslash{}`
		case '~':
			return `\textasciitilde{}`
		case '^':
			return `\textasciicircum{}`
		case '<':
			return `\textless{}`
		case '>':
			return `\textgreater{}`
		case '|':
			return `\textbar{}`
		case '−': // pdfLaTeX knows this one only in mathematics
			return "$-$"
		case '\n':
			return " "
		}
		return ""
	})
}

// escapeMarkup escapes text for HTML and SVG.
func escapeMarkup(text string) string { return html.EscapeString(printable(text)) }

// replaceRunes replaces each rune for which replacement returns something.
func replaceRunes(text string, replacement func(rune) string) string {
	var out strings.Builder
	for _, r := range printable(text) {
		if s := replacement(r); s != "" {
			out.WriteString(s)
		} else {
			out.WriteRune(r)
		}
	}
	return out.String()
}

// printable replaces what XML forbids and TeX trips over: control characters
// other than the line break, and broken UTF-8.
func printable(text string) string {
	return strings.Map(func(r rune) rune {
		if r != '\n' && (unicode.IsControl(r) || r == 0xFFFE || r == 0xFFFF) {
			return ' '
		}
		return r
	}, text)
}
