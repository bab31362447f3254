// Package version says which build of the program this is.
package version

import (
	"runtime/debug"
	"strings"
)

// release is set by the linker in a released build.
var release string

// String returns the release, or else the version that Go derived from the clone.
func String() string {
	if release != "" {
		return release
	}
	if info, ok := debug.ReadBuildInfo(); ok && strings.HasPrefix(info.Main.Version, "v") {
		return info.Main.Version[1:]
	}
	return "development"
}
