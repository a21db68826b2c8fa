// Package gtp speaks the Go Text Protocol, version 2: as an engine for other
// programs, and as the client of an engine in a seat.
package gtp

import (
	"fmt"
	"strconv"
	"strings"

	"dango/rules"
)

const resignation = "resign"

func parseColor(word string) (rules.Color, error) {
	switch strings.ToLower(word) {
	case "b", "black":
		return rules.Black, nil
	case "w", "white":
		return rules.White, nil
	}
	return rules.Empty, fmt.Errorf("syntax error: %.20q is no colour", word)
}

func colorName(c rules.Color) string { return strings.ToLower(c.String()) }

func parseMove(c rules.Color, word string, size rules.Size) (rules.Move, error) {
	if strings.EqualFold(word, "pass") {
		return rules.PassBy(c), nil
	}
	p, err := rules.Coordinates.Parse(word, size)
	return rules.PlaceAt(c, p), err
}

func vertex(m rules.Move, size rules.Size) string {
	if m.Action != rules.Place {
		return "pass"
	}
	return rules.Coordinates.Format(m.Point, size)
}

func vertices(points []rules.Point, size rules.Size) string {
	return strings.Join(rules.Coordinates.FormatAll(points, size), " ")
}

func parseInteger(word string) (int, error) {
	n, err := strconv.Atoi(word)
	if err != nil {
		return 0, fmt.Errorf("syntax error: %.20q is no whole number", word)
	}
	return n, nil
}

func parseNumber(word string, least, most float64) (float64, error) {
	x, err := strconv.ParseFloat(word, 64)
	if err != nil || !(x >= least && x <= most) {
		return 0, fmt.Errorf("syntax error: %.20q is not a number from %g to %g", word, least, most)
	}
	return x, nil
}
