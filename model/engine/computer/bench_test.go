package computer

import "testing"

func BenchmarkSearch(b *testing.B) {
	var speed Speed
	for b.Loop() {
		speed = Bench(1, 200_000)
	}
	b.ReportMetric(speed.NodesPerSecond(), "nodes/s")
}
