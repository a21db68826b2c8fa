package ngf

import (
	"regexp"
	"strings"

	"dango/rules"
	"dango/storage/draft"
)

// The words of a result, in the site's four languages.
var (
	sideWord   = regexp.MustCompile(`(black|흑|黑|黒)|white|백|白`)
	lossWord   = regexp.MustCompile(`lose|lost|패|负|負`)
	resignWord = regexp.MustCompile(`resign|불계|中盘|中盤|中押`)
	timeWord   = regexp.MustCompile(`time|시간|时|時`)
	halfWord   = regexp.MustCompile(`반|半`)
	margin     = regexp.MustCompile(`\d+(\.\d+)?`)
)

// readResult reads a sentence such as "Black wins by 0.5!" or "White loses on time".
func readResult(text string) rules.Result {
	text = strings.ToLower(text)
	side := sideWord.FindStringSubmatch(text)
	if side == nil {
		return ""
	}
	winner := rules.White
	if (side[1] != "") != lossWord.MatchString(text) {
		winner = rules.Black
	}
	points := draft.Number(margin.FindString(text))
	if halfWord.MatchString(text) {
		points += 0.5
	}
	switch {
	case resignWord.MatchString(text):
		return rules.Win(winner, rules.ByResignation)
	case timeWord.MatchString(text):
		return rules.Win(winner, rules.ByTime)
	case points == 0:
		return rules.Win(winner, "")
	}
	return rules.Win(winner, rules.FormatPoints(points))
}
