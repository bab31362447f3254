//go:build unix

package arena

import (
	"syscall"
	"time"
)

// clock returns the processor time used so far, which other programs do not disturb.
func clock() time.Duration {
	var usage syscall.Rusage
	if err := syscall.Getrusage(syscall.RUSAGE_SELF, &usage); err != nil {
		panic(err) // it fails only on bad arguments
	}
	return time.Duration(usage.Utime.Nano() + usage.Stime.Nano())
}
