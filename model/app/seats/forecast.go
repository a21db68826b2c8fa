package seats

import (
	"time"

	"dango/model/app/review"
	"dango/model/engine"
	"dango/model/engine/weiqi/network"
	"dango/model/engine/weiqi/puct"
	"dango/rules"
	"dango/rules/kinds"
)

// UsualMoves is the length of the game on 19×19 that a [Forecast] is for.
const UsualMoves = 250

var usualGame = rules.Options{Kind: kinds.Go.Name, Size: rules.Square(19)}

// A Speed is that of a machine.
type Speed struct {
	PerSecond float64 // positions of such a game that the built-in network evaluates
	Rounds    bool    // it multiplies in 16 bits
}

// MeasureSpeed keeps some threads busy for a moment.
func MeasureSpeed(threads int) Speed {
	const moment = 200 * time.Millisecond
	perSecond, _ := puct.Bench(network.Builtin(), usualGame.Size, min(threads, mostWorkers), moment)
	return Speed{perSecond, network.Rounds()}
}

// A Forecast is what a review would be like.
type Forecast struct {
	Time   time.Duration
	Visits int // for each move, on average
}

// Forecast scales the speed by a network's arithmetic. A review ends when its time or its
// visits are spent, but not before it has evaluated each position once.
func (s Speed) Forecast(shape Shape) Forecast {
	const positionsPerDeepLook = 6
	efforts, budget := reviewEfforts(usualGame, engine.Settings{})
	perSecond := s.PerSecond * network.Builtin().Cost(usualGame.Size, s.Rounds) / shape.Cost(usualGame.Size, s.Rounds)
	most := efforts[review.Thorough].Visits + efforts[review.Deep].Visits/positionsPerDeepLook
	visits := max(min(perSecond*budget.Seconds()/UsualMoves, float64(most)), 1)
	return Forecast{time.Duration(visits * UsualMoves / perSecond * float64(time.Second)), int(visits)}
}
