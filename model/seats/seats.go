// Package seats says who or what sits at a side of the board.
package seats

import "strings"

// IsEngine reports whether a seat names an engine and not a person.
func IsEngine(seat string) bool {
	kind, _, hasDetail := strings.Cut(strings.ToLower(strings.TrimSpace(seat)), ":")
	return kind == "computer" || hasDetail && (kind == "gtp" || kind == "gomocup")
}
