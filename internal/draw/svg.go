package draw

import (
	"bufio"
	"fmt"
	"math"
	"strconv"

	"example.com/luoshu.git/internal/i18n"
)

const typefaces = "'Segoe UI', 'Helvetica Neue', Arial, 'PingFang SC', 'Microsoft YaHei', 'Noto Sans CJK SC', sans-serif"

func writeSVG(w *bufio.Writer, d Document, _ i18n.Language) error {
	(&svgEncoder{Writer: w}).picture(d.scene())
	return nil
}

// An svgEncoder writes scenes. Those of one web page share an encoder, so
// that the queen's outline is written once.
type svgEncoder struct {
	*bufio.Writer
	queenDefined bool
}

func (e *svgEncoder) picture(s *Scene) {
	fmt.Fprintf(e, `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" role="img"`+
		` width="%[1]s" height="%[2]s" viewBox="0 0 %[1]s %[2]s" font-family="%[3]s"`+
		` stroke-linecap="round" stroke-linejoin="round">`+"\n", short(s.Width), short(s.Height), typefaces)
	if s.Caption != "" {
		fmt.Fprintf(e, "<title>%s</title>\n", escapeMarkup(s.Caption))
	}
	e.describe(s)
	fmt.Fprintf(e, `<rect width="100%%" height="100%%" fill="%s"/>`+"\n", Paper)
	for _, shape := range s.shapes {
		shape.encode(e)
	}
	fmt.Fprintln(e, "</svg>")
}

func (e *svgEncoder) describe(s *Scene) {
	if s.Description != "" {
		fmt.Fprintf(e, "<desc>%s</desc>\n", escapeMarkup(s.Description))
	}
}

func (o outline) encode(e *svgEncoder) {
	if len(o.path) > 0 {
		fmt.Fprintf(e, `<path d="%s"%s/>`+"\n", o.path.data(), o.with.attributes(1))
	}
}

func (c circle) encode(e *svgEncoder) {
	fmt.Fprintf(e, `<circle cx="%s" cy="%s" r="%s"%s/>`+"\n",
		short(c.centre.X), short(c.centre.Y), short(c.radius), c.with.attributes(1))
}

func (q queen) encode(e *svgEncoder) {
	if !e.queenDefined {
		fmt.Fprintf(e, `<defs><path id="queen" d="%s"/></defs>`+"\n", queenPath().data())
		e.queenDefined = true
	}
	scale := q.size / queenBox
	fmt.Fprintf(e, `<use xlink:href="#queen" transform="translate(%s %s) scale(%s)"%s/>`+"\n",
		short(q.centre.X), short(q.centre.Y), short(scale), q.with.attributes(scale))
}

func (l label) encode(e *svgEncoder) {
	anchor := [...]string{Center: "middle", Left: "start", Right: "end"}[l.font.Align]
	weight := ""
	if l.font.Bold {
		weight = ` font-weight="bold"`
	}
	fmt.Fprintf(e, `<text x="%s" y="%s" font-size="%s" text-anchor="%s" fill="%s"%s>%s</text>`+"\n",
		short(l.start.X), short(l.start.Y), short(l.font.Size), anchor, l.font.Color, weight, escapeMarkup(l.text))
}

func (i inset) encode(e *svgEncoder) {
	fmt.Fprintf(e, `<g transform="translate(%s %s)">`+"\n", short(i.corner.X), short(i.corner.Y))
	e.describe(i.scene)
	for _, shape := range i.scene.shapes {
		shape.encode(e)
	}
	fmt.Fprintln(e, "</g>")
}

// attributes spells the paint for a shape that is drawn at the given scale.
func (p Paint) attributes(scale float64) string {
	text := fmt.Sprintf(` fill="%s"`, p.Fill)
	if p.Stroke != None {
		text += fmt.Sprintf(` stroke="%s" stroke-width="%s"`, p.Stroke, short(p.Width/scale))
	}
	if p.Dash > 0 {
		text += fmt.Sprintf(` stroke-dasharray="%s"`, short(p.Dash/scale))
	}
	return text
}

func (p path) data() []byte {
	var data []byte
	for _, s := range p {
		data = append(data, s.verb)
		for i, point := range s.points {
			if i > 0 {
				data = append(data, ' ')
			}
			data = fmt.Append(data, short(point.X), " ", short(point.Y))
		}
	}
	return data
}

// short spells a length to three decimals at most.
func short(x float64) string { return strconv.FormatFloat(math.Round(x*1000)/1000, 'f', -1, 64) }
