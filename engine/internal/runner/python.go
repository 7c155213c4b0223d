package runner

import (
	"context"
	_ "embed"
	"regexp"
)

//go:embed warm.py
var warmPython string

// pythonProbe rejects Python 2.
var pythonProbe = []string{"-c", "import sys; assert sys.version_info[0] > 2; print(sys.executable)"}

// pythonCompile reports a syntax error with no traceback of its own around it.
const pythonCompile = "import sys; sys.tracebacklimit = 0; compile(open('main.py', 'rb').read(), 'main.py', 'exec')"

var codingLine = regexp.MustCompile(`\A((?:.*\n)??[ \t]*#.*?coding[:=][ \t]*)[-\w.]+`)

// declaredUTF8 is for the copy, which is UTF-8 whatever the original says of itself.
func declaredUTF8(code string) string { return codingLine.ReplaceAllString(code, "${1}utf-8") }

func buildPython(ctx context.Context, p *Program, python string, src source) error {
	src.code = declaredUTF8(src.code)
	// Under its own name, a queue.py would hide the module that it imports.
	p.script = &file{"main.py", src.code}
	if err := p.place(p.script.name, src); err != nil {
		return err
	}
	p.argv = []string{python, p.script.name}
	p.warm = &warmPool{argv: []string{python, "-c", warmPython}, scratch: p.scratch}
	return p.compile(ctx, nil, python, "-c", pythonCompile)
}
