package cli

import (
	"strings"
	"testing"
)

func TestScriptsFollowTheColumnsFlagAlone(t *testing.T) {
	inNewHome(t, map[string]string{
		"home/settings.toml": `columns = "renju"`,
		"game.sgf":           "(;GM[4];B[ig])",
		"go.sgf":             "(;SZ[15];B[ig])",
		"problem.sgf":        "(;GM[4]AB[hh];B[ig]C[RIGHT])",
	})
	for _, c := range []struct{ line, typed, want string }{
		{"show game.sgf", "", "Black I9"},
		{"show go.sgf --columns renju", "", "Black J9"},
		{"show game.sgf --columns go", "", "Black J9"},
		{"show game.sgf --plain", "", "Black J9"},
		{"show game.sgf --json", "", `["J9"]`},
		{"show game.sgf --json --columns renju", "", `["I9"]`},
		{"review game.sgf --json --visits 1", "", `"played":"J9"`},
		{"review game.sgf --json --visits 1 --columns renju", "", `"played":"I9"`},
		{"problems problem.sgf --json", "", `["J9"]`},
		{"problems problem.sgf --json --columns renju", "", `["I9"]`},
		{"problems problem.sgf --columns renju", "i9\n", "Right!"},
		{"export game.sgf - --crop H8:I9", "", "I9"},
		{"replay game.sgf", "\n", "Black J9"},
		{"replay game.sgf --columns renju", "\n", "Black I9"},
		{"goban", "i9\n", "start dango with --columns renju"},
		{"goban --columns renju", "h8\ni9\nj10\n", "Black J10"},
		{"", "settings\ncolumns renju\n\nnew\ngoban 15\ni9\n", "start dango with --columns renju"},
	} {
		if got := dango(c.typed, c.line); got.status != 0 || !strings.Contains(got.stdout, c.want) {
			t.Errorf("%q gives %+v, want %q", c.line, got, c.want)
		}
	}
	if got := dango("i9\n", "go 13"); strings.Contains(got.stdout, "--columns") {
		t.Errorf("Go offers Renju's columns:\n%s", got.stdout)
	}
	for _, command := range []string{"export game.sgf -", "search game.sgf"} {
		if got := dango("", command+" --crop H8:I9 --columns go"); got.status != exitUsage || !strings.Contains(got.stderr, "add --columns renju") {
			t.Errorf("%q with a crop to column I gives %+v", command, got)
		}
	}
	if got := dango("", "--columns chess"); got.status != exitUsage || !strings.Contains(got.stderr, "use go or renju") {
		t.Errorf("unknown columns give %+v", got)
	}
}
