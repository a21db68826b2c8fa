package weiqi

import "dango/rules"

// A lifeSearch finds the chains of one colour that live however often their owner passes (Benson's algorithm).
type lifeSearch struct {
	rooms  []room
	roomOf [spotCount]int16 // from 1; 0 on the colour's own stones
	alive  [spotCount]bool  // by a chain's first stone
	eyes   [spotCount]int16 // likewise
}

// A room is a connected stretch of points without a stone of the colour.
type room struct {
	eyeOf   [4]spot // the chains that touch every point of it that the opponent could fill
	inner   int     // its points that touch none of the colour's stones
	invaded bool    // it holds a stone of the opponent
	leaky   bool    // it touches a chain that can be captured
}

// Area says whose each point is if no stone is taken off that could be saved:
// stones, the empty regions that one colour surrounds, and rooms so small and
// securely walled that the opponent's stones in them are certainly dead.
func (r *Reader) Area() (area rules.BySide[rules.PointSet]) {
	var owners [spotCount]rules.Color
	for _, c := range rules.Sides {
		if r.findLife(c) {
			r.claim(c, &owners)
		}
	}
	for _, s := range r.spots {
		if owners[s] == rules.Empty {
			owners[s] = r.cells[s]
		}
		area[owners[s]].Add(s.point())
	}
	return area
}

func (r *Reader) claim(c rules.Color, owners *[spotCount]rules.Color) {
	l := &r.life
	for _, s := range r.spots {
		if r.cells[s] == c {
			if l.alive[r.chainOf[s]] {
				owners[s] = c
			}
			continue
		}
		room := &l.rooms[l.roomOf[s]]
		if certain := !room.leaky && (room.inner <= 1 || !room.invaded); certain || !room.invaded && owners[s] == rules.Empty {
			owners[s] = c
		}
	}
}

// findLife reports false if c has no stone.
func (r *Reader) findLife(c rules.Color) (hasStones bool) {
	l := &r.life
	l.rooms = append(l.rooms[:0], room{})
	clear(l.roomOf[:])
	for _, s := range r.spots {
		l.alive[s] = r.cells[s] == c
		hasStones = hasStones || l.alive[s]
		if r.cells[s] == rules.Empty && l.roomOf[s] == 0 {
			r.addRoom(s, c)
		}
	}
	for r.dropWeakChains(c) {
		continue
	}
	return hasStones
}

func (r *Reader) addRoom(start spot, c rules.Color) {
	l := &r.life
	found, number := room{eyeOf: r.chainsAround(start, c)}, int16(len(l.rooms))
	r.flooded, l.roomOf[start] = append(r.flooded[:0], start), number
	for i := 0; i < len(r.flooded); i++ {
		s := r.flooded[i]
		chains := r.chainsAround(s, c)
		if chains == [4]spot{} {
			found.inner++
		}
		found.invaded = found.invaded || r.cells[s] != rules.Empty
		if r.cells[s] == rules.Empty || r.pos.ruleSet.Suicide { // suicide can empty a point again
			for j, chain := range found.eyeOf {
				if !isAmong(chain, chains) {
					found.eyeOf[j] = noSpot
				}
			}
		}
		for _, next := range s.around() {
			if l.roomOf[next] == 0 && r.cells[next] != c && r.cells[next] != wall {
				r.flooded, l.roomOf[next] = append(r.flooded, next), number
			}
		}
	}
	l.rooms = append(l.rooms, found)
}

// chainsAround returns each chain of c that touches s once, and noSpot in the other places.
func (r *Reader) chainsAround(s spot, c rules.Color) (chains [4]spot) {
	for i, next := range s.around() {
		if r.cells[next] == c && !isAmong(r.chainOf[next], chains) {
			chains[i] = r.chainOf[next]
		}
	}
	return chains
}

func isAmong(s spot, four [4]spot) bool {
	return s == four[0] || s == four[1] || s == four[2] || s == four[3]
}

// dropWeakChains gives up the chains without two sound eyes, and reports whether there were any.
func (r *Reader) dropWeakChains(c rules.Color) (dropped bool) {
	l := &r.life
	clear(l.eyes[:])
	for _, room := range l.rooms {
		for _, chain := range room.eyeOf {
			if !room.leaky {
				l.eyes[chain]++
			}
		}
	}
	for _, s := range r.spots {
		if r.cells[s] != c || !l.alive[s] || l.eyes[r.chainOf[s]] >= 2 {
			continue
		}
		l.alive[s], dropped = false, true
		for _, next := range s.around() {
			l.rooms[l.roomOf[next]].leaky = true
		}
	}
	return dropped
}
