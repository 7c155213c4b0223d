package source

import (
	"math/rand/v2"
	"strings"
	"testing"
)

func joined(tokens []Token) string {
	var texts []string
	for _, t := range tokens {
		texts = append(texts, t.Text)
	}
	return strings.Join(texts, "·")
}

func TestTokens(t *testing.T) {
	for _, test := range []struct {
		language   Language
		text, want string
	}{
		{Python, "칸 = a//2 --1 # it's (", "칸·=·a·//·2·-·-·1"},
		{Python, `f"{a}" rb'\'' if"""a"` + "\n" + `"""1e-9`, `f"{a}"·rb'\''·if·"""a"` + "\n" + `"""·1e-9`},
		{JavaScript, "a/b/c; s.split(/[/(]\\//g) // x", `a·/·b·/·c·;·s·.·split·(·/[/(]\//g·)`},
		{JavaScript, "`a${b.map((c) => `${c}`)}`!==x", "`a${b.map((c) => `${c}`)}`·!==·x"},
		{Cpp, "#define A(x) \\\n (x /* a\nb */\nint**p=1'000+'\\''; R\"x()\")x\"0xe+1", `int·*·*·p·=·1'000·+·'\''·;·R"x()")x"·0xe·+·1`},
		{Java, "a>>>=1;/* \" */ \"\"\"\n\"\"\"'\"'", "a·>>>=·1·;·\"\"\"\n\"\"\"·'\"'"},
		{C, "\"open\nx", "\"open·x"},
	} {
		if got := joined(Parse(test.language, test.text).Tokens); got != test.want {
			t.Errorf("%s %q: got %q, want %q", test.language, test.text, got, test.want)
		}
	}
}

func TestLinesAndBrackets(t *testing.T) {
	f := Parse(Python, "if a(b,\n  [c]) \\\n and d:\n\n\t e")
	var first []Token
	for _, token := range f.Tokens {
		if token.First {
			first = append(first, token)
		}
	}
	if got := joined(first); got != "if·e" || first[1].Line != 5 || f.Indent(len(f.Tokens)-1) != "\t " {
		t.Errorf("first tokens: %+v", first)
	}
	if got := f.Span(2, f.At(2).Pair); got != "(b,\n  [c])" || f.At(f.Next(2)).Text != "and" {
		t.Errorf("the brackets hold %q", got)
	}
	if f.At(6).Parent != 5 || f.At(7).Parent != 2 || f.At(8).Parent != -1 {
		t.Errorf("parents: %+v", f.Tokens)
	}
	if got := joined(Parse(C, "#include <a>\n #define N 5// c\nint a;").Directives); got != "#include <a>·#define N 5" {
		t.Errorf("directives: %q", got)
	}
}

func TestAnyTextParses(t *testing.T) {
	pieces := strings.Split("\"|'|`|\\|\n|/|*|#|${|}|(|)|[|]|R|1|e|.| |\xff|가", "|")
	random := rand.New(rand.NewPCG(1, 2))
	for range 2000 {
		var text strings.Builder
		for range random.IntN(12) {
			text.WriteString(pieces[random.IntN(len(pieces))])
		}
		for _, language := range []Language{Python, JavaScript, Cpp, Java} {
			f := Parse(language, text.String())
			for i, token := range f.Tokens {
				if token.Start < f.At(i-1).End || token.Text == "" || token.Pair >= 0 && f.At(token.Pair).Pair != i {
					t.Fatalf("%s %q: token %+v", language, f.Text, token)
				}
			}
		}
	}
}

func TestApply(t *testing.T) {
	if got := Apply("a<b", Change{3, 3, ")"}, Change{0, 1, "x"}, Change{0, 0, "f"}, Change{0, 0, "("}, Change{1, 2, "<="}); got != "f(x<=b)" {
		t.Errorf("got %q", got)
	}
}
