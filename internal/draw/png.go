package draw

import (
	"bufio"
	"image"
	"image/png"
	"math"
	"strings"

	"golang.org/x/image/font"
	"golang.org/x/image/font/gofont/gobold"
	"golang.org/x/image/font/gofont/goregular"
	"golang.org/x/image/font/opentype"
	"golang.org/x/image/math/fixed"
	"golang.org/x/image/vector"

	"example.com/luoshu.git/internal/i18n"
)

const (
	pngScale  = 3          // pixels to a unit of the scene: sharp on a slide and in print
	maxPixels = 24_000_000 // a larger scene gets a smaller scale
)

func writePNG(w *bufio.Writer, d Document, _ i18n.Language) error {
	return png.Encode(w, rasterize(d.scene()))
}

func rasterize(s *Scene) *image.RGBA {
	scale := min(pngScale, math.Sqrt(maxPixels/(s.Width*s.Height)))
	c := &canvas{
		image: image.NewRGBA(image.Rect(0, 0, int(s.Width*scale), int(s.Height*scale))),
		scale: scale,
		faces: map[Font]font.Face{},
	}
	for i := range c.image.Pix {
		c.image.Pix[i] = 0xFF // Paper
	}
	inset{scene: s}.paint(c)
	return c.image
}

// A canvas is an image that shapes paint themselves on.
type canvas struct {
	image  *image.RGBA
	origin Point   // of the scene being painted, in pixels
	scale  float64 // pixels to a unit
	raster vector.Rasterizer
	faces  map[Font]font.Face
}

func (o outline) paint(c *canvas) {
	runs := o.path.flatten()
	if o.with.Fill != None {
		for _, run := range runs {
			c.fill([][]Point{run}, o.with.Fill)
		}
	}
	if o.with.Stroke != None {
		for _, run := range runs {
			for _, dash := range dashes(run, o.with.Dash) {
				c.fill(stroke(dash, o.with.Width), o.with.Stroke)
			}
		}
	}
}

func (s circle) paint(c *canvas) { outline{path{}.circle(s.centre, s.radius), s.with}.paint(c) }

func (q queen) paint(c *canvas) {
	scale := q.size / queenBox
	q.with.Width /= scale
	q.with.Dash /= scale
	c.within(q.centre, scale, outline{queenPath(), q.with})
}

func (i inset) paint(c *canvas) { c.within(i.corner, 1, i.scene.shapes...) }

func (l label) paint(c *canvas) {
	face := c.face(l.font)
	if strings.ContainsFunc(l.text, func(r rune) bool { _, ok := face.GlyphAdvance(r); return !ok }) {
		return // a row of empty boxes would be worse
	}
	start := c.pixel(l.start)
	pen := font.Drawer{Dst: c.image, Src: image.NewUniform(l.font.Color.rgba()), Face: face}
	pen.Dot = fixed.Point26_6{X: fixed.Int26_6(start.X * 64), Y: fixed.Int26_6(start.Y * 64)}
	switch l.font.Align {
	case Center:
		pen.Dot.X -= pen.MeasureString(l.text) / 2
	case Right:
		pen.Dot.X -= pen.MeasureString(l.text)
	}
	pen.DrawString(l.text)
}

// within paints shapes that are measured from another origin, at another scale.
func (c *canvas) within(origin Point, scale float64, shapes ...shape) {
	outerOrigin, outerScale := c.origin, c.scale
	c.origin, c.scale = c.pixel(origin), c.scale*scale
	for _, shape := range shapes {
		shape.paint(c)
	}
	c.origin, c.scale = outerOrigin, outerScale
}

func (c *canvas) pixel(p Point) Point { return c.origin.plus(p.times(c.scale)) }

// fill paints the union of the polygons. It rasterizes only the box round
// them, so a small shape on a large picture is cheap.
func (c *canvas) fill(polygons [][]Point, color Color) {
	var box image.Rectangle
	for _, polygon := range polygons {
		for _, p := range polygon {
			p = c.pixel(p)
			box = box.Union(image.Rect(int(p.X), int(p.Y), int(p.X)+1, int(p.Y)+1))
		}
	}
	if box = box.Intersect(c.image.Rect); box.Empty() {
		return
	}
	c.raster.Reset(box.Dx(), box.Dy())
	for _, polygon := range polygons {
		step := c.raster.MoveTo
		for _, p := range polygon {
			p = c.pixel(p)
			step(float32(p.X-float64(box.Min.X)), float32(p.Y-float64(box.Min.Y)))
			step = c.raster.LineTo
		}
		c.raster.ClosePath()
	}
	c.raster.Draw(c.image, box, image.NewUniform(color.rgba()), image.Point{})
}

func (c *canvas) face(f Font) font.Face {
	key := Font{Size: f.Size * c.scale, Bold: f.Bold}
	if c.faces[key] == nil {
		file := goregular.TTF
		if f.Bold {
			file = gobold.TTF
		}
		typeface, _ := opentype.Parse(file) // built in, and set by the tests
		c.faces[key], _ = opentype.NewFace(typeface, &opentype.FaceOptions{Size: key.Size, DPI: 72})
	}
	return c.faces[key]
}
