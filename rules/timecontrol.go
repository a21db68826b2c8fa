package rules

import (
	"fmt"
	"strconv"
	"strings"
	"time"
)

// A TimeControl says how long each player may think. The zero value is no
// limit. At most one of Increment, Periods and Stones is set.
type TimeControl struct {
	Main      time.Duration
	Increment time.Duration // Fischer: added after each move
	Period    time.Duration // the length of an overtime period
	Periods   int           // byo-yomi: how many periods
	Stones    int           // Canadian: moves to make in each period
}

// TimeLeft is one player's clock.
type TimeLeft struct {
	Time time.Duration // of the main time, or of the current period
	// Overtime is 0 in main time, then the periods left (byo-yomi) or the
	// moves still to make in this period (Canadian).
	Overtime int
}

// The limits of a time control, which keep its arithmetic from overflowing.
const (
	MaxTime     = 1000 * time.Hour
	MaxOvertime = 1000
)

// ParseTimeControl reads "none", "10m", "5m+3s", "10m+5x30s" or "10m+25/5m".
func ParseTimeControl(text string) (TimeControl, error) {
	spec := strings.ToLower(strings.NewReplacer(" ", "", "×", "x").Replace(text))
	if spec == "none" {
		return TimeControl{}, nil
	}
	main, extra, hasExtra := strings.Cut(spec, "+")
	t := TimeControl{Main: parseDuration(main)}
	if count, period, ok := strings.Cut(extra, "x"); ok {
		t.Periods, t.Period = parseCount(count), parseDuration(period)
	} else if count, period, ok := strings.Cut(extra, "/"); ok {
		t.Stones, t.Period = parseCount(count), parseDuration(period)
	} else if hasExtra {
		t.Increment = parseDuration(extra)
	}
	if !t.Valid() {
		return TimeControl{}, fmt.Errorf("time %.30q is not understood: use 10m (absolute), 5m+3s (Fischer), "+
			"10m+5x30s (byo-yomi), 10m+25/5m (Canadian) or none", text)
	}
	return t, nil
}

// parseDuration and parseCount answer -1 to bad text, which Valid then refuses.
func parseDuration(text string) time.Duration {
	d, err := time.ParseDuration(text)
	if err != nil {
		return -1
	}
	return d
}

func parseCount(text string) int {
	n, err := strconv.Atoi(text)
	if err != nil || n == 0 {
		return -1
	}
	return n
}

// Valid reports whether t is a limit that a game can be played under.
func (t TimeControl) Valid() bool {
	if min(t.Main, t.Increment, t.Period) < 0 || max(t.Main, t.Increment, t.Period) > MaxTime ||
		min(t.Periods, t.Stones) < 0 || max(t.Periods, t.Stones) > MaxOvertime {
		return false
	}
	if t.hasOvertime() {
		return t.Period >= time.Millisecond
	}
	return t.Main >= time.Millisecond
}

// IsZero reports whether there is no limit.
func (t TimeControl) IsZero() bool { return t == TimeControl{} }

func (t TimeControl) hasOvertime() bool { return t.Periods > 0 || t.Stones > 0 }

// String spells t as ParseTimeControl reads it.
func (t TimeControl) String() string {
	main := shortDuration(t.Main)
	switch {
	case t.IsZero():
		return "none"
	case t.Periods > 0:
		return fmt.Sprintf("%s+%dx%s", main, t.Periods, shortDuration(t.Period))
	case t.Stones > 0:
		return fmt.Sprintf("%s+%d/%s", main, t.Stones, shortDuration(t.Period))
	case t.Increment > 0:
		return main + "+" + shortDuration(t.Increment)
	}
	return main
}

func shortDuration(d time.Duration) string {
	return strings.NewReplacer("h0m0s", "h", "m0s", "m").Replace(d.String())
}

// Start returns a clock before the first move.
func (t TimeControl) Start() TimeLeft { return t.Spend(TimeLeft{Time: t.Main}, 0) }

// Spend returns the clock after thinking for d. Its Time is zero once the flag has fallen.
func (t TimeControl) Spend(left TimeLeft, d time.Duration) TimeLeft {
	left.Time -= d
	if left.Time <= 0 && left.Overtime == 0 && t.hasOvertime() {
		left = TimeLeft{Time: left.Time + t.Period, Overtime: t.Periods + t.Stones}
	}
	for left.Time <= 0 && t.Periods > 0 && left.Overtime > 1 {
		left = TimeLeft{Time: left.Time + t.Period, Overtime: left.Overtime - 1}
	}
	left.Time = max(left.Time, 0)
	return left
}

// Moved returns the clock once its player has completed a move.
func (t TimeControl) Moved(left TimeLeft) TimeLeft {
	switch {
	case left.Overtime == 0:
		left.Time += t.Increment
	case t.Periods > 0:
		left.Time = t.Period
	case left.Overtime > 1:
		left.Overtime--
	default:
		left = TimeLeft{Time: t.Period, Overtime: t.Stones}
	}
	return left
}
