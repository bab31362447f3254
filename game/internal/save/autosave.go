package save

import (
	"os"
	"path/filepath"
	"slices"
	"sync"
)

// generations is how many earlier autosaves are kept beside a game's latest.
const generations = 3

// Lineage is an autosave and its earlier generations, newest first. A writer
// clears away only its own lineage, so two copies of the program that continue
// the same game each keep theirs. The zero value is a game with no autosave yet.
type Lineage struct {
	dir   string
	names []string
}

// LineageOf returns the lineage of a file, which is zero unless it is one of this shelf's autosaves.
func (s Shelf) LineageOf(path string, about About) Lineage {
	dir := s.gameDir(path)
	if dir == "" {
		return Lineage{}
	}
	l := Lineage{dir, []string{filepath.Base(path)}}
	for _, name := range about.Earlier {
		// The names come from a file, and will be deleted.
		if name == filepath.Base(name) && HasExtension(name) && !slices.Contains(l.names, name) {
			l.names = append(l.names, name)
		}
	}
	return l
}

// Autosaver writes one game's autosaves on a goroutine of its own. While it is
// busy, it keeps only the newest request.
type Autosaver struct {
	lineage Lineage // for the writing goroutine alone

	mu   sync.Mutex
	idle *sync.Cond
	next func() (*Game, error)
	busy bool
	err  error
}

// Autosaver returns a writer that continues a lineage of this shelf, or else begins one.
func (s Shelf) Autosaver(from Lineage) *Autosaver {
	if filepath.Dir(from.dir) != s.autosaves() {
		from = Lineage{dir: filepath.Join(s.autosaves(), UniqueName())}
	}
	a := &Autosaver{lineage: from}
	a.idle = sync.NewCond(&a.mu)
	return a
}

// Request returns at once. The writing goroutine calls record for the game to write.
func (a *Autosaver) Request(record func() (*Game, error)) {
	a.mu.Lock()
	defer a.mu.Unlock()
	a.next = record
	if !a.busy {
		a.busy = true
		go a.run()
	}
}

func (a *Autosaver) run() {
	a.mu.Lock()
	defer a.mu.Unlock()
	for a.next != nil {
		record := a.next
		a.next = nil
		a.mu.Unlock()
		err := Guard(func() error { return a.write(record) })
		a.mu.Lock()
		a.err = err
	}
	a.busy = false
	a.idle.Broadcast()
}

// write clears the oldest generation away first: were it left for afterwards,
// a kill between the two would leave a file that looks like a game of its own.
func (a *Autosaver) write(record func() (*Game, error)) error {
	g, err := record()
	if err != nil {
		return err
	}
	l := &a.lineage
	for n := len(l.names); n > generations; n-- {
		_ = os.Remove(filepath.Join(l.dir, l.names[n-1]))
		l.names = l.names[:n-1]
	}
	name := UniqueName() + Extension
	g.About.Earlier = l.names
	if err := Write(filepath.Join(l.dir, name), g); err != nil {
		return err
	}
	l.names = append([]string{name}, l.names...)
	return nil
}

// Wait returns once every request so far has been written, or has failed.
func (a *Autosaver) Wait() {
	a.mu.Lock()
	defer a.mu.Unlock()
	for a.busy {
		a.idle.Wait()
	}
}

// Err returns why the latest write failed, or nil.
func (a *Autosaver) Err() error {
	a.mu.Lock()
	defer a.mu.Unlock()
	return a.err
}
