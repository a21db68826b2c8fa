package weiqi

import "dango/rules"

// A history is an immutable set of position hashes; nil is empty. It is a
// digital search tree, so a position shares all but one path of it with its
// parent, and a lookup in a game of n moves takes about log4(n) steps.
type history struct {
	hash     uint64
	branches [4]*history
}

func (h *history) has(hash uint64) bool {
	for path := hash; h != nil; h, path = h.branches[path&3], path>>2 {
		if h.hash == hash {
			return true
		}
	}
	return false
}

func (h *history) with(hash uint64) *history { return h.insert(hash, hash) }

func (h *history) insert(hash, path uint64) *history {
	if h == nil {
		return &history{hash: hash}
	}
	if h.hash == hash {
		return h
	}
	copied := *h
	copied.branches[path&3] = h.branches[path&3].insert(hash, path>>2)
	return &copied
}

// stoneHash is a Zobrist key, computed with SplitMix64 so that start-up fills no table.
func stoneHash(at rules.Point, c rules.Color) uint64 {
	if c == rules.Empty {
		return 0
	}
	z := uint64(at.Index()*2+int(c)) * 0x9e3779b97f4a7c15
	z = (z ^ z>>30) * 0xbf58476d1ce4e5b9
	z = (z ^ z>>27) * 0x94d049bb133111eb
	return z ^ z>>31
}
