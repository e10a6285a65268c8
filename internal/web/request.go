package web

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strconv"
	"strings"
	"time"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/notation"
	"example.com/luoshu.git/internal/view"
	"example.com/luoshu.git/queens"
)

// A request is what an endpoint is asked. Its methods parse one parameter each
// and keep the first fault in err, so that an endpoint checks once, after all.
type request struct {
	query url.Values
	body  []byte
	lang  i18n.Language
	err   error
}

// readRequest reads the body, and refuses parameters other than the known ones.
func (s *Server) readRequest(w http.ResponseWriter, r *http.Request, known []string) (request, error) {
	query, err := url.ParseQuery(r.URL.RawQuery)
	if err != nil {
		return request{}, i18n.M("serve.error.query")
	}
	for name := range query {
		if !slices.Contains(known, name) {
			return request{}, i18n.M("serve.error.parameter", "Name", quote(name), "Names", known)
		}
	}
	parsed := request{query: query}
	parsed.lang = choice(&parsed, "lang", s.options.Language, i18n.Languages())
	parsed.body, err = readBody(w, r)
	return parsed, cmp.Or(parsed.err, err)
}

func readBody(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	if r.Method != http.MethodPost {
		return nil, nil
	}
	// These fail only where there is no connection to wait for.
	connection := http.NewResponseController(w)
	_ = connection.SetReadDeadline(time.Now().Add(transferTime))
	body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, refusal{http.StatusRequestEntityTooLarge, i18n.M("serve.error.tooLarge", "Limit", maxBodyBytes>>20)}
	}
	switch {
	case errors.Is(err, os.ErrDeadlineExceeded):
		return nil, refusal{http.StatusRequestTimeout, i18n.M("serve.error.cutOff")}
	case err != nil:
		return nil, i18n.M("serve.error.cutOff")
	case http.DetectContentType(body) == "application/zip": // a workbook unpacks to far more than the limit
		return nil, refusal{http.StatusUnsupportedMediaType, i18n.M("serve.error.workbook")}
	}
	_ = connection.SetReadDeadline(time.Time{})
	return body, nil
}

func (r *request) fail(fault i18n.Message) {
	if r.err == nil {
		r.err = fault
	}
}

// required returns a whole number that must be given.
func (r *request) required(name string, least, most int) int {
	text := r.query.Get(name)
	value, ok := notation.Int64(text)
	if !ok || value < int64(least) || value > int64(most) {
		r.fail(i18n.M("shell.range", "What", name, "Min", least, "Max", most, "Text", quote(text)))
		return least
	}
	return int(value)
}

// number returns a whole number that may be left out.
func (r *request) number(name string, fallback, least, most int) int {
	if !r.query.Has(name) {
		return fallback
	}
	return r.required(name, least, most)
}

func (r *request) seed() uint64 { return uint64(r.number("seed", 1, 0, maxSeed)) }

// chance returns a probability.
func (r *request) chance(name string, fallback float64) float64 {
	if !r.query.Has(name) {
		return fallback
	}
	text := r.query.Get(name)
	value, err := strconv.ParseFloat(text, 64)
	if err == nil && value >= 0 && value <= 1 {
		return value
	}
	r.fail(i18n.M("serve.error.chance", "Name", name, "Text", quote(text)))
	return fallback
}

func (r *request) flag(name string) bool {
	return choice(r, name, "false", []string{"true", "false"}) == "true"
}

// choice returns one of some names.
func choice[T ~string](r *request, name string, fallback T, choices []T) T {
	return append(choicesOf(r, name, choices), fallback)[0]
}

// choicesOf returns each different value of a parameter that may be repeated.
func choicesOf[T ~string](r *request, name string, choices []T) (chosen []T) {
	for _, text := range r.query[name] {
		if !slices.Contains(choices, T(text)) {
			r.fail(i18n.M("serve.error.choice", "Name", name, "Text", quote(text), "Names", view.Names(choices)))
		} else if !slices.Contains(chosen, T(text)) {
			chosen = append(chosen, T(text))
		}
	}
	return chosen
}

// positions parses numbers from 1 to n between commas, and counts them from 0.
func positions(text string, n int) (all []int, ok bool) {
	for field := range strings.SplitSeq(text, ",") {
		position, err := strconv.Atoi(field)
		if err != nil || position < 1 || position > n {
			return nil, false
		}
		all = append(all, position-1)
	}
	return all, true
}

// cells returns each ROW,COLUMN of a parameter that may be repeated.
func (r *request) cells(name string, n int) (cells []queens.Cell) {
	for _, text := range r.query[name] {
		pair, ok := positions(text, n)
		if !ok || len(pair) != 2 {
			r.fail(i18n.M("serve.error.cell", "Name", name, "N", n, "Text", quote(text)))
			return nil
		}
		if cell := (queens.Cell{Row: pair[0], Col: pair[1]}); !slices.Contains(cells, cell) {
			cells = append(cells, cell)
		}
	}
	return cells
}

// decode reads the body as JSON.
func (r *request) decode(target any) {
	if err := json.Unmarshal(r.body, target); err != nil {
		r.fail(i18n.M("serve.error.json", "Cause", err.Error()))
	}
}

func (r *request) text() io.Reader { return bytes.NewReader(r.body) }

// say words messages in the request's language.
func (r *request) say(messages []i18n.Message) []string {
	sentences := make([]string, len(messages))
	for i, m := range messages {
		sentences[i] = r.lang.Say(m)
	}
	return sentences
}

// quote shows the start of what was sent, in an error.
func quote(text string) string { return fmt.Sprintf("%.60q", text) }
