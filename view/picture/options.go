package picture

import (
	"fmt"
	"image"
	"strconv"
	"strings"

	"dango/rules"
	"dango/rules/kinds"
	"dango/view/text"
)

// MaxMoves is the most that one export numbers or animates.
const MaxMoves = 2000

// A Range is the moves from one number to another, both included. The zero value is none.
type Range struct{ From, To int }

// ParseRange reads "12-30", "12" or "12-", which runs to the last of a game's moves.
func ParseRange(typed string, moves int) (Range, error) {
	first, last, dashed := strings.Cut(strings.ReplaceAll(typed, "–", "-"), "-")
	switch {
	case !dashed:
		last = first
	case strings.TrimSpace(last) == "":
		last = strconv.Itoa(moves)
	}
	from, fromErr := strconv.Atoi(strings.TrimSpace(first))
	to, toErr := strconv.Atoi(strings.TrimSpace(last))
	switch {
	case fromErr != nil || toErr != nil:
		return Range{}, fmt.Errorf("%.20q is not a range of moves: use two numbers, such as 1-50", typed)
	case from < 1 || max(from, to) > moves:
		return Range{}, fmt.Errorf("moves %.20q are not in the game: it has %s, numbered from 1", typed, text.Plural(moves, "move"))
	}
	return Range{from, to}, Range{from, to}.check(moves)
}

// check reports why a picture of the position after a move cannot number the range.
func (r Range) check(move int) error {
	switch {
	case r == Range{}:
		return nil
	case r.From < 1 || r.From > r.To:
		return fmt.Errorf("%d-%d is not a range of moves: count from 1, and put the earlier move first", r.From, r.To)
	case r.To > move:
		return fmt.Errorf("move %d cannot be numbered in the position after move %d", r.To, move)
	case r.To-r.From >= MaxMoves:
		return errTooMany(r.To - r.From + 1)
	}
	return nil
}

func errTooMany(moves int) error {
	return fmt.Errorf("%d moves are too many for one picture: choose a range of at most %d", moves, MaxMoves)
}

func (r Range) has(move int) bool { return r.From <= move && move <= r.To }

// ParseCrop reads two opposite corners, such as "A1:K10", and returns the points from one to the other.
func ParseCrop(typed string, kind *kinds.Kind, size rules.Size) (image.Rectangle, error) {
	corners := strings.Split(typed, ":")
	if len(corners) != 2 {
		example := strings.Replace(kind.Notation.Range(size), " to ", ":", 1)
		return image.Rectangle{}, fmt.Errorf("%.20q is not a crop: use two opposite corners, such as %s", typed, example)
	}
	var crop image.Rectangle
	for _, corner := range corners {
		p, err := kind.ReadPoint(corner, size)
		if err != nil {
			return image.Rectangle{}, fmt.Errorf("in the crop, %w", err)
		}
		crop = crop.Union(square(p))
	}
	return crop, nil
}

func square(p rules.Point) image.Rectangle {
	return image.Rect(int(p.X), int(p.Y), int(p.X)+1, int(p.Y)+1)
}
