package teach

// Read counts the coach's notes that somebody playing alone has read.
func (c *Course) Read(p *Progress) (notes int) {
	for _, n := range c.notes {
		if p.hasRead("", recordKey(c.subject, n.Key)) {
			notes++
		}
	}
	return notes
}
