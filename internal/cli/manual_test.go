package cli

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/rogpeppe/go-internal/txtar"
	"github.com/spf13/cobra"

	"example.com/luoshu.git/internal/cli/shell"
	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/testenv"
)

// preamble lets an example run as it is printed. The time limit ends the long
// and the endless ones, with status 3; "no" is an answer too. Anything else is
// a failure, even in the middle of a pipe.
const preamble = `luoshu() {
	limit="--timeout 700ms"
	case " $* " in
	*" serve "*) limit="--timeout 300ms --addr 127.0.0.1:0";;
	*" -o "*) limit="--timeout 3s";; # a later line may read the file
	esac
	command luoshu "$@" $limit
	status=$?
	case $status in 0|1|3) return 0;; esac
	touch failed
	return $status
}
`

// elsewhere matches what cannot run here: the browser and the menu need a
// keyboard, --open starts another program, --lan leaves loopback, and the rest
// need a cluster. Packages tui, web and clustercmd test those.
var elsewhere = regexp.MustCompile(`queens browse|^luoshu *(#|$)|--open( +#|$)|--lan|luoshu-cluster|\*\.journal`)

// runExamples runs command lines one after another in a fresh folder, which has
// the project's examples and the files that a reader is assumed to have.
func runExamples(t *testing.T, lines []string) {
	sh, dir := testenv.Program(t, "sh"), t.TempDir()
	files, err := txtar.ParseFile("testdata/manual/files.txt")
	if err != nil {
		t.Fatal(err)
	}
	if err := txtar.Write(files, dir); err != nil {
		t.Fatal(err)
	}
	if err := os.CopyFS(filepath.Join(dir, "examples"), os.DirFS(filepath.Join(testenv.Root(t), "examples"))); err != nil {
		t.Fatal(err)
	}
	for _, line := range slices.DeleteFunc(lines, elsewhere.MatchString) {
		cmd := exec.CommandContext(t.Context(), sh, "-c", preamble+line+"\ntest $? = 0 && test ! -e failed")
		var stderr strings.Builder
		cmd.Dir, cmd.Stderr = dir, &stderr
		if err := cmd.Run(); err != nil {
			t.Errorf("%s\n%s", line, &stderr)
			os.Remove(filepath.Join(dir, "failed"))
		}
	}
}

func eachCommand(cmd *cobra.Command, visit func(*cobra.Command)) {
	visit(cmd)
	for _, sub := range cmd.Commands() {
		eachCommand(sub, visit)
	}
}

var comment = regexp.MustCompile(`\s+# .*`)

func TestHelpExamplesWork(t *testing.T) {
	examples := map[string][]string{}
	for _, language := range i18n.Languages() {
		eachCommand(newRoot(&shell.App{Language: language}), func(cmd *cobra.Command) {
			if !strings.Contains(cmd.Example, "luoshu") {
				t.Errorf("%s has no example in %s", cmd.CommandPath(), language)
			}
			for line := range strings.Lines(cmd.Example) {
				line = strings.TrimSpace(comment.ReplaceAllString(line, ""))
				if path := cmd.CommandPath(); !slices.Contains(examples[path], line) {
					examples[path] = append(examples[path], line)
				}
			}
		})
	}
	for path, lines := range examples {
		t.Run(path, func(t *testing.T) {
			t.Parallel()
			runExamples(t, lines)
		})
	}
}

var (
	codeBlock = regexp.MustCompile("(?ms)^```(sh|console)\n(.*?)^```")
	ownLine   = regexp.MustCompile(`^(luoshu|echo|printf) `)
)

// commandsOf returns the lines of a page's code blocks that use the command.
func commandsOf(page string) (lines []string) {
	for _, block := range codeBlock.FindAllStringSubmatch(page, -1) {
		for line := range strings.Lines(strings.ReplaceAll(block[2], "\\\n", "")) {
			line, prompted := strings.CutPrefix(strings.TrimSpace(line), "$ ")
			line = strings.Replace(line, "go run ./cmd/luoshu ", "luoshu ", 1)
			if (block[1] == "sh" || prompted) && ownLine.MatchString(line) {
				lines = append(lines, line)
			}
		}
	}
	return lines
}

func pages(t *testing.T) map[string]string {
	texts := map[string]string{}
	for _, pattern := range []string{"*.md", "docs/*.md"} {
		paths, _ := filepath.Glob(filepath.Join(testenv.Root(t), pattern))
		for _, path := range paths {
			text, err := os.ReadFile(path)
			if err != nil {
				t.Fatal(err)
			}
			texts[path] = string(text)
		}
	}
	return texts
}

func TestDocumentedCommandsWork(t *testing.T) {
	total := 0
	for path, text := range pages(t) {
		lines := commandsOf(text)
		total += len(lines)
		t.Run(filepath.Base(path), func(t *testing.T) {
			t.Parallel()
			runExamples(t, lines)
		})
	}
	if total == 0 {
		t.Error("found no command in the docs")
	}
}

func TestDocumentLinksLeadSomewhere(t *testing.T) {
	link := regexp.MustCompile(`\]\(([^)#:]+)(#[^)]*)?\)`)
	for path, text := range pages(t) {
		for _, match := range link.FindAllStringSubmatch(text, -1) {
			if _, err := os.Stat(filepath.Join(filepath.Dir(path), match[1])); err != nil {
				t.Errorf("%s: %v", filepath.Base(path), err)
			}
		}
	}
}
