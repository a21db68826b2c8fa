package charset

import (
	"strings"
	"testing"
	"unicode/utf8"
)

var samples = []struct {
	charset charset
	text    string
}{
	{gbk, "PB[柯洁]PW[古力]C[黑棋中盘胜]"},
	{gbk, "C[白]"},
	{big5, "PB[周俊勳]C[這個變化對黑棋不利]"},
	{shiftJIS, "PB[井山裕太]C[評]GC[表];B[aa]"},
	{eucKR, "PB[이세돌]PW[박정환]RE[백 불계승]"},
	{latin1, "PB[José Müller]C[Très bien, garçon]"},
	{latin1, "C[Öö Éé Åå Ññ Çç ß Üü]"},
	{utf8Charset, "PB[柯洁]PW[이세돌]C[é]"},
	{utf16LE, "PB[柯洁]"},
	{utf16BE, "PB[柯洁]"},
}

func encode(t testing.TB, c charset, text string) []byte {
	t.Helper()
	data, err := c.NewEncoder().Bytes([]byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestGuessWhateverIsDeclared(t *testing.T) {
	for _, sample := range samples {
		for _, declared := range []string{"CA[" + sample.charset.name + "]", "", "CA[UTF-8]", "CA[nonsense]"} {
			want := "(;GM[1]" + declared + sample.text + ")"
			if got, err := Decode(encode(t, sample.charset, want), ""); err != nil || got.Text != want || got.Replaced {
				t.Errorf("%s in %s reads as %+v (%v)", want, sample.charset.name, got, err)
			}
		}
	}
}

func TestTextOutweighsAWrongDeclaration(t *testing.T) {
	for _, sample := range samples {
		for _, declared := range []string{"gb2312", "Shift_JIS", "ISO-8859-1"} {
			want := "(;CA[" + declared + "]" + sample.text + ")"
			if got, _ := Decode(encode(t, sample.charset, want), ""); got.Text != want && strings.HasPrefix(sample.text, "PB") {
				t.Errorf("%s in %s reads as %+v", want, sample.charset.name, got)
			}
		}
	}
}

func TestDeclaredHalfWidthKatakanaIsBelieved(t *testing.T) {
	for _, want := range []string{"(;CA[Shift_JIS]PB[ﾀﾛｳ]PW[ﾊﾅｺ];B[pd])", "(;CA[Shift_JIS]C[ｺｳ];C[ﾊﾈ];C[ﾂｹﾋｷｶｹﾂｷﾞｱﾀﾘｼﾁｮｳｹﾞﾀ])"} {
		if got, _ := Decode(encode(t, shiftJIS, want), ""); got.Text != want {
			t.Errorf("%s reads as %+v", want, got)
		}
	}
}

func TestMarksAreOptional(t *testing.T) {
	const want = "(;PB[柯洁])"
	for _, data := range [][]byte{encode(t, utf16LE, want)[2:], encode(t, utf16BE, want)[2:], []byte(byteOrderMark + want)} {
		if got, _ := Decode(data, ""); got.Text != want {
			t.Errorf("%q reads as %+v", data, got)
		}
	}
}

func TestANameOverridesTheGuess(t *testing.T) {
	if got, _ := Decode([]byte("é"), "latin-1"); got.Text != "Ã©" {
		t.Errorf("got %+v", got)
	}
	if _, err := Decode(nil, "klingon"); err == nil || !strings.Contains(err.Error(), "shift-jis") {
		t.Errorf("an unknown name gives %v", err)
	}
}

func TestANameCutInMidCharacterStaysUTF8(t *testing.T) {
	if got, _ := Decode([]byte("(;PB[棋王\xe8]PW[贾员外])"), ""); got.Text != "(;PB[棋王\ufffd]PW[贾员外])" || !got.Replaced {
		t.Errorf("got %+v", got)
	}
}

func FuzzDecode(f *testing.F) {
	for _, sample := range samples {
		f.Add(encode(f, sample.charset, sample.text))
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		if got, err := Decode(data, ""); err != nil || !utf8.ValidString(got.Text) {
			t.Fatalf("%q reads as %+v (%v)", data, got, err)
		}
	})
}
