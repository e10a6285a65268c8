package magicview

import (
	"bufio"

	"example.com/luoshu.git/internal/i18n"
	"example.com/luoshu.git/internal/view"
)

// writeSentences starts a line for each sentence, and wraps it to width unless that is 0.
func writeSentences(out *bufio.Writer, lang i18n.Language, width int, sentences ...i18n.Message) {
	for _, sentence := range sentences {
		view.Screen{Lang: lang, Width: width}.Say(out, sentence)
	}
}
