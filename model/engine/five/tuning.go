package five

import "math"

// Depths are in sixteenths of a ply.
const onePly = 16

const maxPly = 128

const historyShift = 5

var (
	leafFours        = 8
	defenceCost      = 8
	futilityMargin   = 70
	futilityDepth    = 7 * onePly
	razorMargin      = 150
	razorDepth       = 3 * onePly
	nullDepth        = 3 * onePly
	nullReduction    = 3 * onePly
	nullMargin       = 30
	gapBase          = 400
	gapPerPly        = 130
	countBase        = 2
	countPerPly      = 2
	gapReduction     = 8
	lateReduction    = 7
	cutReduction     = 12
	pvRelief         = 12
	historyBonus     = 200
	historyLimit     = 12000
	aspiration       = 30
	unknownReduction = 8
)

// logs holds natural logarithms in sixteenths.
var logs = func() (t [64]int) {
	for i := 1; i < len(t); i++ {
		t[i] = int(math.Round(16 * math.Log(float64(i))))
	}
	return t
}()

func log16(n int) int { return logs[min(n, len(logs)-1)] }
