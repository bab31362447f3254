package config

import (
	"errors"
	"fmt"
	"io/fs"

	"triumph/game/internal/disk"
	"triumph/rules/textfile"
)

// Store is the settings in force and the player's file behind them. It is for
// one goroutine.
type Store struct {
	path     string
	defaults Settings
	current  Settings
	faults   []error
}

// Open reads the built-in defaults and then the player's file, which need not
// exist. Only bad defaults are an error; see Faults for the file's.
func Open(defaults []byte, path string) (*Store, error) {
	s := &Store{path: path}
	file, _, err := parse("built-in config.toml", defaults)
	if err != nil {
		return nil, err
	}
	if err := errors.Join(s.defaults.override(file)...); err != nil {
		return nil, err
	}
	s.current = s.defaults
	if file, _, err := s.read(); err != nil {
		s.faults = []error{err}
	} else {
		s.faults = firstFew(path, s.current.override(file))
	}
	return s, nil
}

// firstFew keeps a file that is no settings file from flooding the screen.
func firstFew(path string, faults []error) []error {
	const few = 5
	if len(faults) <= few+1 {
		return faults
	}
	return append(faults[:few], fmt.Errorf("%s: and %d more faults", path, len(faults)-few))
}

func parse(name string, data []byte) (textfile.Value, textfile.Style, error) {
	text, style, err := textfile.Decode(data)
	if err != nil {
		return textfile.Value{}, style, fmt.Errorf("%s: %w", name, err)
	}
	file, err := textfile.Parse(name, text)
	return file, style, err
}

func (s *Store) read() (textfile.Value, textfile.Style, error) {
	data, err := disk.Read(s.path, textfile.MaxSize)
	if err != nil && !errors.Is(err, fs.ErrNotExist) {
		return textfile.Value{}, textfile.Style{}, err
	}
	return parse(s.path, data)
}

// Settings returns the values in force.
func (s *Store) Settings() Settings { return s.current }

// Defaults returns the built-in values.
func (s *Store) Defaults() Settings { return s.defaults }

// Path returns where the player's file is, or would be.
func (s *Store) Path() string { return s.path }

// Faults lists what was wrong in the player's file. Those keys keep their defaults.
func (s *Store) Faults() []error { return s.faults }

// Update changes settings and writes the changed keys into the player's file,
// leaving the rest of it as it is. A value out of range changes nothing. If the
// file cannot be written, the change still holds until the program ends.
func (s *Store) Update(change func(*Settings)) error {
	before, wanted := s.current, s.current
	change(&wanted)
	file, err := textfile.Parse("settings", wanted.TOML())
	if err != nil {
		return err
	}
	if err := errors.Join(wanted.override(file)...); err != nil {
		return err
	}
	if s.current = wanted; wanted == before {
		return nil
	}
	if err := s.write(before.tables()); err != nil {
		return fmt.Errorf("the setting was not saved: %w", err)
	}
	return nil
}

// write reads the file afresh, since the player may have edited it meanwhile.
func (s *Store) write(before []table) error {
	file, style, err := s.read()
	if err != nil {
		return err
	}
	text := ""
	for i, t := range s.current.tables() {
		for j, k := range t.settings {
			if k.write() == before[i].settings[j].write() {
				continue
			}
			if text, err = file.With(t.name, k.key, k.write()); err != nil {
				return err
			}
			if file, err = textfile.Parse(s.path, text); err != nil {
				return err
			}
		}
	}
	if text == "" {
		return nil
	}
	return disk.Write(s.path, style.Encode(text))
}
