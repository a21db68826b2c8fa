package seats

import "dango/model/engine/computer"

// The computer's levels run from 1 to MaxLevel.
const (
	DefaultLevel = 3
	MaxLevel     = 10
)

// skills are spaced by matches between neighbours; docs/computer.md has the scores.
// Even the top level has a little noise, so that its games vary.
var skills = [MaxLevel + 1]computer.Skill{
	1:  {Depth: 1, Noise: 250, Oversight: 0.7},
	2:  {Depth: 1, Noise: 200, Oversight: 0.35},
	3:  {Depth: 1, Noise: 150, Oversight: 0.12},
	4:  {Depth: 2, Noise: 120, Oversight: 0.04},
	5:  {Depth: 3, Noise: 80},
	6:  {Nodes: 1_500, Noise: 40},
	7:  {Nodes: 5_000, Noise: 20},
	8:  {Nodes: 20_000, Noise: 10},
	9:  {Nodes: 100_000, Noise: 8},
	10: {Noise: 4},
}
