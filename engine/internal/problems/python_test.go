package problems

import (
	"bytes"
	"encoding/json"
	"os"
	"os/exec"
	"testing"

	"github.com/noripan/noripan/engine/internal/judge"
)

// pythonDriver runs a program on many inputs, as starting Python for each would take too long.
const pythonDriver = `
import io, json, sys
source, *inputs = json.load(sys.stdin)
program, outputs = compile(source, "main.py", "exec"), []
for text in inputs:
    sys.stdin, sys.stdout = io.TextIOWrapper(io.BytesIO(text.encode())), io.StringIO()
    try:
        exec(program, {"__name__": "__main__"})
    except SystemExit as end:
        if end.code:
            raise
    outputs.append(sys.stdout.getvalue())
json.dump(outputs, sys.__stdout__)
`

// checkPython holds the engine and the textbook solution to each other.
func (s *subject) checkPython(t *testing.T) {
	python, err := exec.LookPath("python3")
	if err != nil && os.Getenv("CI") == "" {
		t.Skip(err)
	} else if err != nil {
		t.Fatal(err)
	}
	texts := []string{judge.ReferenceSolution(s.family, s.problem, "python")}
	for _, test := range s.suite {
		texts = append(texts, test.Case.String())
	}
	request, _ := json.Marshal(texts)
	var stderr bytes.Buffer
	command := exec.CommandContext(t.Context(), python, "-I", "-c", pythonDriver)
	command.Stdin, command.Stderr = bytes.NewReader(request), &stderr
	reply, err := command.Output()
	var outputs []string
	if err != nil || json.Unmarshal(reply, &outputs) != nil || len(outputs) != len(s.suite) {
		t.Fatalf("%v, with %d outputs:\n%s", err, len(outputs), &stderr)
	}
	for i, test := range s.suite {
		if !test.Case.Accepts(outputs[i]) {
			t.Fatalf("the solution prints %q, and the engine %q, for\n%s", outputs[i], test.Case.Answer(), test.Case)
		}
	}
}
