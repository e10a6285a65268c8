package magicview

import (
	"bufio"
	"strings"
	"unicode"

	"github.com/mattn/go-runewidth"

	"example.com/luoshu.git/internal/i18n"
)

// columnsOf measures text the same way in every locale.
var columnsOf = (&runewidth.Condition{StrictEmojiNeutral: true}).StringWidth

// writeSentences starts a line for each sentence, and wraps it to width unless that is 0.
func writeSentences(out *bufio.Writer, lang i18n.Language, width int, sentences ...i18n.Message) {
	for _, sentence := range sentences {
		for line := range strings.SplitSeq(lang.Say(sentence), "\n") {
			for width > 0 && columnsOf(line) > width {
				at := lastBreak(line, width)
				if at == 0 {
					break
				}
				out.WriteString(strings.TrimRight(line[:at], " ") + "\n")
				line = line[at:]
			}
			out.WriteString(line + "\n")
		}
	}
}

// lastBreak returns the last place within width where a new line may start, or
// 0: after a space, or before a Chinese character that follows no opening mark.
func lastBreak(line string, width int) (at int) {
	var previous rune
	for i, r := range line {
		if previous == ' ' && r != ' ' || unicode.Is(unicode.Han, r) && !unicode.In(previous, unicode.Ps, unicode.Pi) {
			if columnsOf(strings.TrimRight(line[:i], " ")) > width {
				break
			}
			at = i
		}
		previous = r
	}
	return at
}
