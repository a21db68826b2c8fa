package weiqi

import "dango/rules"

// A region is a connected stretch of empty points.
type region struct {
	points  []rules.Point
	touches rules.BySide[bool]
}

// owner returns the only colour that borders the region, or Empty.
func (r region) owner() rules.Color {
	for _, c := range rules.Sides {
		if r.touches[c] && !r.touches[c.Opponent()] {
			return c
		}
	}
	return rules.Empty
}

// flood returns the points joined to start through points that are inside.
func flood(size rules.Size, start rules.Point, inside func(rules.Point) bool) []rules.Point {
	points, seen := []rules.Point{start}, rules.SetOf(start)
	for i := 0; i < len(points); i++ {
		for next := range size.Neighbors(points[i]) {
			if !seen.Has(next) && inside(next) {
				seen.Add(next)
				points = append(points, next)
			}
		}
	}
	return points
}

func emptyRegions(b *rules.Board) []region {
	var regions []region
	var seen rules.PointSet
	for start := range b.Size().Points() {
		if b.At(start) != rules.Empty || seen.Has(start) {
			continue
		}
		r := region{points: flood(b.Size(), start, func(p rules.Point) bool { return b.At(p) == rules.Empty })}
		for _, p := range r.points {
			seen.Add(p)
			for next := range b.Size().Neighbors(p) {
				r.touches[b.At(next)] = true
			}
		}
		regions = append(regions, r)
	}
	return regions
}

// Group implements [rules.Counter]. A group is a chain, with the chains of its
// colour that share an eye with it.
func (p *Position) Group(at rules.Point) []rules.Point {
	color := p.board.At(at)
	if color == rules.Empty {
		return nil
	}
	stones := rules.SetOf(p.board.Stones(color)...)
	joined := stones
	for _, r := range emptyRegions(&p.board) {
		if r.owner() == color {
			for _, point := range r.points {
				joined.Add(point)
			}
		}
	}
	var group []rules.Point
	for _, point := range flood(p.board.Size(), at, joined.Has) {
		if stones.Has(point) {
			group = append(group, point)
		}
	}
	return group
}

// Count implements [rules.Counter].
func (p *Position) Count(dead rules.PointSet) rules.Count {
	living, prisoners := p.board, p.captures
	for _, point := range dead.Points() {
		prisoners[living.At(point).Opponent()]++
		living.Set(point, rules.Empty)
	}
	count := rules.Count{Territory: p.territory(&living)}
	for _, c := range rules.Sides {
		second := rules.CountItem{Name: "stones", Points: float64(len(living.Stones(c)))}
		if p.ruleSet.Scoring == Territory {
			second = rules.CountItem{Name: "prisoners", Points: float64(prisoners[c])}
		}
		count.Items[c] = []rules.CountItem{{Name: "territory", Points: float64(count.Territory[c].Len())}, second}
	}
	count.Items[rules.White] = append(count.Items[rules.White], p.whiteBonuses()...)
	return count
}

func (p *Position) whiteBonuses() []rules.CountItem {
	if p.ruleSet.Beginners {
		return nil
	}
	items := []rules.CountItem{{Name: "komi", Points: p.komi}}
	if n := p.ruleSet.Compensation.points(p.handicap); n > 0 {
		items = append(items, rules.CountItem{Name: "handicap", Points: float64(n)})
	}
	return items
}

func (p *Position) territory(living *rules.Board) (territory rules.BySide[rules.PointSet]) {
	regions := emptyRegions(living)
	life := lifeCheck{played: &p.board, living: living, regions: regions}
	for _, r := range regions {
		owner := r.owner()
		if owner == rules.Empty && p.ruleSet.Beginners {
			owner = rules.Black
		}
		if owner == rules.Empty || p.ruleSet.Scoring == Territory && life.inSeki(owner, r.points[0]) {
			continue
		}
		for _, point := range r.points {
			territory[owner].Add(point)
		}
	}
	return territory
}
