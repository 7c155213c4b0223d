package wire

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestEditRequests(t *testing.T) {
	text := "// mine\n" + game + "\n" + board + "답: 9\n"
	for fields, want := range map[string]edited{
		`"op":"edit.stroke","index":1,"tool":"wall","cells":[{"row":1,"col":1},{"row":9,"col":-1},{"row":2,"col":2}]`: {
			strings.Replace(text, "#...#.#", "##..#.#", 1), "The blue marble is there. Drag it away first.",
		},
		`"op":"edit.stroke","index":1,"tool":"floor","cells":[{"row":0,"col":0}],"lang":"ko"`: {Refusal: "테두리는 항상 벽이어야 합니다."},
		`"op":"edit.stroke","tool":"piece","cells":[{"row":7,"col":7}]`:                       {},
		`"op":"edit.resize","extent":"side"`:                                                  {Refusal: "Side: the problem allows 4 to 12."},
		`"op":"edit.clear","index":1`:                                                         {Text: strings.NewReplacer("#...#.#", "#.....#", "##B", "#.B").Replace(text)},
		`"op":"edit.clear","index":2`:                                                         {Refusal: nothingToEdit.EN},
		`"op":"edit.answer","index":1`:                                                        {Text: strings.Replace(text, "답: 9", "답: 3", 1)},
	} {
		var got edited
		if err := json.Unmarshal(ask(t, &Server{}, "{"+fields+"}\n"+text).Result, &got); err != nil || got != want {
			t.Errorf("%s:\n got %q\nwant %q", fields, got, want)
		}
	}
}

func TestEditRequestsThatFail(t *testing.T) {
	for fields, code := range map[string]string{
		`"op":"edit.stroke","tool":"piece","cells":[{"row":1,"col":1}]`: "bad-request",
		`"op":"edit.resize","extent":"side"`:                            "bad-request",
		`"op":"edit.stroke","cells":3`:                                  "bad-request",
		`"op":"edit.kit"`:                                               "bad-request",
		`"op":"edit.generate","problem":"13460","profile":"none"`:       "not-found",
		`"op":"edit.generate","problem":"13460","answer":"11"`:          "bad-answer",
	} {
		if failed := ask(t, &Server{}, "{"+fields+"}\n"+board).Error; failed == nil || failed.Code != code {
			t.Errorf("%s: got %v, want %s", fields, failed, code)
		}
	}
}

func TestGeneratingKeepsToTheProfile(t *testing.T) {
	for _, seed := range []string{"1", "2", "3"} {
		result := ask(t, &Server{}, `{"op":"edit.generate","problem":"17837","profile":"largest","seed":`+seed+"}").Result
		if !strings.HasPrefix(string(result), `{"input":"12 10\n`) {
			t.Errorf("got %s", result)
		}
	}
}
