package cli

import "errors"

// showFault repeats in a window why a game could not be opened, because whoever
// started the program from a file manager or a menu has no terminal.
func (r *run) showFault(c command, fault error) {
	if !c.window || r.opened || r.settings == nil || errors.As(fault, new(usageError)) {
		return
	}
	if r.Display == nil || r.Display() != nil {
		return
	}
	r.match, r.fault = nil, fault
	_ = r.openWindow() // The first fault has been printed, and sets the status.
}
