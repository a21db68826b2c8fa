package charset

import (
	"bytes"
	"regexp"
	"slices"
	"strings"
	"unicode/utf8"
)

// guess picks an encoding. What the file declares counts, but the bytes count
// for more, because programs copy CA without converting the text.
func guess(data []byte) charset {
	if c := looksLikeUTF16(data); c.Encoding != nil {
		return c
	}
	declared, isDeclared := declaration(data)
	if utf8.Valid(data) {
		// Seven-bit ISO-2022-JP is valid UTF-8 too.
		if isDeclared && declared != utf16LE && declared != utf16BE && bytes.Contains(data, []byte("\x1b$B")) {
			return declared
		}
		return utf8Charset
	}
	sample := nonASCIISample(data)
	if mostlyUTF8(sample) {
		return utf8Charset
	}
	sample = withoutLonePairs(sample)
	best, bestScore := utf8Charset, 0.0
	for i, l := range languages {
		score := l.score(sample, l.charset == declared)
		if l.charset == declared {
			score += declaredBonus(l)
			isDeclared = false
		}
		if i == 0 || score > bestScore {
			best, bestScore = l.charset, score
		}
	}
	// An encoding that cannot be scored is believed if it reads every byte.
	if isDeclared && declared != utf8Charset && declared != utf16LE && declared != utf16BE &&
		!strings.Contains(declared.decode(data), replacement) {
		return declared
	}
	return best
}

// declaredBonus is what a declaration is worth, in the units of a score. Many
// programs write Latin-1 whatever the text is, as SGF's default.
func declaredBonus(l language) float64 {
	if l.charset == latin1 {
		return 3
	}
	return 6
}

// looksLikeUTF16 tells UTF-16 by its mark, or by the zero bytes in its ASCII.
// It returns the zero charset for anything else.
func looksLikeUTF16(data []byte) charset {
	var zeros [2]int
	head := data[:min(len(data), 1024)]
	for i, b := range head {
		if b == 0 {
			zeros[i%2]++
		}
	}
	switch enough := max(len(head)/16, 2); {
	case bytes.HasPrefix(data, []byte{0xff, 0xfe}), zeros[1] >= enough && zeros[1] > 4*zeros[0]:
		return utf16LE
	case bytes.HasPrefix(data, []byte{0xfe, 0xff}), zeros[0] >= enough && zeros[0] > 4*zeros[1]:
		return utf16BE
	}
	return charset{}
}

var declarations = regexp.MustCompile(`(?:CA\s*\[|Lang=)\s*([\w-]{2,20})`)

// declaration finds SGF's CA or UGF's Lang.
func declaration(data []byte) (charset, bool) {
	head := data[:min(len(data), 4096)]
	if !bytes.Contains(head, []byte("CA")) && !bytes.Contains(head, []byte("Lang=")) {
		return charset{}, false
	}
	if match := declarations.FindSubmatch(head); match != nil {
		return lookUp(string(match[1]))
	}
	return charset{}, false
}

// nonASCIISample returns the first stretches of data that are not ASCII, each
// with the byte on either side and a space between them. Every encoding here
// is in step again after two ASCII bytes, so the sample decodes as the file does.
func nonASCIISample(data []byte) []byte {
	const enough = 4096
	var sample []byte
	for i := 0; i < len(data) && len(sample) < enough; i++ {
		if data[i] < utf8.RuneSelf {
			continue
		}
		start := max(i-1, 0)
		for i < len(data) && i-start < enough && (data[i] >= utf8.RuneSelf || data[i-1] >= utf8.RuneSelf) {
			i++
		}
		sample = append(append(sample, data[start:i]...), ' ')
	}
	return sample
}

// withoutLonePairs drops the words of just two bytes, unless nothing else is
// left. One ideograph or two accented letters, they speak for no encoding.
func withoutLonePairs(sample []byte) []byte {
	words := slices.DeleteFunc(bytes.Split(sample, []byte(" ")), func(word []byte) bool {
		word = bytes.Trim(word, "\r\n")
		return len(word) == 2 && min(word[0], word[1]) >= utf8.RuneSelf
	})
	if rest := bytes.Join(words, []byte(" ")); !utf8.Valid(rest) {
		return rest
	}
	return sample
}

// mostlyUTF8 accepts the files of servers that cut a name in mid-character.
func mostlyUTF8(sample []byte) bool {
	long, invalid := 0, 0
	for len(sample) > 0 {
		r, size := utf8.DecodeRune(sample)
		switch {
		case r == utf8.RuneError && size == 1:
			invalid++
		case size > 2 || size == 2 && r <= 0x17f || r >= 0x410 && r <= 0x44f: // other pairs are what GBK makes by chance
			long += size
		}
		sample = sample[size:]
	}
	return long >= 2*invalid
}
