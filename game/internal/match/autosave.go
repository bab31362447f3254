package match

// Autosave makes the match save itself after each human decision and each
// season, on another goroutine. Call [Match.Close] when leaving it.
func (l *Library) Autosave(m *Match) {
	if m.saver != nil {
		return
	}
	m.library, m.saver = l, l.shelf.Autosaver(m.origin)
	m.autosave()
}

// unsaved is a revision that no match has.
const unsaved = -1

// autosave hands the match to the writer, unless it is as it was opened or last handed over.
func (m *Match) autosave() {
	if m.saver != nil && m.saved != m.revision {
		m.saved = m.revision
		m.saver.Request(m.snapshot("").checked)
	}
}

// Warning returns why the latest autosave failed, or nil. Play goes on regardless.
func (m *Match) Warning() error {
	if m.saver == nil {
		return nil
	}
	return m.saver.Err()
}

// Wait returns once the autosaves asked for so far are written, or have failed.
func (m *Match) Wait() {
	if m.saver != nil {
		m.saver.Wait()
	}
}

// Close brings the autosave up to date, waits for it, and returns Warning.
func (m *Match) Close() error {
	m.Wait()
	if m.Warning() != nil {
		m.saved = unsaved // The disk may have room by now.
	}
	m.autosave()
	m.Wait()
	return m.Warning()
}
