package i18n

import (
	"embed"
	"io/fs"
	"strings"
	"sync"

	goi18n "github.com/nicksnyder/go-i18n/v2/i18n"
	"github.com/pelletier/go-toml/v2"
	"golang.org/x/text/language"
)

//go:embed messages/*.toml
var files embed.FS

// A topic is one parsed file of the catalogue.
type topic struct {
	localizer *goi18n.Localizer
	messages  []*goi18n.Message
}

// catalogue maps each file's path to a function that parses it on first use.
var catalogue = sync.OnceValue(func() map[string]func() topic {
	topics := map[string]func() topic{}
	for _, l := range Languages() {
		paths, _ := fs.Glob(files, fileOf("*", l)) // fails only for a malformed pattern
		for _, path := range paths {
			topics[path] = sync.OnceValue(func() topic { return parseTopic(path, l) })
		}
	}
	return topics
})

func fileOf(id string, l Language) string {
	name, _, _ := strings.Cut(id, ".")
	return "messages/" + name + "." + string(l) + ".toml"
}

func parseTopic(path string, l Language) topic {
	bundle := goi18n.NewBundle(language.Make(string(l)))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	file, err := bundle.LoadMessageFileFS(files, path)
	if err != nil {
		panic("i18n: " + path + ": " + err.Error()) // embedded, and parsed by the tests
	}
	return topic{goi18n.NewLocalizer(bundle, string(l)), file.Messages}
}

// Forms are the texts of one message, with their {{.Name}} slots unfilled.
// One is empty where the count makes no difference.
type Forms struct {
	One   string `json:"one,omitempty"`
	Other string `json:"other"`
}

// Catalogue returns every message of the language by its ID.
func (l Language) Catalogue() map[string]Forms {
	all := map[string]Forms{}
	for path, topic := range catalogue() {
		if strings.HasSuffix(path, "."+string(l)+".toml") {
			for _, m := range topic().messages {
				all[m.ID] = Forms{One: m.One, Other: m.Other}
			}
		}
	}
	return all
}
