//go:build !linux

package sound

// hushDrivers has nothing to do: only ALSA writes to the terminal.
func hushDrivers() {}
