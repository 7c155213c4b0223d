package follow

import (
	"cmp"
	"strconv"

	"github.com/noripan/noripan/engine/internal/puzzle"
)

var itemOf = text{EN: "%s, item %d", KO: "%s 중 %d번째"}

// drawList puts the program's numbers on the pieces that show the list, or else the first wrong one on a counter.
func (k *contrast) drawList() {
	at := 0
	for at < min(len(k.want), len(k.got)) && k.want[at] == k.got[at] {
		at++
	}
	name := k.variable.Name
	if len(k.variable.Values) > 1 {
		index := at
		if k.part.form == itemForm {
			index = k.part.n
		}
		name = itemOf.With(name, index+1)
	}
	valueIn := func(list []int) any {
		if at >= len(list) {
			return nothingText
		}
		return strconv.Itoa(list[at])
	}
	k.Why = shouldBe.With(name, valueIn(k.want), valueIn(k.got))
	if !k.relabel() && at < len(k.got) {
		k.scene.Counters = []puzzle.Counter{{Name: name, Value: k.got[at]}}
	}
}

// relabel reports whether the scene's first pieces are the list, in every example.
func (k *contrast) relabel() bool {
	tones := map[string]puzzle.Tone{}
	for _, e := range k.examples {
		for i, n := range k.part.variableIn(e.state).Values {
			if i >= len(e.scene.Pieces) || e.scene.Pieces[i].Label != strconv.Itoa(n) {
				return false
			}
			tones[strconv.Itoa(n)] = e.scene.Pieces[i].Tone
		}
	}
	if k.part.form != wholeForm || len(k.got) != len(k.want) {
		return false
	}
	for i, n := range k.got {
		if piece := &k.scene.Pieces[i]; n != k.want[i] {
			piece.Label = strconv.Itoa(n)
			piece.Tone = cmp.Or(tones[piece.Label], puzzle.Grey)
			k.flag(&k.Wrong, piece.Cell)
		}
	}
	k.Right = k.Wrong
	return true
}
