package queensview

import (
	"errors"
	"slices"
	"strconv"

	"example.com/luoshu.git/internal/draw"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/queens"
)

// Limits on a drawn search tree.
const (
	MaxTreeN     = 12
	maxTreeNodes = 600
	// maxCrosses is the most refused cells that still leave a tree readable.
	maxCrosses = 60
)

// errTreeFull is how [SearchTree.Add] says that no more nodes fit.
var errTreeFull = errors.New("queensview: the search tree is full")

// A SearchTree gathers the steps of a tree search, to draw them. The zero value is empty.
type SearchTree struct {
	root treeNode
	// path leads from the root's child to the queen placed last.
	path            []*treeNode
	nodes, refusals int
	// Cut says that the search went on beyond what the tree holds.
	Cut bool
}

type treeNode struct {
	cell     queens.Cell
	children []*treeNode
	// refused says that no queen was put here: the cell was attacked or pruned.
	refused bool
	// fruitful says that a solution lies here or below.
	fruitful bool
	solution queens.Solution
	at       draw.Point
}

// Add takes the next step.
func (t *SearchTree) Add(step queens.Step) error {
	parent := &t.root
	if len(t.path) > 0 {
		parent = t.path[len(t.path)-1]
	}
	switch step.Kind {
	case queens.StepPlace:
		if t.Cut = t.nodes == maxTreeNodes; t.Cut {
			return errTreeFull
		}
		node := &treeNode{cell: step.Cell}
		parent.children, t.path = append(parent.children, node), append(t.path, node)
		t.nodes++
	case queens.StepReject, queens.StepPrune:
		parent.children = append(parent.children, &treeNode{cell: step.Cell, refused: true})
		t.refusals++
	case queens.StepBacktrack:
		t.path = t.path[:max(len(t.path)-1, 0)]
	case queens.StepRestart:
		t.path = nil
	case queens.StepSolution:
		parent.solution = step.Board
		for _, node := range t.path {
			node.fruitful = true
		}
	}
	return nil
}

// The measures of the drawing.
const (
	treeMargin   = 20.0
	treeLabels   = 64.0 // the room for the names of the levels
	treeLevel    = 52.0
	treeMinWidth = 460.0
	nodeRadius   = 10.0
	miniCell     = 9.0
)

// A treeDrawing lays a tree out: leaves side by side, each parent over its children.
type treeDrawing struct {
	Style
	scene   *draw.Scene
	crosses bool
	// byRow says that each level is one row, so that a node need only show its column.
	byRow         bool
	right, bottom float64
	depth         int
}

// TreeScene draws the search tree of a method.
func (s Style) TreeScene(t *SearchTree, method queens.Method) *draw.Scene {
	language := draw.Language(s.Format, s.Lang)
	d := treeDrawing{Style: s, scene: new(draw.Scene), crosses: t.refusals <= maxCrosses, right: treeMargin + treeLabels}
	d.byRow = fillsByRow(&t.root, 0)
	if !d.byRow {
		d.right = treeMargin
	}
	d.layOut(&t.root, 0)
	d.scene.Width, d.scene.Height = max(d.right+treeMargin, treeMinWidth), d.bottom+treeMargin
	for level := 1; d.byRow && level <= d.depth; level++ {
		d.scene.Text(draw.Point{X: treeMargin, Y: levelY(level)}, language.T("trace.tree.row", "Row", level-1+s.First()),
			draw.Font{Size: 12, Color: draw.Muted, Align: draw.Left})
	}
	d.paint(&t.root)
	d.scene.Circle(t.root.at, nodeRadius/2, draw.Paint{Fill: draw.Ink})
	d.scene.Caption = language.Say(d.caption(t, method))
	return d.scene
}

func (d *treeDrawing) caption(t *SearchTree, method queens.Method) i18n.Message {
	caption := i18n.M("trace.tree.caption", "N", d.Board.N, "Method", MethodName(method), "Work", Work(int64(t.nodes), queens.Nodes))
	add := func(sentence i18n.Message) { caption = i18n.M("trace.tree.and", "First", caption, "Second", sentence) }
	if d.byRow {
		add(i18n.M("trace.tree.columns"))
	} else {
		add(i18n.M("trace.tree.cells"))
	}
	if d.crosses && t.refusals > 0 {
		add(i18n.M("trace.tree.crosses"))
	}
	if t.Cut {
		add(i18n.M("trace.tree.cut"))
	}
	return caption
}

func fillsByRow(node *treeNode, row int) bool {
	return !slices.ContainsFunc(node.children, func(child *treeNode) bool {
		return child.cell.Row != row || !fillsByRow(child, row+1)
	})
}

func levelY(level int) float64 { return treeMargin + float64(level)*treeLevel }

func (d *treeDrawing) radius() float64 {
	if d.byRow {
		return nodeRadius
	}
	return 1.7 * nodeRadius
}

func (d *treeDrawing) layOut(node *treeNode, level int) {
	if !d.crosses {
		node.children = slices.DeleteFunc(node.children, func(child *treeNode) bool { return child.refused })
	}
	if d.byRow {
		slices.SortStableFunc(node.children, func(a, b *treeNode) int { return a.cell.Col - b.cell.Col })
	}
	for _, child := range node.children {
		d.layOut(child, level+1)
	}
	node.at.Y = levelY(level)
	d.depth, d.bottom = max(d.depth, level), max(d.bottom, node.at.Y+2*d.radius())
	if len(node.children) > 0 {
		node.at.X = (node.children[0].at.X + node.children[len(node.children)-1].at.X) / 2
		return
	}
	const gap = 4
	width := 2*d.radius() + gap
	if side := miniCell * float64(len(node.solution)); side > 0 {
		width, d.bottom = max(width, side+2*gap), max(d.bottom, node.at.Y+2*d.radius()+side)
	}
	node.at.X, d.right = d.right+width/2, d.right+width
}

func (d *treeDrawing) paint(node *treeNode) {
	for _, child := range node.children {
		edge := draw.Paint{Stroke: draw.Muted, Width: 1}
		switch {
		case child.fruitful:
			edge = draw.Paint{Stroke: draw.Accent, Width: 2.5}
		case child.refused:
			edge = draw.Paint{Stroke: draw.Rule, Width: 1}
		}
		d.scene.Line(edge, node.at, child.at)
		d.paint(child)
		d.paintNode(child)
	}
}

func (d *treeDrawing) paintNode(node *treeNode) {
	label := strconv.Itoa(node.cell.Col + d.First())
	if !d.byRow {
		label = strconv.Itoa(node.cell.Row+d.First()) + "," + label
	}
	disc, font := draw.Paint{Fill: draw.Paper, Stroke: draw.Ink, Width: 1}, draw.Font{Size: 11, Color: draw.Ink}
	switch {
	case node.fruitful:
		disc, font.Color, font.Bold = draw.Paint{Fill: draw.Accent}, draw.Paper, true
	case node.refused:
		disc, font.Color = draw.Paint{Fill: draw.Paper}, draw.Muted
	}
	d.scene.Circle(node.at, d.radius(), disc)
	d.scene.Text(node.at, label, font)
	under := draw.Point{X: node.at.X, Y: node.at.Y + d.radius() + 4}
	if node.refused {
		d.scene.Text(under, "×", draw.Font{Size: 14, Color: draw.Alert, Bold: true})
	}
	if node.solution != nil {
		d.paintSolution(under, node.solution)
	}
}

// paintSolution hangs a small board from a point.
func (d *treeDrawing) paintSolution(top draw.Point, solution queens.Solution) {
	side := miniCell * float64(len(solution))
	corner := draw.Point{X: top.X - side/2, Y: top.Y}
	d.scene.Rect(corner, side, side, draw.Paint{Fill: draw.Light})
	for row, queen := range solution {
		y := corner.Y + float64(row)*miniCell
		for col := 1 - row%2; col < len(solution); col += 2 {
			d.scene.Rect(draw.Point{X: corner.X + float64(col)*miniCell, Y: y}, miniCell, miniCell, draw.Paint{Fill: draw.Dark})
		}
		centre := draw.Point{X: corner.X + (float64(queen)+0.5)*miniCell, Y: y + miniCell/2}
		d.scene.Circle(centre, miniCell/3, draw.Paint{Fill: draw.Ink})
	}
	d.scene.Rect(corner, side, side, draw.Paint{Stroke: draw.Ink, Width: 1})
}
