// Package textfile reads TOML as people really save it: in any of Notepad's
// encodings, with any line ends and in any letter case. Its errors name the
// file, the line and the key.
package textfile

import (
	"bytes"
	"errors"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/unicode"
)

// MaxSize is the largest file that Decode accepts, in bytes.
const MaxSize = 1 << 20

// Style is how a file was saved. The zero value is UTF-8 with LF line ends.
type Style struct {
	encoding encoding.Encoding
	lineEnd  string
}

// Decode returns a file's text in UTF-8 with LF line ends, and how it was saved.
func Decode(data []byte) (string, Style, error) {
	if len(data) > MaxSize {
		return "", Style{}, errors.New("the file is over the limit of 1 MB")
	}
	style := Style{encoding: detect(data)}
	data, err := style.encoding.NewDecoder().Bytes(data)
	if err != nil {
		return "", Style{}, fmt.Errorf("the file is not text: %w", err)
	}
	text := string(data)
	switch {
	case strings.Contains(text, "\x00"):
		return "", Style{}, errors.New("the file is not plain text; save it as UTF-8 text")
	case strings.Contains(text, "\r\n"):
		style.lineEnd = "\r\n"
	case strings.Contains(text, "\r"):
		style.lineEnd = "\r"
	}
	// A DOS editor may end the file with Ctrl-Z.
	text = strings.TrimSuffix(text, "\x1a")
	return strings.NewReplacer("\r\r\n", "\n", "\r\n", "\n", "\r", "\n").Replace(text), style, nil
}

func detect(data []byte) encoding.Encoding {
	switch {
	case bytes.HasPrefix(data, []byte("\xef\xbb\xbf")):
		return unicode.UTF8BOM
	case bytes.HasPrefix(data, []byte("\xff\xfe")), bytes.HasPrefix(data, []byte("\xfe\xff")):
		return unicode.UTF16(unicode.Endianness(data[0] != 0xfe), unicode.UseBOM)
	case len(data) >= 2 && (data[0] == 0) != (data[1] == 0):
		return unicode.UTF16(unicode.Endianness(data[0] != 0), unicode.IgnoreBOM)
	case !utf8.Valid(data):
		return charmap.Windows1252
	}
	return unicode.UTF8
}

// Encode turns text from Decode back into a file of this style, or into UTF-8
// if the style cannot hold it.
func (s Style) Encode(text string) []byte {
	if s.lineEnd != "" {
		text = strings.ReplaceAll(text, "\n", s.lineEnd)
	}
	if s.encoding != nil {
		if data, err := s.encoding.NewEncoder().Bytes([]byte(text)); err == nil {
			return data
		}
	}
	return []byte(text)
}
