package charset

import (
	"strings"
	"unicode"
	"unicode/utf8"
)

// A language judges how much a sample reads like real text in one encoding.
// The double-byte encodings overlap so widely that most text is valid in
// several, but each standard puts its common characters in one block, and game
// records keep to a small vocabulary of names, ranks and Go terms.
type language struct {
	charset
	inCommonBlock func(lead, trail byte) bool
	vocabulary    string
}

// The worth of two bytes, by what they decode to.
const (
	familiar   = 4.0
	common     = 1.0
	rare       = -2.0
	impossible = -8.0
)

const sharedHan = "一二三四五六七八九十年月日黑白手目半子中先段局第名人本因坊棋王天元大小上下不的是在有了我他和也很好可以要就" +
	"李朴金崔申安林周曹丁古柯常江王朱高何唐孔胡徐沈石田山川井村木藤野原清源秀策道和平正明文成昌世英俊志宇浩新"

var languages = []language{
	{
		gbk, func(lead, trail byte) bool {
			return trail >= 0xa1 && (lead >= 0xa1 && lead <= 0xa3 || lead >= 0xb0 && lead <= 0xd7)
		},
		sharedHan + "，。！？：级胜负盘贴让围赛战届轮杯国韩对这个们时间为说没还应该变化解失败图死活劫杀点吃长张陈刘杨赵吴马聂卫罗谢连洁力业余职",
	},
	{
		eucKR, func(lead, trail byte) bool { return trail >= 0xa1 && (lead == 0xa1 || lead >= 0xb0 && lead <= 0xc8) },
		"김이박최정조강윤장임한오서신권황안송류홍전고문양손배백허유남원변목진세돌창호훈현환철영민지수준동승재성우석상희기" +
			"흑단급집반불계국바둑회대결선제년월일시간분초리그다는은을를에의가도로하있없것니요면좋",
	},
	{
		shiftJIS, func(lead, _ byte) bool { return lead >= 0x81 && lead <= 0x83 || lead >= 0x88 && lead <= 0x98 },
		sharedHan + "、。ーのはをにがでとしたていなるかもすまうりれっらんくこコミ黒碁囲勝負押戦期回聖院時間分秒級初張趙治勲裕太郎武宮依羽根加佐評表",
	},
	{
		big5, func(lead, _ byte) bool { return lead >= 0xa1 && lead <= 0xc6 },
		sharedHan + "，。！？：級勝負盤貼讓圍賽戰屆輪盃國韓對這個們時間為說沒還應該變化解失敗圖死活劫殺點吃長張陳劉楊趙吳馬許黃謝勳蕭業餘職",
	},
	{charset: latin1},
}

func (l language) score(sample []byte, declared bool) float64 {
	if l.inCommonBlock == nil {
		return scoreLatin(l.decode(sample))
	}
	var total float64
	encoder := l.NewEncoder()
	for _, r := range l.decode(sample) {
		if r < utf8.RuneSelf {
			continue
		}
		code, _ := encoder.String(string(r))
		switch {
		case r == utf8.RuneError || unicode.In(r, unicode.Co, unicode.Cc):
			total += impossible
		case strings.ContainsRune(l.vocabulary, r):
			total += familiar
		case len(code) == 2 && l.inCommonBlock(code[0], code[1]):
			total += common
		case len(code) == 1 && declared: // half-width katakana, which any other encoding's bytes make by chance
			total += common / 2
		default:
			total += rare
		}
	}
	return total
}

// scoreLatin expects accented letters one or two at a time, among plain ones.
func scoreLatin(text string) float64 {
	var total float64
	runes := []rune(" " + text + " ")
	for i := 1; i < len(runes)-1; i++ {
		before, r, after := runes[i-1], runes[i], runes[i+1]
		switch {
		case r < utf8.RuneSelf:
		case r == utf8.RuneError || unicode.IsControl(r):
			total += impossible
		case before >= utf8.RuneSelf && after >= utf8.RuneSelf:
			total += rare
		case unicode.IsLetter(r) && (isPlainLetter(before) || isPlainLetter(after)) && (unicode.IsLower(r) || !unicode.IsLower(before)):
			total += familiar / 2
		case before < utf8.RuneSelf && after < utf8.RuneSelf:
			total += common
		default:
			total += rare / 2
		}
	}
	return total
}

func isPlainLetter(r rune) bool { return r < utf8.RuneSelf && unicode.IsLetter(r) }
