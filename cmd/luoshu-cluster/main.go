// Command luoshu-cluster runs one N-Queens count on many machines, through
// Temporal. It stands apart from luoshu, which would grow by the whole SDK.
package main

import (
	"os"

	"example.com/luoshu.git/internal/cli/clustercmd"
)

func main() { os.Exit(clustercmd.Main()) }
