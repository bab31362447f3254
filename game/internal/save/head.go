package save

import (
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"os"

	"golang.org/x/text/encoding/unicode"
	"golang.org/x/text/transform"

	"triumph/game/internal/version"
)

// text reads a file as an editor may have saved it: with a byte-order mark, or in UTF-16.
func text(r io.Reader) io.Reader { return transform.NewReader(r, unicode.BOMOverride(transform.Nop)) }

// peek reads no more of a save than its head.
func peek(path string) (About, error) {
	f, err := os.Open(path)
	if err != nil {
		return About{}, err
	}
	defer f.Close()
	return Head(io.LimitReader(f, MaxSize))
}

// head is the members that say what a file is.
type head struct {
	format, program, game string
	version               int
	about                 json.RawMessage
}

// enough reports whether the rest of the file can add nothing.
func (h *head) enough() bool {
	return h.format != "" && h.program != "" && h.about != nil && (h.version == 1 || h.version > 1 && h.game != "")
}

var errEnough = errors.New("enough has been read")

// Head reads a save as far as its About. It serves listing and loading alike.
func Head(r io.Reader) (About, error) {
	var (
		h    head
		read bytes.Buffer
	)
	d := json.NewDecoder(io.TeeReader(text(r), &read))
	fields := map[string]any{
		"format": &h.format, "version": &h.version, "program": &h.program, "game": &h.game, "about": &h.about,
	}
	err := members(d, func(name string) error {
		err := d.Decode(cmp.Or(fields[name], any(new(json.RawMessage))))
		if err == nil && h.enough() {
			return errEnough
		}
		return err
	})
	about := About{Game: cmp.Or(h.game, FirstGame)}
	switch {
	case h.format == format && h.version > formatVersion(about.Game) && (err == nil || h.game != "" || h.about != nil):
		return about, fmt.Errorf("it was saved by Triumph %.60s in format version %d, but this is Triumph %s, "+
			"which reads up to version %d; please upgrade",
			cmp.Or(h.program, "(unknown)"), h.version, version.String(), formatVersion(about.Game))
	case err != nil && !errors.Is(err, errEnough):
		return about, Damage(located(err, read.Bytes(), d))
	case h.format != format || h.version < 1 || h.about == nil:
		return about, Damage(errors.New("it lacks the format, version or about of a save"))
	}
	if err := json.Unmarshal(h.about, &about); err != nil {
		return About{Game: about.Game}, Damage(fmt.Errorf("about: %w", err))
	}
	if about.Mode == "" && about.TwoPlayer {
		about.Mode = TwoPlayer
	}
	return about, nil
}
