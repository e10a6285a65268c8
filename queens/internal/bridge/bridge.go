// Package bridge lets package job prepare a board exactly as package queens
// does, without that becoming public API.
package bridge

import "example.com/luoshu.git/queens/internal/units"

// NewGrid prepares a valid queens.Board, a type that cannot be named here
// without an import cycle. Package queens sets it, once, as it is initialised.
var NewGrid func(board any) (*units.Grid, error)
