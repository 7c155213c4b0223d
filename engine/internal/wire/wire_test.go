package wire

import (
	"encoding/json"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/noripan/noripan/engine/internal/problems"
	"github.com/noripan/noripan/engine/internal/puzzle"
)

const (
	board = "5 7\n#######\n#...#.#\n##B.O.#\n#R....#\n#######\n"
	game  = "4 4\n0 0 0 0\n0 0 0 1\n1 0 1 0\n0 0 1 0\n4 1 1\n4 2 1\n4 3 3\n1 4 3\n"
)

type reply struct {
	Result json.RawMessage
	Error  *failure
}

func ask(t testing.TB, s *Server, message string) reply {
	t.Helper()
	var r reply
	if err := json.Unmarshal(s.Handle([]byte(message)), &r); err != nil || (r.Result == nil) == (r.Error == nil) {
		t.Fatalf("%q got neither a result nor an error: %v", message, err)
	}
	return r
}

func resultOf[T any](t *testing.T, s *Server, fields object, input string) (result T) {
	t.Helper()
	header, _ := json.Marshal(fields)
	r := ask(t, s, string(header)+"\n"+input)
	if err := json.Unmarshal(r.Result, &result); err != nil {
		t.Fatalf("%s: %+v", header, r.Error)
	}
	return result
}

func packedJSON(numbers ...int) string {
	var d differences
	for _, n := range numbers {
		d.add(n)
	}
	text, _ := json.Marshal(d.packed)
	return string(text)
}

func TestPortableResults(t *testing.T) {
	var s Server
	for _, test := range []struct{ request, want string }{
		{
			`{"op":"solve","problem":"15644"}` + "\n" + board + "답: 3",
			`{"cases":[{"problem":"15644","input":"5 7\n#######\n#...#.#\n##B.O.#\n#R....#\n#######\n","output":"3\nDRU","expected":"3","notes":[]}]}`,
		},
		{
			`{"op":"steps","from":2,"count":5}` + "\n" + board,
			`{"steps":[{"index":2,"turn":3,"move":"U","text":"Tilt 3, up: red rolls 1 cell into the hole; blue rolls 2 cells to the wall. That wins.","state":"#######\n#...#B#\n##..O.#\n#.....#\n#######\nR -> O  B (2, 6)","board":{"blue":[1,5],"red":[2,4]}}],"total":3}`,
		},
		{`{"op":"steps","from":9}` + "\n" + board, `{"steps":[],"total":3}`},
		{
			`{"op":"outline"}` + "\n" + game,
			`{"series":` + packedJSON(1, 2, 3, 3, 3, 2, 3, 3, 4) + `,"turnEnds":` + packedJSON(4, 8) + `,"facets":[
				{"name":"Piece","any":"Any piece","filters":["Piece 1","Piece 2","Piece 3","Piece 4"]},
				{"name":"Rule","any":"Any rule","filters":["Reversal","Turning back","Blocked twice","Carrying","Piling up"]}]}`,
		},
		{`{"op":"matches","chosen":[2,-1]}` + "\n" + game, `{"kept":` + packedJSON(3, 7) + `}`},
		{`{"op":"outline","held":"new"}` + "\n" + board, `{"series":null,"turnEnds":` + packedJSON(1, 2, 3) + `}`},
		{`{"op":"sentences","steps":[2],"held":"same"}`, `{"texts":["Tilt 3, up: red rolls 1 cell into the hole; blue rolls 2 cells to the wall. That wins."]}`},
		{`{"op":"join","files":[{"name":"a.in","size":2}]}` + "\n\xb4\xe4", `{"text":"답"}`},
	} {
		var got, want any
		result := ask(t, &s, test.request).Result
		if json.Unmarshal(result, &got) != nil || json.Unmarshal([]byte(test.want), &want) != nil || !reflect.DeepEqual(got, want) {
			t.Errorf("%s\n got %s\nwant %s", test.request, result, test.want)
		}
	}
}

func TestABrokenCaseCarriesTheGoodOnes(t *testing.T) {
	broken := strings.Replace(board, "B.O", "B?O", 1)
	failed := ask(t, &Server{}, `{"op":"solve","lang":"ko-KR"}`+"\n"+broken+game+broken).Error
	if failed == nil || failed.Code != "bad-character" || failed.Line != 4 || failed.Column != 4 || !strings.HasPrefix(failed.Message, "4번 줄 4번째 글자") {
		t.Fatalf("got %+v", failed)
	}
	if len(failed.Errors) != 2 || failed.Errors[1].Line != 19 || len(failed.Cases) != 1 || failed.Cases[0].Output != "2" {
		t.Errorf("got %+v", failed)
	}
}

func TestGenerate(t *testing.T) {
	var s Server
	generated := func(request string) string {
		var result struct{ Input string }
		if err := json.Unmarshal(ask(t, &s, request).Result, &result); err != nil {
			t.Fatalf("%s: %v", request, err)
		}
		return result.Input
	}
	const seven = `{"op":"generate","problem":"13460","seed":9007199254740991,"answer":"7"}`
	input := generated(seven)
	if solved := ask(t, &s, `{"op":"solve"}`+"\n"+input).Result; !strings.Contains(string(solved), `"output":"7"`) || generated(seven) != input {
		t.Errorf("got %s", solved)
	}
	if generated(`{"op":"generate","problem":"17837"}`) == generated(`{"op":"generate","problem":"17837","seed":1}`) {
		t.Error("the seed makes no difference")
	}
}

var malformed = map[string]string{
	`{"op":"generate"}`:                                   "bad-request",
	`{"op":"generate","problem":"1"}`:                     "unknown-problem",
	`{"op":"generate","problem":"13460","seed":-1}`:       "bad-request",
	`{"op":"generate","problem":"13460","seed":0.5}`:      "bad-request",
	`{"op":"generate","problem":"13460","answer":"many"}`: "bad-answer",
	`{"op":"generate","problem":"17837","answer":"1001"}`: "bad-answer",
	"":                                   "bad-request",
	"null":                               "bad-request",
	"[]":                                 "bad-request",
	`{"op":7}`:                           "bad-request",
	`{"op":"explode"}`:                   "bad-request",
	`{"op":"solve"}`:                     "no-case",
	`{"op":"solve","problem":"1"}`:       "unknown-problem",
	`{"op":"read","priority":"heavy"}`:   "bad-request",
	`{"op":"steps","from":-1}`:           "bad-request",
	`{"op":"frames","count":-1}`:         "bad-request",
	`{"op":"frames","count":1e99}`:       "bad-request",
	`{"op":"join","files":[{"size":1}]}`: "bad-request",

	`{"op":"sentences","steps":[3]}` + "\n" + board: "bad-request",
	`{"op":"matches","chosen":[4]}` + "\n" + game:   "bad-request",
	`{"op":"matches","chosen":[0]}` + "\n" + board:  "bad-request",
}

func TestPortableMalformedRequests(t *testing.T) {
	for request, code := range malformed {
		if failed := ask(t, &Server{}, request).Error; failed == nil || failed.Code != code {
			t.Errorf("%s: got %+v, want %s", request, failed, code)
		}
	}
}

func TestPortableAFieldOfTheWrongTypeIsNamed(t *testing.T) {
	for request, want := range map[string]string{
		`{"op":"solve","problem":[]}`:                 "bad request: problem must be a string",
		`{"op":"generate","seed":0.5,"lang":"ko"}`:    "잘못된 요청입니다: seed 값은 너무 크지 않은 정수여야 합니다",
		`{"op":"matches","chosen":"x"}` + "\n" + game: "bad request: chosen has the wrong type",
		`{"op":`: "bad request: it cannot be read",
	} {
		if failed := ask(t, &Server{}, request).Error; failed == nil || failed.Message != want {
			t.Errorf("%s: got %+v, want %s", request, failed, want)
		}
	}
}

func TestPortableAPanicBecomesAnError(t *testing.T) {
	families := problems.Families
	problems.Families = append(slices.Clone(families), &puzzle.Family{Parse: func([]puzzle.Word) puzzle.ParseResult { panic("boom") }})
	t.Cleanup(func() { problems.Families = families })

	var s Server
	if failed := ask(t, &s, `{"op":"solve"}`+"\nword").Error; failed == nil || failed.Code != "internal" || failed.Cause != "boom" || strings.Contains(failed.Message, "boom") {
		t.Errorf("got %+v", failed)
	}
	if ask(t, &s, `{"op":"solve"}`+"\n"+board).Error != nil {
		t.Error("the server did not survive")
	}
}
