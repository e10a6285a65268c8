package draw

import "math"

// A column stacks a document's texts and figures into one scene.
type column struct{ Scene }

const margin = 16

// scene lays the document out as one picture.
func (d Document) scene() *Scene {
	c := column{Scene{Caption: d.Title, Width: 2 * margin, Height: margin}}
	if figures := d.figures(); c.Caption == "" && len(figures) == 1 {
		c.Caption = figures[0].caption()
	}
	note := Font{Size: 14, Color: Muted}
	c.lines(Font{Size: 24, Color: Ink, Bold: true}, d.Title)
	c.lines(note, d.Notes...)
	for _, section := range d.Sections {
		c.lines(Font{Size: 18, Color: Ink, Bold: true}, section.Heading)
		c.lines(note, section.Notes...)
		c.grid(section)
	}
	c.lines(note, d.Footer)
	c.Height += margin
	return &c.Scene
}

func (c *column) lines(font Font, lines ...string) {
	font.Align = Left
	for _, line := range lines {
		if line != "" {
			c.Text(Point{margin, c.Height + 0.8*font.Size}, line, font)
			c.Width = max(c.Width, font.Width(line)+2*margin)
			c.Height += 1.8 * font.Size
		}
	}
}

// grid sets the figures in rows, each over its caption.
func (c *column) grid(section Section) {
	const gap, captionHeight = 20, 26
	font := Font{Size: 16, Color: Ink}
	scenes := make([]*Scene, len(section.Figures))
	width := 0.0
	for i, figure := range section.Figures {
		scenes[i] = figure.(pictorial).Scene()
		width = max(width, scenes[i].Width, font.Width(scenes[i].Caption))
	}
	columns := section.Columns
	if columns <= 0 {
		columns = int(math.Ceil(math.Sqrt(float64(len(scenes)))))
	}
	top := c.Height
	for i, s := range scenes {
		if i > 0 && i%columns == 0 {
			top = c.Height + gap
		}
		left := margin + float64(i%columns)*(width+gap)
		c.Place(Point{left + math.Round((width-s.Width)/2), top}, s)
		bottom := top + s.Height
		if s.Caption != "" {
			c.Text(Point{left + width/2, bottom + captionHeight/2}, s.Caption, font)
			bottom += captionHeight
		}
		c.Width, c.Height = max(c.Width, left+width+margin), max(c.Height, bottom)
	}
}
