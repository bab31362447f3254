//go:build !unix

package arena

import "time"

// clock returns the wall time, for want of the processor time.
func clock() time.Duration { return time.Duration(time.Now().UnixNano()) }
