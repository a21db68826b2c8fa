package rulestest

import (
	"os"
	"path/filepath"
	"testing"
)

// Reference returns the path of a file of positions that other programs have judged.
// Those are not in the repository, so it skips the test unless it is told their folder.
func Reference(tb testing.TB, name string) string {
	tb.Helper()
	dir := os.Getenv("DANGO_TEST_DATA")
	if dir == "" {
		tb.Skip("set DANGO_TEST_DATA to a folder that holds " + name)
	}
	return filepath.Join(dir, name)
}
