package draw

import (
	"fmt"
	"image/color"
)

// A Color is 0xAARRGGBB, either opaque or [None].
type Color uint32

// The palette. page.css repeats some of it.
const (
	None   Color = 0
	Paper  Color = 0xFFFFFFFF
	Ink    Color = 0xFF1F2A37 // queens, numbers, frames
	Muted  Color = 0xFF5F6B7A // coordinates, notes
	Rule   Color = 0xFFC3CAD2 // thin lines
	Pencil Color = 0xFF8C96A1 // thin lines round cells to write in
	Light  Color = 0xFFF7F5EF // light cells
	Dark   Color = 0xFFC2D0D9 // dark cells
	Accent Color = 0xFF1D5C9E // sums, answers
	Alert  Color = 0xFFB92D22 // whatever is wrong
	Glow   Color = 0xFFFCE3A1 // highlighted cells
)

// Series returns the i-th of eight strong colours for lines and marks, repeating.
func Series(i int) Color {
	colors := [...]Color{Accent, 0xFFD9730D, 0xFF1B8A6B, Alert, 0xFF7B52AB, 0xFF8A6A3B, 0xFFC2549A, Muted}
	return colors[uint(i)%uint(len(colors))]
}

// Tint returns the i-th of sixteen pale colours for areas under Ink, repeating.
func Tint(i int) Color {
	colors := [...]Color{
		0xFFA9CBEF, 0xFFFBCB9A, 0xFFB7DFAE, 0xFFD2BDE8, 0xFFF6EA9C, 0xFFF4ABA4, 0xFFE4E5E7, 0xFF9FD9D3,
		0xFFF6CFE3, 0xFFCFBFA5, 0xFFDCEBFA, 0xFFCBD48A, 0xFFAEB4DE, 0xFFFDEBD7, 0xFFB4BFC4, 0xFFDDF5E3,
	}
	return colors[uint(i)%uint(len(colors))]
}

// String returns the colour as CSS and SVG spell it.
func (c Color) String() string {
	if c == None {
		return "none"
	}
	return fmt.Sprintf("#%06x", uint32(c)&0xFFFFFF)
}

func (c Color) rgba() color.RGBA {
	return color.RGBA{R: uint8(c >> 16), G: uint8(c >> 8), B: uint8(c), A: uint8(c >> 24)}
}
