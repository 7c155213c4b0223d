package site

import (
	"encoding/json"
	"fmt"

	"github.com/noripan/noripan/engine"
)

// A reply is a KnownReply of web/client/client.js.
type reply struct {
	Header header          `json:"header"`
	Input  string          `json:"input"`
	Result json.RawMessage `json:"result"`
}

type header = map[string]any

// firstReplies returns a module with the engine's replies to the requests that the page makes for
// its first board, so that the board waits for no WebAssembly. A browser test holds the two in step.
func firstReplies() ([]byte, error) {
	var replies []reply
	ask := func(h header, input string) json.RawMessage {
		request, _ := json.Marshal(h) // Strings and numbers cannot fail.
		var response struct{ Result json.RawMessage }
		_ = json.Unmarshal(engine.Handle(fmt.Appendf(request, "\n%s", input)), &response) // The engine writes JSON.
		replies = append(replies, reply{h, input, response.Result})
		return response.Result
	}
	for _, lang := range []string{"en", "ko"} {
		var catalog struct{ Families []struct{ Usual string } }
		if err := json.Unmarshal(ask(header{"op": "catalog", "lang": lang}, ""), &catalog); err != nil {
			return nil, err
		}
		problem := catalog.Families[0].Usual
		var family struct{ Examples []struct{ Input string } }
		if err := json.Unmarshal(ask(header{"op": "family", "lang": lang, "problem": problem}, ""), &family); err != nil {
			return nil, err
		}
		example := family.Examples[0].Input
		ask(header{"op": "read", "lang": lang, "problem": "", "priority": "preferred"}, example)
		ask(header{"op": "frames", "lang": lang, "problem": problem, "from": 0, "count": 16}, example)
		ask(header{"op": "outline", "lang": lang, "problem": problem}, example)
	}
	list, err := json.Marshal(replies)
	return fmt.Appendf(nil, "export default %s;\n", list), err
}
