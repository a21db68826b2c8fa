package seats

import (
	"testing"
	"time"
)

func TestForecast(t *testing.T) {
	builtIn, _ := ShapeOf("")
	twice := builtIn
	twice.Blocks *= 2
	usual := Speed{PerSecond: UsualMoves * 8 / reviewBudget.Seconds(), Rounds: true}
	if f := usual.Forecast(builtIn); f.Time.Round(time.Second) != reviewBudget || f.Visits != 8 {
		t.Errorf("with time for eight visits: %+v", f)
	}
	if f := usual.Forecast(twice); f.Time.Round(time.Second) != reviewBudget || f.Visits != 4 {
		t.Errorf("with twice the blocks: %+v", f)
	}
	if f := (Speed{PerSecond: 1}).Forecast(builtIn); f != (Forecast{UsualMoves * time.Second, 1}) {
		t.Errorf("too slow for the budget: %+v", f)
	}
	wide := Shape{Blocks: 6, Width: 96, Inner: 96}
	if plain := (Speed{PerSecond: usual.PerSecond}); usual.Forecast(wide).Visits <= plain.Forecast(wide).Visits {
		t.Error("16 bits make a wide network no faster")
	}
	if f := (Speed{PerSecond: 1e6}).Forecast(builtIn); f.Time > time.Second {
		t.Errorf("fast enough to spend the visits: %+v", f)
	}
}
