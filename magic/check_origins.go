package magic

// An Origin says how to get a square from this package: [Make] it with the
// Method or the Kind, mirror it left to right if Mirrored, and then give it
// Turns quarter turns clockwise.
type Origin struct {
	Method   Method
	Kind     Kind
	Mirrored bool
	Turns    int
}

// originsOf compares a magic square with each construction of its order.
func originsOf(s Square) []Origin {
	n := len(s)
	var origins []Origin
	try := func(origin Origin, fill filler) {
		for orientation := range 8 {
			origin.Mirrored, origin.Turns = orientation >= 4, orientation%4
			if origin.gives(s, fill) {
				origins = append(origins, origin)
				return
			}
		}
	}
	for _, c := range methods {
		if c.fits(n) {
			try(Origin{Method: c.method}, c.build(n))
		}
	}
	for _, f := range kinds {
		if f.has(n) {
			try(Origin{Kind: f.kind}, f.build(n))
		}
	}
	return origins
}

// gives stops at the first difference, so a wrong guess costs about one row.
func (o Origin) gives(s Square, fill filler) bool {
	n := len(s)
	row := make([]int64, n)
	for r := range n {
		fill(r, row)
		for c, value := range row {
			if to := o.move(Cell{r, c}, n); s[to.Row][to.Col] != value {
				return false
			}
		}
	}
	return true
}

// move returns where the mirroring and the turns take a cell.
func (o Origin) move(c Cell, n int) Cell {
	if o.Mirrored {
		c.Col = n - 1 - c.Col
	}
	for range o.Turns {
		c = Cell{c.Col, n - 1 - c.Row}
	}
	return c
}
