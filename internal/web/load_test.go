package web_test

import (
	"context"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"os"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"example.com/luoshu.git/internal/testenv"
	"example.com/luoshu.git/internal/web"
)

// A lesson is what a class asks of one server.
type lesson struct {
	t     *testing.T
	site  string
	files []string

	mutex sync.Mutex
	waits map[string][]time.Duration // by the kind of request
}

// TestClassroom has 50 students go through the page at once, with no pause
// between requests, several times over. It requires no errors and flat memory.
// The times are only logged.
func TestClassroom(t *testing.T) {
	testenv.Long(t)
	const students, rounds = 50, 4
	server := httptest.NewServer(web.New(web.Options{}))
	defer server.Close()
	l := &lesson{t: t, site: server.URL, files: pageFiles(t), waits: map[string][]time.Duration{}}

	var heaps []uint64
	for round := range rounds {
		began := time.Now()
		var class sync.WaitGroup
		for student := range students {
			class.Go(func() { l.attend(round*students + student) })
		}
		class.Wait()
		took := time.Since(began)

		var memory runtime.MemStats
		runtime.GC()
		runtime.GC() // the second empties the sync.Pools
		runtime.ReadMemStats(&memory)
		heaps = append(heaps, memory.HeapAlloc)
		t.Logf("round %d: %.1f s, live heap %.1f MB, %d MB from the system", round+1, took.Seconds(), float64(memory.HeapAlloc)/1e6, memory.Sys/1e6)
	}
	if growth := int64(slices.Max(heaps) - heaps[0]); growth > 2<<20 {
		t.Errorf("the live heap grew by %d bytes", growth)
	}
	for kind, waits := range l.waits {
		slices.Sort(waits)
		at := func(percent int) time.Duration { return waits[(len(waits)-1)*percent/100].Round(time.Millisecond) }
		t.Logf("%d %s requests: median %v, 95%% %v, slowest %v", len(waits), kind, at(50), at(95), at(100))
	}
}

func pageFiles(t *testing.T) (files []string) {
	err := fs.WalkDir(os.DirFS("page"), ".", func(path string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() {
			files = append(files, "/"+path)
		}
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	return files
}

func (l *lesson) attend(student int) {
	client := &http.Client{Transport: new(http.Transport)}
	defer client.CloseIdleConnections()
	for _, file := range l.files {
		l.visit(client, "file", file, "")
	}
	if student%10 == 0 {
		l.visit(client, "heavy", fmt.Sprint("/api/queens/list?n=16&from=", 3_000_000+1000*student), "")
	}
	if student%5 == 1 {
		l.visit(client, "heavy", fmt.Sprint("/api/queens/show?n=8&format=png&number=", 1+student%92), "")
	}
	if student%10 == 5 {
		l.leaveEarly(client, "/api/queens/compare?n=20&task=all")
	}
	for _, target := range []string{
		"about", "messages?lang=zh", "queens/count?n=12",
		fmt.Sprint("queens/list?n=12&from=", 1+50*student),
		fmt.Sprint("queens/show?n=8&format=svg&number=", 1+student%92),
		"queens/trace?n=8&lang=zh",
		fmt.Sprint("queens/trace?n=12&method=genetic&seed=", student),
		fmt.Sprint("queens/compare?n=8&seed=", student),
		fmt.Sprint("queens/count?n=10&queen=1,", 1+student%10),
		fmt.Sprint("queens/hint?n=10&queen=1,", 1+student%10),
		fmt.Sprint("queens/puzzle?n=7&seed=", student),
		fmt.Sprint("magic/explain?n=", 3+student%10),
		fmt.Sprint("magic/puzzle?n=4&count=6&format=html&seed=", student),
	} {
		l.visit(client, "ordinary", "/api/"+target, "")
	}
	l.visit(client, "ordinary", "/api/check", "1 5 8 6 3 7 4 2")
}

func (l *lesson) visit(client *http.Client, kind, target, body string) {
	method := http.MethodGet
	if body != "" {
		method = http.MethodPost
	}
	request, _ := http.NewRequest(method, l.site+target, strings.NewReader(body))
	began := time.Now()
	if err := fetch(client, request); err != nil {
		l.t.Error(err)
	}
	waited := time.Since(began)
	l.mutex.Lock()
	defer l.mutex.Unlock()
	l.waits[kind] = append(l.waits[kind], waited)
}

func (l *lesson) leaveEarly(client *http.Client, target string) {
	ctx, cancel := context.WithTimeout(l.t.Context(), 300*time.Millisecond)
	defer cancel()
	request, _ := http.NewRequestWithContext(ctx, http.MethodGet, l.site+target, nil)
	if err := fetch(client, request); !errors.Is(err, context.DeadlineExceeded) {
		l.t.Errorf("%s should have been left, but ended with %v", target, err)
	}
}

// fetch sends a request over the network, and fails unless all of a 200 comes back.
func fetch(client *http.Client, request *http.Request) error {
	reply, err := client.Do(request)
	if err != nil {
		return err
	}
	defer reply.Body.Close()
	if _, err := io.Copy(io.Discard, reply.Body); err != nil || reply.StatusCode == http.StatusOK {
		return err
	}
	return fmt.Errorf("%s: %s", request.URL, reply.Status)
}
