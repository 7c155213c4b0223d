package wire

import (
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/paste"
)

func TestMistakeRequests(t *testing.T) {
	const (
		shaft   = "\n3 5\n#####\n#ORB#\n#####\n"
		mistake = `"problem":"13460","variant":"sunk-marble-blocks","got":"1"`
		trace   = `{"op":"mistake.compare","problem":"13460"}` + shaft + "\x00"
	)
	var s Server
	for _, test := range []struct{ request, want string }{
		{`{"op":"mistake.compare",` + mistake + `}` + shaft, `"match":{"endless":false,"fits":true,"output":"1"}`},
		{`{"op":"mistake.frames",` + mistake + `}` + shaft, "Both are out"},
		{`{"op":"mistake.frames","side":1,` + mistake + `}` + shaft, `{"shape":"flag","tone":"red"}`},
		{`{"op":"mistake.frames","side":2,` + mistake + `}` + shaft, "bad-request"},
		{`{"op":"mistake.outline","problem":"17837","side":1}` + "\n" + game + "\x00@move 1 1 4 2 2 1 1 1", `"series":` + packedJSON(1, 2)},
		{`{"op":"mistake.compare","problem":"13460","variant":"nope"}` + shaft, `"mistakes":[],"playable":false`},
		{`{"op":"mistake.frames","problem":"13460","variant":"nope"}` + shaft, "bad-request"},
		{`{"op":"mistake.compare",` + mistake + `}` + "\n" + game, `"code":`},
		{trace + "hello\n@tilt 0 -1 1 2 1 3 1 1 1 2\n", `"line":2`},
		{trace + "@tilt left\n", `"playable":false`},
		{trace + strings.Repeat("x", paste.MaxBytes+1), "too-large"},
		{`{"op":"mistake.narrow","problem":"13460","sightings":[{"input":"3 5\n#####\n#ORB#\n#####","got":"1"}]}`, `"id":"both-fall-wins"`},
		{`{"op":"mistake.narrow","problem":"13460","sightings":[{"input":"","got":"1"}]}`, `"code":`},
		{`{"op":"mistake.format","problem":"17780","lang":"ko"}`, `"tag":"@move"`},
		{`{"op":"mistake.format","problem":"13460"}`, `"multiline":false`},
		{`{"op":"mistake.format","problem":"15644"}`, `"multiline":true`},
		{`{"op":"mistake.gallery","problem":"1"}`, "unknown-problem"},
		{`{"op":"mistake.gallery"}`, "bad-request"},
	} {
		if got := string(s.Handle([]byte(test.request))); !strings.Contains(got, test.want) || strings.Contains(got, `"internal"`) {
			t.Errorf("%.200q\n got %.600s\nwant %s", test.request, got, test.want)
		}
	}
}
