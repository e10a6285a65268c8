// Command bench times luoshu's headline jobs, each beside a baseline, and prints
// a Markdown table. Run it from the root of the module, on an idle machine:
//
//	go run ./tools/bench -runs 5 -with 'count=./other-counter {n}'
//
// Every round runs each command once, so that a change in the machine's speed
// hits a job and its baseline alike, and a ratio is taken within each round.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
)

type settings struct {
	runs    int
	only    *regexp.Regexp
	sizes   []string
	classic string
	boards  []string
	peers   []peer
}

// A peer is another program to time beside the jobs whose name matches.
type peer struct {
	jobs    *regexp.Regexp
	command string
}

func main() {
	log.SetFlags(0)
	if err := run(parseFlags()); err != nil {
		log.Fatal("bench: ", err)
	}
}

func parseFlags() settings {
	s := settings{only: regexp.MustCompile("")}
	flag.IntVar(&s.runs, "runs", 3, "rounds to take the median of")
	flag.StringVar(&s.classic, "classic", "luoshu queens count {n} --method bitmask --threads 1",
		"the textbook counter that most jobs are measured against")
	sizes := flag.String("sizes", "17", "the board sizes to count, separated by commas")
	flag.Func("only", "time only the jobs that match this `pattern`", func(text string) (err error) {
		s.only, err = regexp.Compile(text)
		return err
	})
	flag.Func("boards", "a file `pattern` of hard boards to decide; repeatable", func(text string) error {
		paths, err := filepath.Glob(text)
		s.boards = append(s.boards, paths...)
		return err
	})
	flag.Func("with", "another program, as `JOBS=COMMAND`, where {n} is the job's size or file; repeatable", func(text string) error {
		pattern, command, _ := strings.Cut(text, "=")
		if strings.TrimSpace(command) == "" {
			return fmt.Errorf("%q has no command after an =", text)
		}
		jobs, err := regexp.Compile(pattern)
		s.peers = append(s.peers, peer{jobs, command})
		return err
	})
	flag.Parse()
	s.runs, s.sizes = max(s.runs, 1), strings.Split(*sizes, ",")
	return s
}

func run(s settings) error {
	folder, err := os.MkdirTemp("", "luoshu-bench")
	if err != nil {
		return err
	}
	defer os.RemoveAll(folder)
	if out, err := exec.Command("go", "build", "-o", folder, "./cmd/luoshu").CombinedOutput(); err != nil {
		return fmt.Errorf("%w: %s", err, out)
	}
	rows := comparisons(slices.DeleteFunc(jobs(s), func(j job) bool { return !s.only.MatchString(j.name) }), s.peers)
	timer := &timer{luoshu: filepath.Join(folder, "luoshu"), samples: map[string][]sample{}}
	for round := range s.runs {
		log.Printf("round %d of %d", round+1, s.runs)
		for _, row := range rows {
			for _, work := range []work{row.job.work, row.baseline} {
				if err := timer.measure(work, round); err != nil {
					return err
				}
			}
		}
	}
	writeTable(os.Stdout, rows, timer.samples)
	return nil
}
