package notation

import (
	"bytes"
	"io"
	"io/fs"
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"
	utf16 "golang.org/x/text/encoding/unicode"

	"example.com/luoshu.git/internal/i18n"
)

// MaxBytes is the most that is read. Ten million queens take 79 MB, a square
// of order 3,000 takes 71 MB, and the listing for 15 queens 107 MB.
const MaxBytes = 256 << 20

// Decode reads r as text in UTF-8, UTF-16, GBK or Windows-1252, with or
// without a byte order mark, and returns it in UTF-8 with LF line ends.
func Decode(r io.Reader) (string, error) {
	raw, err := readLimited(r)
	if err != nil {
		return "", err
	}
	return decode(raw)
}

func readLimited(r io.Reader) (string, error) {
	tooLarge := i18n.M("read.tooLarge", "Limit", MaxBytes>>20)
	var raw strings.Builder
	if file, ok := r.(interface{ Stat() (fs.FileInfo, error) }); ok {
		if info, err := file.Stat(); err == nil && info.Mode().IsRegular() {
			if info.Size() > MaxBytes {
				return "", tooLarge
			}
			raw.Grow(int(info.Size()))
		}
	}
	if _, err := io.Copy(&raw, io.LimitReader(r, MaxBytes+1)); err != nil {
		return "", i18n.M("read.failed", "Cause", err.Error())
	}
	if raw.Len() > MaxBytes {
		return "", tooLarge
	}
	return raw.String(), nil
}

func decode(raw string) (string, error) {
	if strings.HasPrefix(raw, "\xd0\xcf\x11\xe0") {
		return "", i18n.M("read.oldWorkbook")
	}
	text := raw
	if wide := wideEncoding(raw); wide != nil {
		text = convert(wide, raw)
	} else if !utf8.ValidString(raw) {
		text = convert(simplifiedchinese.GB18030, raw)
		if strings.ContainsRune(text, unicode.ReplacementChar) || looksWestern(raw) {
			text = convert(charmap.Windows1252, raw)
		}
	}
	if strings.ContainsRune(text, 0) || strings.HasPrefix(text, "%PDF-") {
		return "", i18n.M("read.notText")
	}
	return unifyLineEnds(strings.TrimPrefix(text, "\ufeff")), nil
}

func convert(from encoding.Encoding, raw string) string {
	text, _ := from.NewDecoder().String(raw) // these decoders replace what they cannot read
	return text
}

// wideEncoding recognises UTF-16 by its mark, or by the zero byte that comes
// with every ASCII character.
func wideEncoding(raw string) encoding.Encoding {
	head := []byte(raw[:min(len(raw), 4096)])
	var zeros [2]int
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch {
	case bytes.HasPrefix(head, []byte{0xff, 0xfe}), zeros[1] > len(head)/16+4*zeros[0]:
		return utf16.UTF16(utf16.LittleEndian, utf16.UseBOM)
	case bytes.HasPrefix(head, []byte{0xfe, 0xff}), zeros[0] > len(head)/16+4*zeros[1]:
		return utf16.UTF16(utf16.BigEndian, utf16.UseBOM)
	}
	return nil
}

// looksWestern reports whether most bytes above ASCII stand alone, as accents
// do. In GBK the common characters are two such bytes.
func looksWestern(raw string) bool {
	alone, paired := 0, 0
	for i := 0; i < len(raw); i++ {
		switch {
		case raw[i] < utf8.RuneSelf:
		case i+1 < len(raw) && raw[i+1] >= utf8.RuneSelf:
			paired++
			i++
		default:
			alone++
		}
	}
	return alone > paired
}
