package job

import (
	"bufio"
	"bytes"
	"fmt"
	"hash/crc32"
	"io"
	"strconv"
	"strings"

	"example.com/luoshu.git/queens"
)

// A journal is lines of text, each ending in a checksum:
//
//	luoshu-journal 1 {"n":8,"rule":"standard","units":"60"} CHECKSUM
//	shard 1/4 CHECKSUM
//	unit 0 8 avx2 CHECKSUM
//
// The checksum of every later line goes on from the first line's, so a record
// that has strayed in from another problem is never taken.

const (
	byteOrderMark = "\uFEFF"
	// maxLine leaves room to describe a board with millions of blocked cells.
	maxLine = 1 << 28
)

func checksum(from uint32, text string) uint32 {
	return crc32.Update(from, crc32.IEEETable, []byte(text))
}

func seal(from uint32, text string) string {
	return fmt.Sprintf("%s %08x\n", text, checksum(from, text))
}

// unseal returns a line without its checksum, and whether that is right.
func unseal(from uint32, line string) (text string, intact bool) {
	gap := strings.LastIndexByte(line, ' ')
	if gap < 0 || len(line)-gap-1 != 2*crc32.Size {
		return line, false
	}
	sum, err := strconv.ParseUint(line[gap+1:], 16, 32)
	return line[:gap], err == nil && uint32(sum) == checksum(from, line[:gap])
}

func shardText(s Shard) string { return fmt.Sprintf("shard %d/%d", s.Index+1, s.Of) }

func parseShard(text string) (s Shard, ok bool) {
	_, err := fmt.Sscanf(text, "shard %d/%d", &s.Index, &s.Of)
	s.Index--
	return s, err == nil && s.valid()
}

func recordText(r Record) string { return fmt.Sprintf("unit %d %d %s", r.Unit, r.Count, r.Kernel) }

func parseRecord(text string) (Record, bool) {
	fields := strings.Split(text, " ")
	if len(fields) != 4 || fields[0] != "unit" {
		return Record{}, false
	}
	unit, unitErr := strconv.ParseUint(fields[1], 10, 64)
	count, countErr := strconv.ParseUint(fields[2], 10, 64)
	return Record{Unit: unit, Count: count, Kernel: queens.Kernel(fields[3])}, unitErr == nil && countErr == nil
}

// scanLines returns a scanner whose lines keep their endings, so that a torn one
// shows. It looks at the start first, so as not to read far into some other file.
func scanLines(r io.Reader) (*bufio.Scanner, error) {
	buffered := bufio.NewReader(r)
	start, err := buffered.Peek(len(byteOrderMark + magic))
	if err != nil && err != io.EOF {
		return nil, err
	}
	text := strings.TrimPrefix(string(start), byteOrderMark)
	if !strings.HasPrefix(text, magic) && !strings.HasPrefix(magic, string(start)) {
		return nil, ErrNotJournal
	}
	scanner := bufio.NewScanner(buffered)
	scanner.Buffer(nil, maxLine)
	scanner.Split(splitAfterLine)
	return scanner, nil
}

func splitAfterLine(data []byte, atEnd bool) (int, []byte, error) {
	end := bytes.IndexAny(data, "\r\n") + 1
	switch {
	case end == 0 || end == len(data) && data[end-1] == '\r':
		if !atEnd || len(data) == 0 {
			return 0, nil, nil
		}
		end = len(data)
	case data[end-1] == '\r' && data[end] == '\n':
		end++
	}
	return end, data[:end], nil
}

func isWhole(line string) bool { return strings.HasSuffix(line, "\n") || strings.HasSuffix(line, "\r") }

// tidy removes what an editor or a transfer may have added around a line.
func tidy(line string) string { return strings.Trim(line, byteOrderMark+" \t\r\n") }
