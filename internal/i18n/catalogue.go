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

// A catalogue is one language's messages. Its topics share a bundle, which is
// slow to make, and each is added when it is first needed.
type catalogue struct {
	language  Language
	localizer *goi18n.Localizer

	mu     sync.RWMutex // a bundle cannot be read while it grows
	bundle *goi18n.Bundle
	topics map[string][]*goi18n.Message
}

var catalogues = map[Language]func() *catalogue{
	English: sync.OnceValue(English.newCatalogue),
	Chinese: sync.OnceValue(Chinese.newCatalogue),
}

// catalogue is the English one for the zero Language.
func (l Language) catalogue() *catalogue {
	if open, ok := catalogues[l]; ok {
		return open()
	}
	return catalogues[English]()
}

func (l Language) newCatalogue() *catalogue {
	bundle := goi18n.NewBundle(language.Make(string(l)))
	bundle.RegisterUnmarshalFunc("toml", toml.Unmarshal)
	return &catalogue{language: l, localizer: goi18n.NewLocalizer(bundle, string(l)), bundle: bundle, topics: map[string][]*goi18n.Message{}}
}

func (c *catalogue) suffix() string { return "." + string(c.language) + ".toml" }

// load returns the messages of a topic, or none if it has no file.
func (c *catalogue) load(topic string) []*goi18n.Message {
	c.mu.Lock()
	defer c.mu.Unlock()
	if messages, loaded := c.topics[topic]; loaded {
		return messages
	}
	path := "messages/" + topic + c.suffix()
	content, err := files.ReadFile(path)
	if err != nil {
		return nil
	}
	file, err := c.bundle.ParseMessageFileBytes(content, path)
	if err != nil {
		panic("i18n: " + path + ": " + err.Error()) // embedded, and parsed by the tests
	}
	c.topics[topic] = file.Messages
	return file.Messages
}

// localize returns a message's text, or "" if there is none.
func (c *catalogue) localize(config *goi18n.LocalizeConfig) string {
	topic, _, _ := strings.Cut(config.MessageID, ".")
	c.load(topic)
	c.mu.RLock()
	defer c.mu.RUnlock()
	// An error with a text only says that the form "other" stood in for "one".
	text, _ := c.localizer.Localize(config)
	return text
}

// Forms are the texts of one message, with their {{.Name}} slots unfilled.
// One is empty where the count makes no difference.
type Forms struct {
	One   string `json:"one,omitempty"`
	Other string `json:"other"`
}

// Catalogue returns every message of the language by its ID.
func (l Language) Catalogue() map[string]Forms {
	c, all := l.catalogue(), map[string]Forms{}
	entries, _ := fs.ReadDir(files, "messages") // embedded, so it is there
	for _, entry := range entries {
		if topic, ours := strings.CutSuffix(entry.Name(), c.suffix()); ours {
			for _, m := range c.load(topic) {
				all[m.ID] = Forms{One: m.One, Other: m.Other}
			}
		}
	}
	return all
}
