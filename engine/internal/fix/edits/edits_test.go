package edits

import (
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/source"
)

var languages = map[string]source.Language{
	"vacuum.cpp": source.Cpp, "population.java": source.Java, "lab.py": source.Python, "population.js": source.JavaScript,
}

func loaded(t *testing.T, name string) string {
	t.Helper()
	content, err := os.ReadFile(filepath.Join("testdata", name))
	if err != nil {
		t.Fatal(err)
	}
	return string(content)
}

// meaning leaves out the spaces that do not matter.
func meaning(language source.Language, text string) string {
	f := source.Parse(language, text)
	var out strings.Builder
	for i, token := range slices.Concat(f.Tokens, f.Directives) {
		if token.First && language == source.Python {
			out.WriteString("\n" + f.Indent(i))
		}
		out.WriteString(token.Text + " ")
	}
	return out.String()
}

// mending is the first edit that turns a faulty program into the right one, or nil.
func mending(language source.Language, faulty, right string, clues Clues) *Edit {
	p, want := Read(language, faulty), meaning(language, right)
	for _, e := range p.List(clues) {
		if meaning(language, p.Apply(e)) == want {
			return &e
		}
	}
	return nil
}

func TestEverydayFaultsAreUndone(t *testing.T) {
	unescaped := strings.NewReplacer(`\n`, "\n", `\t`, "\t")
	for _, line := range strings.Split(strings.TrimSpace(loaded(t, "faults.txt")), "\n")[1:] {
		fields := strings.Split(unescaped.Replace(line), " » ")
		right := loaded(t, fields[0])
		faulty := strings.Replace(right, fields[1], fields[2], 1)
		if e := mending(languages[fields[0]], faulty, right, Clues{Stderr: "NameError: name 'wall' is not defined"}); e == nil || faulty == right {
			t.Errorf("no edit undoes %s", line)
		}
	}
}

func TestOnlyDebugPrintsAreRemoved(t *testing.T) {
	for name, test := range map[string]struct{ before, prints string }{
		"lab.py":          {"    safe = 0\n", "    show(temp)\n    for row in seen:\n        print(row)\n    print('safe')\n"},
		"vacuum.cpp":      {"\t\tint tries", "\t\tshow();\n\t\tif (cleaned > 1) { std::cout << now.y << endl; }\n"},
		"population.java": {"\t\t\tdays++", "for (int[] row : map)\nSystem.out.println(Arrays.toString(row));\n"},
		"population.js":   {"  return moved", "  console.table(land)\n  land.forEach((row) => console.log(row))\n"},
	} {
		right := loaded(t, name)
		faulty := strings.Replace(right, test.before, test.prints+test.before, 1)
		if e := mending(languages[name], faulty, right, Clues{ExtraOutput: true}); e == nil || !e.RemovesPrints {
			t.Errorf("%s: got %+v", name, e)
		}
	}
}

func TestCluesBringALineForward(t *testing.T) {
	p := Read(source.Python, "a = 1 < 2\nb = 3 < 4\n")
	if first := p.Apply(p.List(Clues{Lines: []int{2}})[0]); first != "a = 1 < 2\nb = 3 <= 4\n" {
		t.Errorf("the first edit gives %q", first)
	}
}

func TestACompileErrorDropsItsEdit(t *testing.T) {
	p := Read(source.Cpp, loaded(t, "vacuum.cpp"))
	taken, _ := p.Take(p.List(Clues{}))
	w := p.Switch(taken)
	lineOf := func(text string) []int {
		before, _, _ := strings.Cut(w.Source, text)
		return []int{strings.Count(before, "\n") + 1}
	}

	if left := w.Without(lineOf("noripan_edit == 1)")); len(left) != len(taken)-1 || p.Apply(left[0]) != p.Apply(taken[1]) {
		t.Errorf("an error in an edit leaves %d of %d", len(left), len(taken))
	}
	left := w.Without(lineOf("int next;"))
	if dropped := len(taken) - len(left); dropped == 0 || dropped > len(taken)/10 {
		t.Errorf("an error elsewhere in a small function drops %d of %d", dropped, len(taken))
	}
}

func TestBrokenSourcesAreRead(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 2))
	for name, language := range languages {
		tokens := source.Parse(language, loaded(t, name))
		for range 25 {
			from := random.IntN(len(tokens.Tokens))
			cut := source.Change{Start: tokens.At(from).Start, End: tokens.At(min(from+random.IntN(1<<random.IntN(10)), len(tokens.Tokens)-1)).End}
			p := Read(language, source.Apply(tokens.Text, cut))
			list := p.List(Clues{Crashed: true, ExtraOutput: true})
			for _, e := range list {
				if p.Apply(e) == p.Text {
					t.Fatalf("%s without %+v: %+v changes nothing", name, cut, e)
				}
			}
			if language.Compiled() {
				taken, _ := p.Take(list)
				p.Switch(taken)
			}
		}
	}
}
