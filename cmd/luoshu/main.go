// Command luoshu solves, counts, checks and draws N-Queens boards and magic squares.
package main

import (
	"os"

	"example.com/luoshu.git/internal/cli"
)

func main() { os.Exit(cli.Main()) }
