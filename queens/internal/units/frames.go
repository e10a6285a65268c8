package units

import "slices"

// A frame is where the queens of the top, right, bottom and left edges stand,
// read clockwise. Every solution has one (a corner queen serves two edges), and
// the symmetries of the square map frames to frames. So it is enough to search
// the least frame of each orbit, which is an eighth of the work.
//
// The choice and the order of frames are part of the journal format: see [FormatVersion].
type frame [4]uint8

func (f frame) turned() frame { return frame{f[1], f[2], f[3], f[0]} }

func (f frame) mirrored(n int) frame {
	last := uint8(n - 1)
	return frame{last - f[0], last - f[3], last - f[2], last - f[1]}
}

func (f frame) less(other frame) bool { return slices.Compare(f[:], other[:]) < 0 }

func (f frame) images(n int) (images [8]frame) {
	images[0], images[4] = f, f.mirrored(n)
	for i := range 3 {
		images[i+1], images[i+5] = images[i].turned(), images[i+4].turned()
	}
	return images
}

// topColumns returns the top row's column in each distinct image of the frame.
func (f frame) topColumns(n int) []int {
	images := f.images(n)
	columns := make([]int, 0, len(images))
	for i, image := range images {
		if !slices.Contains(images[:i], image) {
			columns = append(columns, int(image[0]))
		}
	}
	return columns
}

func (g *Grid) placeFrame(p *Position, f frame) bool {
	last := g.n - 1
	return g.Place(p, 0, int(f[0])) && g.Place(p, int(f[1]), last) &&
		g.Place(p, last, last-int(f[2])) && g.Place(p, last-int(f[3]), 0)
}

// leastFrames returns, in order, the least frame of each orbit whose queens are at peace.
func (g *Grid) leastFrames() []frame {
	var frames []frame
	n := uint8(g.n)
	for top := range (n + 1) / 2 {
		// In a least frame no queen is nearer to a corner than the top one.
		for right := top; right < n-top; right++ {
			for bottom := top; bottom < n-top; bottom++ {
				for left := top; left < n-top; left++ {
					if f := (frame{top, right, bottom, left}); g.isLeastAndLegal(f) {
						frames = append(frames, f)
					}
				}
			}
		}
	}
	return frames
}

func (g *Grid) isLeastAndLegal(f frame) bool {
	for _, image := range f.images(g.n) {
		if image.less(f) {
			return false
		}
	}
	p := g.start
	return g.placeFrame(&p, f)
}
