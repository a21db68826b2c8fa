package rules

import (
	"strings"
	"testing"
	"time"
)

func TestTimeControlsReadAsTheyAreWritten(t *testing.T) {
	for text, want := range map[string]TimeControl{
		"none":      {},
		"10m":       {Main: 10 * time.Minute},
		"1h30m":     {Main: 90 * time.Minute},
		"5m+3s":     {Main: 5 * time.Minute, Increment: 3 * time.Second},
		"10m+5x30s": {Main: 10 * time.Minute, Periods: 5, Period: 30 * time.Second},
		"0s+3x10s":  {Periods: 3, Period: 10 * time.Second},
		"10m+25/5m": {Main: 10 * time.Minute, Stones: 25, Period: 5 * time.Minute},
	} {
		if got, err := ParseTimeControl(text); err != nil || got != want || got.String() != text {
			t.Errorf("%s reads as %#v (%v), which is written %s", text, got, err, got)
		}
	}
}

func TestMalformedTimeListsTheForms(t *testing.T) {
	for _, text := range []string{"", "10", "0s", "-5m", "5m+", "5m+-3s", "5m+0x30s", "5m+3x", "5m+3x0s", "5m+/5m", "9999h", "1m+1s+1s"} {
		if _, err := ParseTimeControl(text); err == nil || !strings.Contains(err.Error(), "10m+25/5m") {
			t.Errorf("%q gives %v", text, err)
		}
	}
}

func TestClocks(t *testing.T) {
	const s = time.Second
	for _, c := range []struct {
		control  string
		moves    []time.Duration // completed
		thinking time.Duration
		want     TimeLeft
	}{
		{"10s", []time.Duration{3 * s}, 2 * s, TimeLeft{5 * s, 0}},
		{"10s", nil, 10 * s, TimeLeft{}},
		{"10s+3s", []time.Duration{s, s}, 0, TimeLeft{14 * s, 0}},
		{"10s+3x5s", nil, 17 * s, TimeLeft{3 * s, 2}},
		{"10s+3x5s", nil, 25*s - 1, TimeLeft{1, 1}},
		{"10s+3x5s", nil, 25 * s, TimeLeft{0, 1}},
		{"10s+3x5s", []time.Duration{17 * s, 4 * s}, 0, TimeLeft{5 * s, 2}},
		{"0s+3x5s", nil, 0, TimeLeft{5 * s, 3}},
		{"10s+2/8s", []time.Duration{13 * s}, 0, TimeLeft{5 * s, 1}},
		{"10s+2/8s", []time.Duration{13 * s, 4 * s}, 0, TimeLeft{8 * s, 2}},
		{"10s+2/8s", []time.Duration{13 * s}, 6 * s, TimeLeft{0, 1}},
	} {
		control, err := ParseTimeControl(c.control)
		if err != nil {
			t.Fatal(err)
		}
		left := control.Start()
		for _, thought := range c.moves {
			left = control.Moved(control.Spend(left, thought))
		}
		if got := control.Spend(left, c.thinking); got != c.want {
			t.Errorf("%s after %v and %v: %+v, want %+v", c.control, c.moves, c.thinking, got, c.want)
		}
	}
}
