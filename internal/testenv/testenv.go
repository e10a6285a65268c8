// Package testenv finds what some tests need from outside the module. A test
// skips without it, but fails when CI is set, so that CI cannot pass by skipping.
package testenv

import (
	"flag"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"
)

// Missing ends a test that lacks what it needs.
func Missing(t testing.TB, what string) {
	t.Helper()
	if os.Getenv("CI") != "" {
		t.Fatalf("CI must provide %s", what)
	}
	t.Skipf("needs %s", what)
}

// Root returns the module's folder.
func Root(t testing.TB) string {
	t.Helper()
	dir, err := os.Getwd()
	if err != nil {
		t.Fatal(err)
	}
	for ; dir != filepath.Dir(dir); dir = filepath.Dir(dir) {
		if _, err := os.Stat(filepath.Join(dir, "go.mod")); err == nil {
			return dir
		}
	}
	t.Fatal("the test is not running inside the module")
	return ""
}

// Data returns the path of a file or folder of the reference data, which lies
// beside the checkout in ../shared/data.
func Data(t testing.TB, name string) string {
	t.Helper()
	dir := filepath.Join(Root(t), "..", "shared", "data")
	if _, err := os.Stat(dir); err != nil {
		Missing(t, "the reference data in ../shared/data")
	}
	return filepath.Join(dir, filepath.FromSlash(name))
}

// Table reads a tab-separated file of the reference data. Each row maps the
// header's names to its cells.
func Table(t testing.TB, name string) []map[string]string {
	t.Helper()
	content, err := os.ReadFile(Data(t, name))
	if err != nil {
		t.Fatal(err)
	}
	lines := strings.Split(strings.TrimRight(string(content), "\n"), "\n")
	if len(lines) < 2 {
		t.Fatalf("%s has no rows", name)
	}
	header := strings.Split(lines[0], "\t")
	var rows []map[string]string
	for _, line := range lines[1:] {
		row := map[string]string{}
		for i, cell := range strings.SplitN(line, "\t", len(header)) {
			row[header[i]] = cell
		}
		rows = append(rows, row)
	}
	return rows
}

// Program returns the path of the first of the named programs that is on PATH.
func Program(t testing.TB, names ...string) string {
	t.Helper()
	for _, name := range names {
		if path, err := exec.LookPath(name); err == nil {
			return path
		}
	}
	Missing(t, strings.Join(names, " or ")+" on PATH")
	return ""
}

// Long skips a test that takes minutes, unless LUOSHU_LONG is set, as it is in CI.
func Long(t testing.TB) {
	t.Helper()
	if os.Getenv("LUOSHU_LONG") == "" {
		t.Skip("takes long; set LUOSHU_LONG=1 to run it")
	}
}

// RunSeeded is a TestMain that makes rapid's property tests the same on every
// run, unless -rapid.seed says otherwise.
func RunSeeded(m *testing.M) {
	if err := flag.Set("rapid.seed", "1"); err != nil {
		panic(err)
	}
	os.Exit(m.Run())
}
