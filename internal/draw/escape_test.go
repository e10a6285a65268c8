package draw_test

import (
	"encoding/csv"
	"encoding/xml"
	"errors"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"
	"golang.org/x/net/html"

	"example.com/luoshu.git/internal/draw"
	"example.com/luoshu.git/internal/format"
)

const markup = `</title><script>"a"&'b'é`

// everywhere returns a document that has the text in each place that takes one.
func everywhere(text string, figures ...draw.Figure) draw.Document {
	return draw.Document{
		Title: text, Notes: []string{text}, Footer: text,
		Sections: []draw.Section{{Heading: text, Notes: []string{text}, Figures: figures}},
	}
}

func TestTextStaysTextInSVG(t *testing.T) {
	text := markup + "\x00\xff"
	decoder := xml.NewDecoder(strings.NewReader(writtenDocument(t, format.SVG, everywhere(text, draw.Solution([]int{0}, text)))))
	found := 0
	for {
		token, err := decoder.Token()
		if errors.Is(err, io.EOF) {
			break
		} else if err != nil {
			t.Fatal(err)
		}
		if data, ok := token.(xml.CharData); ok && strings.HasPrefix(string(data), markup) {
			found++
		}
	}
	if found != 7 { // the document's five texts, its <title> and the caption
		t.Errorf("the text came through %d times, want 7", found)
	}
}

func TestTextStaysTextInHTML(t *testing.T) {
	table := draw.Table{Caption: markup, Header: []string{markup}, Rows: [][]draw.Entry{draw.Row(markup)}, Notes: []string{markup}}
	root, err := html.Parse(strings.NewReader(writtenDocument(t, format.HTML, everywhere(markup, table, draw.Solution([]int{0}, markup)))))
	if err != nil {
		t.Fatal(err)
	}
	found := 0
	for node := range root.Descendants() {
		if node.Type == html.ElementNode && slices.Contains([]string{"script", "link", "img"}, node.Data) {
			t.Errorf("the page has a <%s>", node.Data)
		}
		if node.Type == html.TextNode && node.Data == markup {
			found++
		}
	}
	if found != 12 { // six of the page, four of the table, two of the board
		t.Errorf("the text came through %d times, want 12", found)
	}
}

func TestCSVRunsNoFormula(t *testing.T) {
	table := draw.Table{Rows: [][]draw.Entry{draw.Row("=1+1", "+1", "-1+1", "@A1", "\t=A1", "-5", "a,\"b\"\n语文")}}
	got, err := csv.NewReader(strings.NewReader(written(t, format.CSV, table))).Read()
	want := []string{"'=1+1", "'+1", "'-1+1", "'@A1", "'\t=A1", "-5", "a,\"b\"\n语文"}
	if err != nil || !slices.Equal(got, want) {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func openWorkbook(t *testing.T, d draw.Document) *excelize.File {
	t.Helper()
	book, err := excelize.OpenReader(strings.NewReader(writtenDocument(t, format.XLSX, d)))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { book.Close() })
	return book
}

func TestWorkbookKeepsTextAndDigits(t *testing.T) {
	texts := []string{"-16", "=1+1", "007", "9007199254740993", markup}
	book := openWorkbook(t, draw.Gallery("", []draw.Table{{Rows: [][]draw.Entry{draw.Row(texts...)}}}))
	sheet := book.GetSheetName(0)
	for i, text := range texts {
		cell := string(rune('A'+i)) + "1"
		value, _ := book.GetCellValue(sheet, cell)
		formula, _ := book.GetCellFormula(sheet, cell)
		kind, _ := book.GetCellType(sheet, cell)
		if isText := kind == excelize.CellTypeInlineString; value != text || formula != "" || isText != (i > 0) {
			t.Errorf("%q became %q of type %d with the formula %q", text, value, kind, formula)
		}
	}
}

func TestAnyHeadingNamesASheet(t *testing.T) {
	var d draw.Document
	for _, heading := range []string{"Sheet1", "7/A", "7:a", "", "'", strings.Repeat("班", 40)} {
		d.Sections = append(d.Sections, draw.Section{Heading: heading})
	}
	want := []string{"Sheet1", "7 A", "7 a (2)", "luoshu", "luoshu (2)", strings.Repeat("班", 24)}
	if got := openWorkbook(t, d).GetSheetList(); !slices.Equal(got, want) {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestEscapes(t *testing.T) {
	for _, test := range []struct{ got, want string }{
		{draw.EscapeLaTeX(`\input{x} 5% ^^5c`), `\textbackslash{}input\{x\} 5\% \textasciicircum{}\textasciicircum{}5c`},
		{draw.EscapeLaTeX("[a]&$#_\n\n班"), `{[}a{]}\&\$\#\_  班`},
		{draw.EscapeMarkdown("a|b\n<i>*[x](y)*"), `a\|b<br>&lt;i\>\*\[x\](y)\*`},
	} {
		if test.got != test.want {
			t.Errorf("got %s, want %s", test.got, test.want)
		}
	}
}
