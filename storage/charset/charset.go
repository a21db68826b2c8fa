// Package charset turns the bytes of a record into UTF-8, guessing the encoding where it must.
package charset

import (
	"bytes"
	"fmt"
	"io"
	"strings"
	"unicode/utf8"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/japanese"
	"golang.org/x/text/encoding/korean"
	"golang.org/x/text/encoding/simplifiedchinese"
	"golang.org/x/text/encoding/traditionalchinese"
	"golang.org/x/text/encoding/unicode"
)

// Names lists the usual encodings. Any other that the web knows may be named too.
var Names = []string{"utf-8", "utf-16le", "utf-16be", "gbk", "big5", "shift-jis", "euc-kr", "latin-1"}

// A charset is an encoding and the name that messages give it.
type charset struct {
	name string
	encoding.Encoding
}

var (
	utf8Charset = charset{"UTF-8", unicode.UTF8}
	utf16LE     = charset{"UTF-16LE", unicode.UTF16(unicode.LittleEndian, unicode.UseBOM)}
	utf16BE     = charset{"UTF-16BE", unicode.UTF16(unicode.BigEndian, unicode.UseBOM)}
	gbk         = charset{"GBK", simplifiedchinese.GB18030}
	big5        = charset{"Big5", traditionalchinese.Big5}
	shiftJIS    = charset{"Shift-JIS", japanese.ShiftJIS}
	eucKR       = charset{"EUC-KR", korean.EUCKR}
	latin1      = charset{"Latin-1", charmap.Windows1252}
)

// byName has the spellings met in records, without case and punctuation.
var byName = map[string]charset{
	"utf8": utf8Charset, "utf16": utf16LE, "utf16le": utf16LE, "utf16be": utf16BE,
	"gbk": gbk, "gb2312": gbk, "gb18030": gbk, "cp936": gbk, "gb": gbk,
	"big5": big5, "cp950": big5,
	"shiftjis": shiftJIS, "sjis": shiftJIS, "cp932": shiftJIS, "windows31j": shiftJIS,
	"euckr": eucKR, "cp949": eucKR, "ksc56011987": eucKR, "uhc": eucKR,
	"latin1": latin1, "iso88591": latin1, "windows1252": latin1, "cp1252": latin1,
}

var punctuation = strings.NewReplacer("-", "", "_", "", " ", "")

func lookUp(name string) (charset, bool) {
	if c, ok := byName[punctuation.Replace(strings.ToLower(name))]; ok {
		return c, true
	}
	e, err := htmlindex.Get(name)
	if e == latin1.Encoding { // as the web reads "ASCII"
		return latin1, true
	}
	return charset{name, e}, err == nil && e != encoding.Replacement
}

// Check reports whether an encoding of this name is known.
func Check(name string) error {
	if _, ok := lookUp(name); !ok {
		return fmt.Errorf("encoding %.30q is not known: use one of %s", name, strings.Join(Names, ", "))
	}
	return nil
}

// Decoded is a file as text.
type Decoded struct {
	Text     string
	Encoding string
	Replaced bool // some bytes meant nothing in that encoding
}

const (
	byteOrderMark = "\ufeff"
	replacement   = "\ufffd"
)

// Decode reads data in the named encoding, or in the likeliest one if name is empty.
func Decode(data []byte, name string) (Decoded, error) {
	c, ok := lookUp(name)
	if name == "" {
		c = guess(data)
	} else if !ok {
		return Decoded{}, Check(name)
	}
	if c == utf16LE && looksLikeUTF16(data) == utf16BE && !strings.HasSuffix(strings.ToLower(name), "le") {
		c = utf16BE
	}
	if c == utf8Charset && utf8.Valid(data) {
		return Decoded{Text: strings.TrimPrefix(string(data), byteOrderMark), Encoding: c.name}, nil
	}
	text := c.decode(data)
	return Decoded{strings.TrimPrefix(text, byteOrderMark), c.name, strings.Contains(text, replacement)}, nil
}

// decode never fails: x/text's decoders replace what they cannot read.
func (c charset) decode(data []byte) string {
	if c != utf8Charset {
		data = bytes.TrimPrefix(data, []byte(byteOrderMark))
	}
	var text strings.Builder
	text.Grow(len(data) * 3 / 2) // two bytes of Chinese, Japanese or Korean become three
	_, _ = io.Copy(&text, c.NewDecoder().Reader(bytes.NewReader(data)))
	return text.String()
}
