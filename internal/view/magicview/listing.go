package magicview

import (
	"bufio"
	"io"
	"iter"
	"strconv"

	"example.com/luoshu.git/internal/draw"
	"example.com/luoshu.git/internal/format"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/view"
	"example.com/luoshu.git/magic"
)

// A Listing is a run of squares of one order, numbered from 1.
type Listing struct {
	Limit int64 // 0 for none

	order   int
	squares iter.Seq2[magic.Square, error]
	title   i18n.Message
	notes   []i18n.Message
	given   []magic.Cell
}

// Write writes the squares in one of [Formats]. Text, plain, CSV and JSON are
// streamed; the others hold only so many. An error before the first square
// leaves nothing written.
func (l Listing) Write(w io.Writer, f format.Format, screen view.Screen) error {
	if isStreamed(f) {
		return l.stream(bufio.NewWriterSize(w, flushAt), f, screen.Lang, screen.Width)
	}
	lang := draw.Language(f, screen.Lang)
	var figures []draw.Square
	err := l.each(func(number int64, square magic.Square) error {
		if most := draw.MaxFigures(f, l.order); most > 0 && len(figures) == most {
			return i18n.M("magicsearch.tooMany", "Format", f, "Max", most)
		}
		caption := lang.T("magicsearch.number", "Number", number)
		figures = append(figures, draw.Square{Cells: square, Given: draw.Cells(l.given), Caption: caption})
		return CheckSize(f, l.order)
	})
	if err != nil {
		return err
	}
	document := draw.Gallery(lang.Say(l.title), figures)
	for _, note := range l.notes {
		document.Notes = append(document.Notes, lang.Say(note))
	}
	return document.Write(w, f, lang)
}

func (l Listing) each(do func(number int64, square magic.Square) error) error {
	var number int64
	for square, err := range l.squares {
		if err != nil {
			return err
		}
		number++
		if err := do(number, square); err != nil || number == l.Limit {
			return err
		}
	}
	return nil
}

// promptSquares is how many squares are sent on one by one, in case they come slowly.
const promptSquares = 100

func (l Listing) stream(out *bufio.Writer, f format.Format, lang i18n.Language, width int) error {
	var text []byte
	err := l.each(func(number int64, square magic.Square) error {
		text = text[:0]
		switch f {
		case format.Text:
			l.writeText(out, lang, width, number, square)
		case format.JSON:
			text = appendListedJSON(text, number, square)
		case format.CSV:
			text = csvSyntax.appendSquare(appendGap(text, number), square)
		default:
			text = plainSyntax.appendSquare(appendGap(text, number), square)
		}
		if _, err := out.Write(text); err != nil || number > promptSquares {
			return err
		}
		return out.Flush()
	})
	if flushErr := out.Flush(); err == nil {
		return flushErr
	}
	return err
}

func (l Listing) writeText(out *bufio.Writer, lang i18n.Language, width int, number int64, square magic.Square) {
	if number == 1 {
		writeSentences(out, lang, width, l.title)
		writeSentences(out, lang, width, l.notes...)
		out.WriteByte('\n')
	}
	out.WriteString("No." + strconv.FormatInt(number, 10) + "\n")
	grid{cells: square}.write(out, lang, width)
}

// appendGap leaves an empty line before each square but the first.
func appendGap(text []byte, number int64) []byte {
	if number == 1 {
		return text
	}
	return append(text, '\n')
}

func appendListedJSON(text []byte, number int64, square magic.Square) []byte {
	text = strconv.AppendInt(append(text, `{"order":`...), int64(len(square)), 10)
	text = strconv.AppendInt(append(text, `,"number":"`...), number, 10)
	text = strconv.AppendInt(append(text, `","sum":`...), square.Rows().Sum, 10)
	return append(jsonSyntax.appendSquare(append(text, `,"cells":[`...), square), "]}\n"...)
}
